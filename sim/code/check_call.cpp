#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/code/body_checker.h"

namespace replab::code {

namespace {

// A call that names one of these would change what is sent, so it must not pass for a mere effect.
bool bears_on_networking(std::string_view name) {
    constexpr auto words = std::to_array<std::string_view>(
        {"Replicat", "NetUpdate", "Dorman", "Relevan", "NetSerial", "NetAddress", "NetDriver", "NetCull",
         "NetPrior", "Travel", "DOREP", "Autonomous", "ServerRPC", "Iris", "PROPERTY_DIRTY", "Kick",
         "ExecuteGameplayCue", "ApplyGameplayEffect", "TryActivateAbility"});
    return std::ranges::any_of(
        words, [&](std::string_view word) { return name.find(word) != std::string_view::npos; });
}

bool is_on_rep(const Function& function) {
    return function.owner != nullptr &&
           std::ranges::count(function.owner->fields, function.name, &Variable::on_rep) > 0;
}

}  // namespace

BodyChecker::Arguments BodyChecker::arguments_of(std::span<const Syntax> given) {
    Arguments arguments;
    for (const Syntax& each : given) {
        Argument& argument = arguments.emplace_back(Argument{&each});
        if (each.is(Syntax::Kind::lambda) || (each.is(Syntax::Kind::list) && each.types.empty())) continue;
        try {
            argument.node = expression(each);
        } catch (const NotRun& skipped) {
            argument.why_not = skipped.reason;
        }
    }
    return arguments;
}

Node BodyChecker::call(const Syntax& syntax, bool is_unused) {
    const Syntax& callee = syntax.parts[0];
    const bool is_method = callee.is(Syntax::Kind::dot) || callee.is(Syntax::Kind::arrow);
    if (!is_method && !callee.is(Syntax::Kind::name))
        throw NotRun{"a call of anything but a named function is beyond the subset"};
    Call call{.syntax = syntax,
              .name = std::string{last_part(callee.text)},
              .arguments = {},
              .is_unused = is_unused};
    if (is_method) call.self = object_of(callee);
    // A log's category and level are not names of anything.
    const std::size_t words = callee.text == "UE_LOG" ? std::min<std::size_t>(2, syntax.parts.size() - 1) : 0;
    call.arguments = arguments_of(std::span{syntax.parts}.subspan(1 + words));
    call.arguments.insert(call.arguments.begin(), words, {&callee, std::nullopt, "it is a log's category"});
    return is_method ? method_call(std::move(call), callee) : named_call(std::move(call), callee);
}

Node BodyChecker::named_call(Call call, const Syntax& callee) {
    const std::string_view scope = scope_part(callee.text);
    if (call.name == "Cast" || call.name == "CastChecked") return cast_call(std::move(call), callee);
    if (std::ranges::count(locals_, callee.text, &Variable::name) > 0)
        throw NotRun{"a call of a variable is beyond the subset"};
    const Record* const record = scope.empty() ? function_.owner : record_named(scope);
    if (record != nullptr && call.name == "StaticClass") {
        program_.records[record->index].is_spawned = true;
        return constant(record->class_reference, {record->index + 1});
    }
    if (compiler_.type_named(callee.text, function_.subject) != nullptr || callee.text == "TArray")
        return constructed(compiler_.resolve({callee.text, callee.types}, function_.subject),
                           std::move(call.arguments), call.syntax);

    const bool has_self = function_.self != Function::Self::none;
    Candidates candidates;
    if (record != nullptr || (scope.empty() && has_self))
        candidates = methods_for(record != nullptr ? *record->type : *self().type, call, callee.types);
    if (!candidates.empty() && has_self &&
        (record == nullptr || (function_.owner != nullptr && function_.owner->is_a(*record))))
        call.self = self();
    call.is_virtual = scope.empty();
    if (best_of(candidates, call.arguments) == nullptr &&
        (candidates.empty() || candidates.front()->row != nullptr)) {
        Candidates others = compiler_.functions_named(callee.text);
        add_templates(others, scope, call, callee.types);
        if (!others.empty()) candidates = std::move(others);
    }
    if (!candidates.empty()) return invoke(candidates, std::move(call));
    if (record != nullptr && function_.owner != nullptr && record != function_.owner &&
        function_.owner->is_a(*record))
        throw NotRun{fmt::format("the engine's own {} is not modelled", call.name)};
    suggest(callee, call.name, record, true);
    return effect(std::move(call));
}

Node BodyChecker::method_call(Call call, const Syntax& callee) {
    const Type& type = *call.self.value().type;
    if (std::optional<Node> own = pointer_method(call, callee)) return std::move(*own);
    if (type.is(Type::Kind::structure) && type.element != nullptr && call.name == "Broadcast") {
        if (call.arguments.size() != type.element->members.size())
            refuse(call.syntax.span,
                   fmt::format("expected {} arguments for this Broadcast", type.element->members.size()));
        return node_of(Op::broadcast, compiler_.builtin("void"), std::move(*call.self),
                       packed(type.element, std::move(call.arguments), call.syntax.span));
    }
    call.is_virtual = scope_part(callee.text).empty();
    if (const Candidates candidates = methods_for(type, call, callee.types); !candidates.empty()) {
        if (type.is(Type::Kind::pointer) && callee.is(Syntax::Kind::dot))
            throw NotRun{quoted(call.self->span) + " is a pointer here; write '->'"};
        return invoke(candidates, std::move(call));
    }
    if (type.record >= 0) suggest(callee, call.name, &compiler_.record_of(&type), true);
    // Such a call on an array or a struct would have changed it.
    if (!type.is(Type::Kind::pointer))
        throw NotRun{fmt::format("RepLab's {} has no {}", type.name, call.name)};
    return effect(std::move(call));
}

// Those of TObjectPtr and TWeakObjectPtr themselves.
std::optional<Node> BodyChecker::pointer_method(const Call& call, const Syntax& callee) {
    Node pointer = call.self.value();
    if (callee.is(Syntax::Kind::arrow) ||
        (!pointer.type->is(Type::Kind::pointer) && !pointer.type->is(Type::Kind::class_reference)))
        return std::nullopt;
    if (call.name == "Get") return pointer;
    if (call.name == "IsValid")
        return invoke(compiler_.functions_named("IsValid"), {call.syntax, call.name, {{&callee, pointer}}});
    if (call.name != "Reset") return std::nullopt;
    require_writable(pointer);
    return assigned(pointer, constant(pointer.type, {}));
}

Node BodyChecker::cast_call(Call call, const Syntax& callee) {
    if (callee.types.size() != 1 || call.arguments.empty())
        refuse(call.syntax.span, "expected Cast<AClass>(Pointer)");
    TypeName target = callee.types[0];
    target.pointers = 1;
    const Type* const type = compiler_.resolve(target, function_.subject);
    if (!type->is(Type::Kind::pointer)) throw NotRun{"RepLab does not have the class " + target.name};
    Node cast =
        node_of(Op::cast, type, value_of(std::move(call.arguments[0]), program_.record("UObject")->pointer));
    cast.index = call.name == "CastChecked" ? 1 : 0;
    return cast;
}

Node BodyChecker::effect(Call call) {
    if (bears_on_networking(call.name)) {
        compiler_.warn(call.syntax.span, call.name + " bears on networking, and is not modelled");
        throw NotRun{call.name + " is not modelled"};
    }
    if (!call.is_unused)
        throw NotRun{fmt::format("it needs the result of {}, which is defined nowhere", call.name)};
    Node node{
        .op = Op::effect, .type = compiler_.builtin("void"), .index = compiler_.effect_named(call.name)};
    const bool has_object = call.self && call.self->type->is(Type::Kind::pointer);
    node.slot = has_object ? 1 : 0;
    if (has_object) node.parts.push_back(std::move(*call.self));
    for (Argument& each : call.arguments) {
        if (each.node && has_effects(*each.node)) node.parts.push_back(std::move(*each.node));
    }
    return node;
}

// Choosing the function

// T is the subject, or the template's argument, or else the common type of the arguments for T.
void BodyChecker::add_templates(Candidates& into, std::string_view owner, const Call& call,
                                const std::vector<TypeName>& types, const Type* subject) {
    for (const int row : compiler_.templates_named(owner, call.name)) {
        const FunctionSyntax& syntax = compiler_.library.declarations.functions[row];
        const Type* type = subject;
        if (type == nullptr && !types.empty()) type = compiler_.type_named(types[0].name, function_.subject);
        if (type == nullptr && !types.empty()) throw NotRun{"RepLab does not have the type " + types[0].name};
        const bool is_deduced = type == nullptr;
        for (std::size_t at = 0; is_deduced && at < std::min(syntax.parameters.size(), call.arguments.size());
             ++at) {
            const Argument& argument = call.arguments[at];
            if (syntax.parameters[at].type.name != "T") continue;
            if (!argument.node)
                throw NotRun{argument.why_not.empty() ? "RepLab cannot tell the type of an argument"
                                                      : argument.why_not};
            require_known(*argument.node);
            const Type* const given = argument.node->type;
            if (type == nullptr) type = given;
            if (type != given && type->is_number() && given->is_number()) type = common_type(type, given);
        }
        const bool wants_a_class =
            syntax.result.name == "T" && syntax.result.pointers > 0 && owner != "TArray";
        const bool is_a_class = type != nullptr && type->is(Type::Kind::structure) && type->record >= 0 &&
                                compiler_.record_of(type).is_object;
        const bool suits = type != nullptr && type->cells > 0 && wants_a_class == is_a_class;
        if (suits || owner == "FString") into.push_back(compiler_.instance_of(row, suits ? type : nullptr));
    }
}

BodyChecker::Candidates BodyChecker::methods_for(const Type& type, const Call& call,
                                                 const std::vector<TypeName>& types) {
    Candidates found;
    if (type.is(Type::Kind::text)) add_templates(found, "FString", call, {});
    if (type.element != nullptr && type.is(Type::Kind::array))
        add_templates(found, "TArray", call, {}, type.element);
    if (type.element != nullptr && type.is(Type::Kind::structure)) {
        for (const int row : compiler_.templates_named("FDelegate", call.name))
            found.push_back(compiler_.instance_of(row, type.element));
    }
    if (type.record < 0 || type.is(Type::Kind::class_reference)) return found;
    const Record& record = compiler_.record_of(&type);
    if (!types.empty()) {
        for (const Record* const ancestor : record.lineage) add_templates(found, ancestor->name, call, types);
    }
    return found.empty() && types.empty() ? record.methods_named(call.name) : found;
}

// Lower is better. Empty if it cannot take them.
std::optional<int> BodyChecker::fit_of(const Function& function, const Arguments& arguments) {
    const std::vector<Variable>& parameters = function.parameters;
    if (arguments.size() > parameters.size() && !function.is_variadic) return std::nullopt;
    if (arguments.size() < parameters.size() && !parameters[arguments.size()].syntax->initial)
        return std::nullopt;
    int cost = 0;
    for (std::size_t at = 0; at < std::min(arguments.size(), parameters.size()); ++at) {
        const Type* const type = parameters[at].type;
        const std::optional<Node>& node = arguments[at].node;
        const bool is_known = node && !node->type->is(Type::Kind::unknown);
        const bool is_ignored = type->is(Type::Kind::unknown);
        const std::optional<int> each = is_known && !is_ignored
                                            ? conversion_cost(*node, type)
                                            : std::optional{is_known == is_ignored || !is_ignored ? 9 : 0};
        if (!each) return std::nullopt;
        cost += 2 * *each;
    }
    const bool is_elsewhere = function.definition != nullptr && function_.definition != nullptr &&
                              function.definition->span.file != function_.definition->span.file;
    return cost + (is_elsewhere || function.row != nullptr ? 1 : 0);
}

const Function* BodyChecker::best_of(const Candidates& candidates, const Arguments& arguments) {
    const Function* best = nullptr;
    int lowest = 0;
    for (const Function* const each : candidates) {
        const std::optional<int> cost = fit_of(*each, arguments);
        if (!cost || (best != nullptr && *cost >= lowest)) continue;
        best = each;
        lowest = *cost;
    }
    return best;
}

Node BodyChecker::invoke(const Candidates& candidates, Call call) {
    if (const Function* const best = best_of(candidates, call.arguments))
        return invoke(*best, std::move(call));
    const Function* const only =
        candidates.size() == 1 && candidates.front()->row == nullptr ? candidates.front() : nullptr;
    if (only == nullptr ||
        (only->owner != nullptr && (only->owner->has_unknown_base || only->is_constructor)))
        throw NotRun{fmt::format("RepLab has no {} that takes these arguments", call.name)};
    const std::size_t given = call.arguments.size();
    if (given > only->parameters.size() ||
        (given < only->parameters.size() && !only->parameters[given].syntax->initial))
        refuse(call.syntax.span,
               fmt::format("expected {} {} for {}, not {}", only->parameters.size(),
                           only->parameters.size() == 1 ? "argument" : "arguments", call.name, given));
    return invoke(*only, std::move(call));  // which says what is wrong with the argument
}

// Making the call

Node BodyChecker::invoke(const Function& chosen, Call call) {
    const Function& function =
        chosen.remote == Remote::no && chosen.implementation != nullptr ? *chosen.implementation : chosen;
    if (function.self != Function::Self::none && !call.self && function.owner != nullptr &&
        function.owner->name.starts_with('I'))
        throw NotRun{"an interface is beyond the subset"};
    if (function.self != Function::Self::none && !call.self)
        refuse(call.syntax.span, fmt::format("{} needs an object to be called on", function.full_name()));
    if (function.owner != nullptr && function.owner->is_blueprint && is_on_rep(function))
        compiler_.warn(call.syntax.span,
                       "a Blueprint cannot call its OnRep by hand; its Set has already run it");
    if (function.owner != nullptr && function.owner->is_blueprint && is_on_rep(function))
        throw NotRun{"in a Blueprint, the Set runs the OnRep"};
    const bool may_be_overridden = function.virtual_slot >= 0 && call.is_virtual;
    if (function.remote == Remote::no && !function.can_run() && !(may_be_overridden && call.is_unused))
        return effect(std::move(call));
    if (!call.is_unused || function.row != nullptr) compiler_.check_body(function);
    if (function.result_is_unknown && (!call.is_unused || function.row != nullptr))
        throw NotRun{fmt::format(function.row != nullptr
                                     ? fmt::runtime("RepLab's {} cannot work on this type")
                                     : fmt::runtime("it needs the result of {}, part of which is not run"),
                                 function.name)};

    for (std::size_t at = call.arguments.size(); at < chosen.parameters.size(); ++at)
        call.arguments.push_back(arguments_of({&chosen.parameters[at].syntax->initial, 1}).front());
    Node node{.op = function.remote == Remote::no ? Op::call : Op::remote,
              .type = function.result,
              .function = &function,
              .is_virtual = may_be_overridden,
              .span = call.syntax.span};
    if (function.self == Function::Self::place && !function.is_const) mark_as_written(call.self.value());
    if (function.self != Function::Self::none)
        node.parts.push_back(function.self == Function::Self::place ? placed(std::move(call.self.value()))
                                                                    : std::move(call.self.value()));
    if (node.op == Op::remote) {
        if (function.arguments == nullptr || node.parts.empty())
            throw NotRun{"this RPC is not declared properly"};
        node.parts.push_back(packed(function.arguments, std::move(call.arguments), node.span));
        return node;
    }
    if (!function.can_run()) node.index = compiler_.effect_named(function.name);
    for (std::size_t at = 0; at < call.arguments.size(); ++at) {
        Argument& argument = call.arguments[at];
        const Type* const own = argument.node ? argument.node->type : compiler_.builtin("int32");
        if (at >= function.parameters.size() && argument.node) require_known(*argument.node);
        node.parts.push_back(at < function.parameters.size()
                                 ? argument_for(function, function.parameters[at], std::move(argument))
                                 : value_of(std::move(argument), own));
    }
    if (function.is_variadic)
        check_format(node, node.parts.size() - (call.arguments.size() - function.parameters.size()));
    node.is_place = function.returns_reference || function.result->cells > 1;
    if (node.is_place && !function.returns_reference) node.slot = temporary(function.result).slot;
    return node;
}

Node BodyChecker::argument_for(const Function& function, const Variable& parameter, Argument argument) {
    if (function.row != nullptr && parameter.type->name == "FPredicate")
        return predicate(function, *argument.syntax);
    const bool is_output = parameter.is_reference && !parameter.is_const;
    if (is_output && argument.node && argument.node->type->is_number() &&
        argument.node->type != parameter.type)
        refuse(argument.node->span, fmt::format("{} takes a {}&, so this must be a {}", function.name,
                                                parameter.type->name, parameter.type->name));
    Node value = value_of(std::move(argument), parameter.type);
    if (parameter.type->is(Type::Kind::method)) return method_argument(function, std::move(value));
    if (is_output) mark_as_written(value);
    return parameter.is_reference ? placed(std::move(value)) : std::move(value);
}

// A timer passes nothing, and a delegate passes what it was declared with.
Node BodyChecker::method_argument(const Function& function, Node method) {
    if (method.op != Op::constant) throw NotRun{"a variable that holds a function is beyond the subset"};
    const Function& bound = program_.functions[method.constant.whole];
    const std::vector<Member> passed =
        function.subject != nullptr ? function.subject->members : std::vector<Member>{};
    const bool suits =
        std::ranges::equal(bound.parameters, passed, [](const Variable& taken, const Member& given) {
            return taken.type == given.type ||
                   (taken.type->is(Type::Kind::unknown) && given.type->is(Type::Kind::unknown));
        });
    if (!suits)
        refuse(method.span,
               fmt::format("{} must take {}", bound.name,
                           passed.empty() ? "no arguments" : "the same parameters as the delegate"));
    if (function.name.ends_with("Dynamic") && !bound.declaration->annotation.is_present &&
        bound.virtual_slot < 0)
        compiler_.warn(method.span, fmt::format("{} has no UFUNCTION(), so in Unreal this binding would fail",
                                                bound.name));
    return method;
}

// It runs in its function's own frame, so it can see the locals there.
Node BodyChecker::predicate(const Function& function, const Syntax& lambda) {
    const std::size_t wanted = function.name.find("Sort") != std::string::npos ? 2 : 1;
    if (!lambda.is(Syntax::Kind::lambda) || lambda.text.ends_with("mutable") ||
        lambda.text.find('=', 1) != std::string::npos)
        throw NotRun{"a predicate has to be a lambda, written in place, with plain captures"};
    if (lambda.parts.size() != wanted + 1)
        refuse(lambda.span, fmt::format("expected this lambda to take {} of the array's elements", wanted));
    const Scope scope{*this};
    const Type* const truth = compiler_.builtin("bool");
    Node node{.op = Op::lambda, .type = truth, .slot = temporary(truth).slot, .index = function_.references};
    for (const Syntax& parameter : std::span{lambda.parts}.subspan(1)) {
        const Type* const type = parameter.types[0].name == "auto"
                                     ? function.subject
                                     : compiler_.resolve(parameter.types[0], function_.subject);
        if (type != function.subject && (type->is_number() || type->kind != function.subject->kind ||
                                         !conversion_cost({Op::constant, function.subject}, type)))
            throw NotRun{"this lambda does not take the array's element as it is"};
        locals_.push_back({.name = parameter.text,
                           .type = type,
                           .slot = function_.references++,
                           .is_reference = true,
                           .is_const = true});
    }
    const auto outer = std::tuple{returning_, loops_, switches_, function_.result_is_unknown};
    std::tie(returning_, loops_, switches_, function_.result_is_unknown) =
        std::tuple{Returning{truth, node.slot}, 0, 0, false};
    node.parts.push_back(statement(lambda.parts[0]));
    const bool is_unknown = function_.result_is_unknown;
    std::tie(returning_, loops_, switches_, function_.result_is_unknown) = outer;
    if (is_unknown) throw NotRun{"part of its lambda is not run"};
    return node;
}

// Unreal checks these as it compiles, too.
void BodyChecker::check_format(const Node& call, std::size_t first_value) {
    if (call.function->native == nullptr) throw NotRun{"a function that takes '...' is beyond the subset"};
    const Node& format = call.parts[first_value - 1];
    if (format.op != Op::constant) throw NotRun{"a format has to be written in place, as TEXT(\"...\")"};
    const std::string text = format.constant.whole == 0 ? "" : program_.strings[-1 - format.constant.whole];
    std::size_t next = first_value;
    for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1)) {
        at = text.find_first_not_of("0123456789.+- #lhz", at + 1);
        if (at == std::string::npos ||
            std::string_view{"%diuxXcfFgGeEs"}.find(text[at]) == std::string_view::npos)
            throw NotRun{"its format has a % that RepLab does not know"};
        if (text[at] == '%') continue;
        if (next == call.parts.size())
            refuse(format.span,
                   fmt::format("expected a value for each % in this format; %{} has none", text[at]));
        const Node& value = call.parts[next++];
        const bool wants_real = std::string_view{"fFgGeE"}.find(text[at]) != std::string_view::npos;
        if (text[at] == 's' && value.type->name != "const TCHAR*")
            refuse(value.span, value.type->is(Type::Kind::text)
                                   ? "expected a * before this string, since %s takes its characters"
                                   : "%s takes a string");
        if (text[at] != 's' &&
            (wants_real ? !value.type->is(Type::Kind::real) : !value.type->is_whole_number()))
            throw NotRun{fmt::format("%{} does not suit {}, which is a {}", text[at], quoted(value.span),
                                     value.type->name)};
    }
    if (next < call.parts.size()) throw NotRun{"it has more values than its format has places for"};
}

}  // namespace replab::code
