#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/code/compiler.h"

namespace replab::code {

// What Unreal's header tool refuses, what it lets through to misbehave, and what GetLifetimeReplicatedProps
// says.
namespace {

constexpr auto condition_words = std::to_array<std::string_view>(
    {"COND_None", "COND_InitialOnly", "COND_OwnerOnly", "COND_SkipOwner", "COND_SimulatedOnly",
     "COND_AutonomousOnly", "COND_InitialOrOwner", "COND_Never", "COND_SimulatedOrPhysics",
     "COND_SimulatedOnlyNoReplay", "COND_SimulatedOrPhysicsNoReplay", "COND_ReplayOrOwner", "COND_ReplayOnly",
     "COND_SkipReplay", "COND_Custom", "COND_Dynamic", "COND_NetGroup"});
constexpr auto unmodelled_overrides = std::to_array<std::string_view>(
    {"IsNetRelevantFor", "GetNetPriority", "PreReplication", "ReplicateSubobjects", "GetNetDormancy",
     "PreNetReceive", "PostNetReceive", "OnRep_ReplicatedMovement", "OnSerializeNewActor",
     "OnActorChannelOpen"});
constexpr auto specifiers_that_matter =
    std::to_array<std::string_view>({"Replicated", "ReplicatedUsing", "NotReplicated", "Server", "Client",
                                     "NetMulticast", "Reliable", "Unreliable", "WithValidation"});

bool is_container_without_replication(const TypeName& type) {
    return type.name == "TMap" || type.name == "TSet";
}

// Name, as in "Params.Condition = COND_OwnerOnly" or "FDoRepLifetimeParams Params{COND_OwnerOnly, ...}".
void set_parameter(Lifetime& lifetime, std::string_view name, const Syntax& value) {
    const std::string_view word = last_part(value.text);
    if (name == "Condition") lifetime.condition = word;
    if (name == "RepNotifyCondition") lifetime.notifies_always = word == "REPNOTIFY_Always";
    if (name == "bIsPushBased") lifetime.is_push_based = word == "true";
}

Lifetime lifetime_from(const Syntax& list, const std::map<std::string, Lifetime>& parameters) {
    if (const auto named = parameters.find(list.text);
        list.is(Syntax::Kind::name) && named != parameters.end())
        return named->second;
    constexpr auto order =
        std::to_array<std::string_view>({"Condition", "RepNotifyCondition", "bIsPushBased"});
    Lifetime lifetime;
    for (std::size_t at = 0; list.is(Syntax::Kind::list) && at < std::min(order.size(), list.parts.size());
         ++at)
        set_parameter(lifetime, order.at(at), list.parts[at]);
    return lifetime;
}

void note_parameters(const Syntax& syntax, std::map<std::string, Lifetime>& parameters) {
    if (syntax.is(Syntax::Kind::variable) && !syntax.types.empty() && !syntax.parts.empty() &&
        syntax.types[0].name == "FDoRepLifetimeParams")
        parameters[syntax.text] = lifetime_from(syntax.parts[0], parameters);
    if (syntax.is(Syntax::Kind::assignment) && syntax.parts[0].is(Syntax::Kind::dot))
        set_parameter(parameters[syntax.parts[0].parts[0].text], syntax.parts[0].text, syntax.parts[1]);
}

void warn_of_slips(Compiler& compiler, const Annotation& annotation) {
    for (const Specifier& given : annotation.specifiers) {
        if (std::ranges::any_of(specifiers_that_matter,
                                [&](std::string_view word) { return same_word(word, given.name); }))
            continue;
        for (const std::string_view word : specifiers_that_matter) {
            if (same_word(given.name.substr(0, 3), word.substr(0, 3)) && is_slip_for(given.name, word))
                return compiler.error(given.span, fmt::format("{} is no specifier; did you mean '{}'?",
                                                              in_quotes(given.name), word));
        }
    }
}

}  // namespace

void Compiler::read_specifiers(Function& function) {
    const Annotation& annotation = function.declaration->annotation;
    warn_of_slips(*this, annotation);
    constexpr auto kinds = std::to_array<std::string_view>({"Server", "Client", "NetMulticast"});
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const Specifier* const given = annotation.find(kinds.at(kind));
        if (given == nullptr) continue;
        if (function.remote != Remote::no)
            error(given->span, "a function can be only one of Server, Client and NetMulticast");
        function.remote = static_cast<Remote>(kind + 1);
    }
    function.is_reliable = annotation.find("Reliable") != nullptr;
    function.validates = annotation.find("WithValidation") != nullptr && function.remote != Remote::no;
    const int reliabilities = int{function.is_reliable} + int{annotation.find("Unreliable") != nullptr};
    if (function.remote != Remote::no && reliabilities != 1)
        error(annotation.span, "expected one of Reliable and Unreliable in this RPC's UFUNCTION");
    if (function.remote == Remote::no && reliabilities > 0)
        error(annotation.span, "Reliable and Unreliable need Server, Client or NetMulticast beside them");
}

void Compiler::check_replication(Record& record) {
    const ClassSyntax& syntax = *record.syntax;
    read_lifetimes(record);
    if (record.is_engines) return;
    if (syntax.annotation.is_present && !syntax.has_generated_body)
        error(syntax.name_span, fmt::format("expected GENERATED_BODY() at the top of {}", record.name));
    for (int index = 0; index < size_of(record.fields); ++index) {
        const Variable& field = record.fields[index];
        if (field.owner != &record) continue;
        check_property(record, field);
        if (field.is_replicated && record.is_object && !record.lifetimes.contains(index))
            warn(field.syntax->name_span,
                 fmt::format(
                     "{} has no DOREPLIFETIME, so it replicates under the UE5 rules and not under UE4's",
                     field.name));
    }
    for (const auto& [name, method] : record.methods) {
        if (method->remote != Remote::no) check_rpc(*method);
    }
    check_callbacks(record);
}

void Compiler::check_property(const Record& record, const Variable& field) {
    const VariableSyntax& syntax = *field.syntax;
    warn_of_slips(*this, syntax.annotation);
    if (const Specifier* const excluded = syntax.annotation.find("NotReplicated");
        excluded != nullptr && record.is_object)
        error(excluded->span,
              "only a struct's member can be NotReplicated; in a class, leave Replicated out");
    if (!field.is_replicated) return;
    if (!record.is_object)
        return error(syntax.annotation.span,
                     "a struct's members cannot be Replicated; they all are, unless NotReplicated");
    if (!record.syntax->annotation.is_present)
        error(record.syntax->name_span,
              fmt::format("expected UCLASS() above {}, since it has a UPROPERTY", record.name));
    if (is_container_without_replication(syntax.type))
        return error(syntax.type.span,
                     fmt::format("a {} cannot be replicated; use a TArray of structs", syntax.type.name));
    if (field.type->is(Type::Kind::unknown))
        warn(syntax.type.span,
             fmt::format("RepLab does not have the type {}, so {} is inert and is never sent",
                         field.type->name, field.name));
    const Specifier* const notifies = syntax.annotation.find("ReplicatedUsing");
    if (notifies == nullptr) return;
    const Function* const on_rep = record.method(field.on_rep);
    if (on_rep == nullptr) {
        if (!record.has_unknown_base)
            error(notifies->span, fmt::format("expected {} to declare UFUNCTION() void {}();", record.name,
                                              field.on_rep.empty() ? "OnRep_…" : field.on_rep));
        return;
    }
    const Span name = on_rep->declaration->name_span;
    if (!on_rep->declaration->annotation.is_present && on_rep->virtual_slot < 0)
        error(name, fmt::format("expected UFUNCTION() above {}, since it is an OnRep", field.on_rep));
    const bool takes_old_value =
        on_rep->parameters.size() == 1 &&
        (on_rep->parameters[0].type == field.type || field.type->is(Type::Kind::unknown));
    if (on_rep->self != Function::Self::object || !on_rep->result->is(Type::Kind::nothing) ||
        (!on_rep->parameters.empty() && !takes_old_value))
        error(name, fmt::format("{} must return void, and take nothing or the old value, a {}", field.on_rep,
                                field.type->name));
    if (record.is_blueprint && takes_old_value) error(name, "a Blueprint's OnRep cannot take the old value");
}

void Compiler::check_rpc(const Function& function) {
    const FunctionSyntax& syntax = *function.declaration;
    if (function.self != Function::Self::object)
        return error(syntax.name_span, "an RPC must be a member of a UCLASS, and not static");
    if (!function.result->is(Type::Kind::nothing))
        error(syntax.result.span, "an RPC cannot return a value; expected void");
    for (const VariableSyntax& parameter : syntax.parameters) {
        const TypeName& type = parameter.type;
        if (is_container_without_replication(type))
            error(type.span, fmt::format("an RPC cannot take a {}; use a TArray", type.name));
        if (type.is_reference && !type.is_const && type.pointers == 0)
            error(type.span, "an RPC cannot change its caller's variable; expected a const reference");
        if (!type.is_reference && type.name == "TArray")
            error(type.span, "an RPC takes a TArray by const reference");
        if (const Type* const resolved = resolve(type); resolved->is(Type::Kind::address))
            error(type.span, "an RPC cannot take a pointer to a struct or a number");
    }
    if (function.has_body)
        error(function.definition->name_span,
              fmt::format("the engine writes {0} itself; name this body {0}_Implementation", function.name));
    for (const Function* const companion : {function.implementation, function.validation}) {
        if (companion != nullptr && !companion->has_body)
            warn(syntax.name_span,
                 fmt::format("{} is defined nowhere, so Unreal would not link this", companion->name));
    }
    if (function.validation != nullptr && !function.validation->result->is(Type::Kind::boolean))
        error(function.validation->declaration->name_span, "expected _Validate to return bool");
}

void Compiler::check_callbacks(const Record& record) {
    for (const auto& [name, method] : record.methods) {
        const Span span = method->declaration->name_span;
        if (std::ranges::count(unmodelled_overrides, name) > 0)
            warn(span, fmt::format("{} bears on networking, and RepLab never calls it", name));
        if (name == "NetSerialize")
            note(Note::Kind::not_run, span,
                 "with WithNetSerializer the struct is sent whole, at the size of its fields");
        const Function* const inherited = record.base != nullptr ? record.base->method(name) : nullptr;
        if (inherited != nullptr && inherited->row != nullptr && inherited->virtual_slot >= 0 &&
            record.virtuals[inherited->virtual_slot] != method)
            warn(span, fmt::format("the engine never calls this {}, since its own is '{}'", name,
                                   inherited->row->signature));
    }
}

// It is read, and not run: a class's list is the same for every actor of it.
void Compiler::read_lifetimes(Record& record) {
    const auto own = record.methods.find("GetLifetimeReplicatedProps");
    const Function* const function =
        own != record.methods.end() && own->second->row == nullptr && own->second->definition != nullptr
            ? own->second
            : nullptr;
    bool inherits = function == nullptr;
    std::map<std::string, Lifetime> parameters;
    for (const Variable& global : program.globals) {
        if (global.type->name == "FDoRepLifetimeParams")
            parameters[global.name] = lifetime_from(global.syntax->initial, parameters);
    }
    if (function != nullptr) {
        for_each_in(function->definition->body, [&](const Syntax& each) {
            note_parameters(each, parameters);
            if (!each.is(Syntax::Kind::call)) return;
            inherits = inherits || each.parts[0].text.ends_with("::GetLifetimeReplicatedProps");
            read_registration(record, each, parameters);
        });
        own->second->has_body = false;
        if (!inherits)
            warn(function->definition->name_span,
                 "this does not call Super::GetLifetimeReplicatedProps, so its bases' properties are not "
                 "registered");
    }
    if (inherits && record.base != nullptr)
        record.lifetimes.insert(record.base->lifetimes.begin(), record.base->lifetimes.end());
    for (int index = 0; index < size_of(record.fields); ++index) {
        const Variable& field = record.fields[index];
        if (!field.is_replicated || !(field.owner->is_engines || field.owner->is_blueprint)) continue;
        const Specifier* const condition = field.syntax->annotation.find("Condition");
        record.lifetimes.emplace(index, Lifetime{condition != nullptr ? condition->value : "COND_None"});
    }
}

void Compiler::read_registration(Record& record, const Syntax& call,
                                 const std::map<std::string, Lifetime>& parameters) {
    const std::string& macro = call.parts[0].text;
    const bool disables = macro.starts_with("DISABLE_REPLICATED");
    if (macro.find("ACTIVE_OVERRIDE") != std::string::npos)
        return warn(call.span, macro + " registers nothing, and is not modelled");
    if (!macro.starts_with("DOREPLIFETIME") && !macro.starts_with("RESET_REPLIFETIME") && !disables) return;
    const bool has_parameters = macro.find("WITH_PARAMS") != std::string::npos;
    const std::size_t needed = 3 + int{has_parameters || macro.find("CONDITION") != std::string::npos} +
                               int{macro.find("NOTIFY") != std::string::npos};
    if (call.parts.size() != needed)
        return error(call.span, fmt::format("expected {} arguments for {}", needed - 1, macro));
    const Syntax& named = call.parts[2];
    const int index = record.field_index(named.text);
    if (index < 0 && (record.has_unknown_base || !macro.starts_with("DOREP")))
        return note(Note::Kind::not_run, call.span, "RepLab does not have " + named.text);
    if (index < 0) {
        std::vector<std::string> names(record.fields.size());
        std::ranges::transform(record.fields, names.begin(), &Variable::name);
        return error(named.span, fmt::format("{} has no member {}{}", record.name, in_quotes(named.text),
                                             suggestion(named.text, names, "declare it")));
    }
    if (!record.fields[index].is_replicated)
        return warn(
            named.span,
            fmt::format(
                "{} is not marked Replicated, so it is never sent; Unreal stops here with an assertion",
                named.text));

    Lifetime lifetime = has_parameters ? lifetime_from(call.parts[3], parameters)
                                       : Lifetime{disables ? "COND_Never" : "COND_None"};
    if (has_parameters && call.parts[3].is(Syntax::Kind::name) && !parameters.contains(call.parts[3].text))
        warn(call.parts[3].span, "RepLab cannot see what these parameters hold, and takes the defaults");
    if (!has_parameters && needed > 3) set_parameter(lifetime, "Condition", call.parts[3]);
    if (needed > 4) set_parameter(lifetime, "RepNotifyCondition", call.parts[4]);
    lifetime.span = call.span;
    const auto known = std::ranges::find(condition_words, lifetime.condition) - condition_words.begin();
    const std::vector<std::string> words{condition_words.begin(), condition_words.end()};
    if (known == size_of(condition_words))
        return error(call.span, fmt::format("{} is no condition{}", in_quotes(lifetime.condition),
                                            suggestion(lifetime.condition, words,
                                                       "expected one such as COND_OwnerOnly")));
    if (known >= size_of(condition_words) - 3)
        warn(call.span, lifetime.condition + " is not modelled, so the property goes to everyone");
    if (record.is_blueprint && lifetime.notifies_always)
        error(call.span, "a Blueprint's OnRep cannot be REPNOTIFY_Always");
    record.lifetimes[index] = std::move(lifetime);
}

}  // namespace replab::code
