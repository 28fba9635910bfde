#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/code/body_checker.h"
#include "sim/code/constant.h"

namespace replab::code {

namespace {

// GetAmmo and SetAmmo are two names, and so are most short ones that differ by a letter.
bool is_likely_slip(const std::string& typed, const std::string& known) {
    const int difference = size_of(typed) - size_of(known);
    if (size_of(typed) < 4 || std::abs(difference) > 2 || (typed[0] != known[0] && !same_word(typed, known)))
        return false;
    return typed != known && is_slip_for(typed, known);
}

}  // namespace

void mark_as_written(Node& place) {
    switch (place.op) {
        case Op::own_field:
        case Op::field: place.writes = true; break;
        case Op::part:
        case Op::element: mark_as_written(place.parts[0]); break;
        case Op::sequence: mark_as_written(place.parts.back()); break;
        case Op::conditional:
            mark_as_written(place.parts[1]);
            mark_as_written(place.parts[2]);
            break;
        default: break;
    }
}

bool has_effects(const Node& node) {
    return node.op == Op::assign || node.op == Op::call || node.op == Op::construct ||
           node.op >= Op::remote || std::ranges::any_of(node.parts, has_effects);
}

Node BodyChecker::expression(const Syntax& syntax) {
    ++compiler_.depth;
    try {
        Node node = unplaced_expression(syntax);
        node.span = syntax.span;
        --compiler_.depth;
        return node;
    } catch (...) {
        --compiler_.depth;
        throw;
    }
}

Node BodyChecker::unplaced_expression(const Syntax& syntax) {
    using Kind = Syntax::Kind;
    switch (syntax.kind) {
        case Kind::name: return name(syntax);
        case Kind::number: return number(syntax);
        case Kind::string:
            return constant(compiler_.builtin("const TCHAR*"), compiler_.string_constant(syntax.text));
        case Kind::character:
            return constant(compiler_.builtin("int8"),
                            {syntax.text.empty() ? 0 : static_cast<std::int8_t>(syntax.text[0])});
        case Kind::prefix: return prefix(syntax);
        case Kind::postfix:
            return update(syntax, syntax.text.substr(1), expression(syntax.parts[0]),
                          constant(compiler_.builtin("int32"), {1}), true);
        case Kind::binary: return binary(syntax);
        case Kind::assignment: return assignment(syntax);
        case Kind::conditional: return conditional(syntax);
        case Kind::call: return call(syntax, false);
        case Kind::dot:
        case Kind::arrow: return member(syntax);
        case Kind::index: return index(syntax);
        case Kind::cast: {
            const Type* const type = compiler_.resolve(syntax.types[0], function_.subject);
            if (type->cells == 0) return node_of(Op::sequence, type, discarded(syntax.parts[0]));
            Node value = converted(expression(syntax.parts[0]), type, true);
            value.is_const = value.is_const && syntax.text != "const_cast";
            return value;
        }
        case Kind::list:
            if (syntax.types.empty()) throw NotRun{"RepLab cannot tell the type of this brace list"};
            return constructed(compiler_.resolve(syntax.types[0], function_.subject),
                               arguments_of(syntax.parts), syntax);
        case Kind::lambda: throw NotRun{"a lambda is run only as a TArray's predicate"};
        default: throw NotRun{syntax.text + " is beyond the subset"};
    }
}

Node BodyChecker::discarded(const Syntax& syntax) {
    Node node = syntax.is(Syntax::Kind::call) ? call(syntax, true) : expression(syntax);
    node.span = syntax.span;
    return node;
}

Node BodyChecker::number(const Syntax& syntax) {
    const std::optional<NumberLiteral> literal = number_literal(syntax.text);
    if (!literal)
        refuse(syntax.span,
               in_quotes(syntax.text) + " is not a number; expected one such as 12, 0.5f or 0xFF");
    if (literal->is_real)
        return constant(compiler_.builtin(literal->bits == 32 ? "float" : "double"), Cell::of(literal->real));
    return constant(compiler_.builtin(fmt::format("{}int{}", literal->is_signed ? "" : "u", literal->bits)),
                    {literal->whole});
}

// Names

Node BodyChecker::use(const Variable& variable, Op op) {
    if (variable.is_inert)
        throw NotRun{
            fmt::format("it needs {}, which gets its value from a statement that is not run", variable.name)};
    return {.op = op,
            .type = variable.type,
            .slot = variable.slot,
            .is_place = true,
            .is_const = variable.is_const};
}

// An object's pointer, or a struct's place.
Node BodyChecker::self() {
    if (function_.self == Function::Self::object) return {Op::self, function_.owner->pointer};
    const Type* type = function_.owner != nullptr ? function_.owner->type : compiler_.builtin("FString");
    if (function_.owner == nullptr && function_.row->owner == "TArray")
        type = compiler_.array_of(function_.subject);
    return use({.type = type, .slot = Function::self_reference}, Op::reference);
}

const Record* BodyChecker::record_named(std::string_view name) const {
    if (function_.owner != nullptr && name == "ThisClass") return function_.owner;
    if (function_.owner != nullptr && name == "Super") return function_.owner->base;
    if (name == "T" && function_.subject != nullptr && function_.subject->record >= 0)
        return &program_.records[function_.subject->record];
    return program_.record(name);
}

Node BodyChecker::name(const Syntax& syntax) {
    const std::string& text = syntax.text;
    if (text == "true" || text == "false")
        return constant(compiler_.builtin("bool"), {text == "true" ? 1 : 0});
    if (text == "nullptr") return constant(compiler_.builtin("nullptr"), {});
    if (text == "this") {
        if (function_.self == Function::Self::none)
            refuse(syntax.span, "there is no 'this' outside a member function");
        Node own = self();
        const Type* const type = own.is_place ? compiler_.address_of(own.type) : nullptr;
        return type != nullptr ? node_of(Op::address_of, type, std::move(own)) : std::move(own);
    }
    if (const auto local = std::ranges::find(locals_.rbegin(), locals_.rend(), text, &Variable::name);
        local != locals_.rend())
        return use(*local, local->is_reference ? Op::reference : Op::local);
    if (std::optional<Node> found = snippet_ != nullptr ? lesson_name(text) : own_member(text))
        return std::move(*found);
    if (const Variable* const global = compiler_.global_named(text, function_.owner, syntax.span.file))
        return use(*global, Op::global);
    if (const std::optional<Compiler::Constant> known = compiler_.constant_named(text))
        return constant(known->type, {known->value});

    if (const Type* const scope = compiler_.type_named(scope_part(text));
        scope != nullptr && scope->is_enum && scope->enumerators.size() > 0) {
        std::vector<std::string> names(scope->enumerators.size());
        std::ranges::transform(scope->enumerators, names.begin(), &Enumerator::name);
        compiler_.warn(syntax.span,
                       fmt::format("{} has no {}{}", scope->name, last_part(text),
                                   suggestion(last_part(text), names, "RepLab does not know it")));
    }
    suggest(syntax, text, function_.owner, false);
    throw NotRun{"RepLab does not know " + text};
}

std::optional<Node> BodyChecker::own_member(const std::string& name) {
    const Record* const record = scope_part(name).empty() ? function_.owner : record_named(scope_part(name));
    if (record == nullptr || function_.self == Function::Self::none || function_.owner == nullptr ||
        !function_.owner->is_a(*record))
        return std::nullopt;
    const int index = record->field_index(last_part(name));
    return index < 0 ? std::nullopt : std::optional{field_of(self(), *record, index)};
}

std::optional<Node> BodyChecker::lesson_name(const std::string& name) {
    const std::vector<LessonScope::Actor>& actors = compiler_.lesson.actors;
    if (const auto actor = std::ranges::find(actors, name, &LessonScope::Actor::name);
        actor != actors.end()) {
        const Record* const record = program_.record(actor->class_name);
        if (record == nullptr || !record->is_object) throw NotRun{name + " has no class"};
        snippet_->actors.push_back(static_cast<int>(actor - actors.begin()));
        return Node{.op = Op::lesson_actor, .type = record->pointer, .index = snippet_->actors.back()};
    }
    const auto pointer = std::ranges::find(function_.parameters, name, &Variable::name);
    if (pointer == function_.parameters.end()) return std::nullopt;
    snippet_->names_a_player = snippet_->names_a_player || name != "GameState";
    return use(*pointer, Op::local);
}

void BodyChecker::suggest(const Syntax& at, const std::string& name, const Record* within, bool is_call) {
    std::string found;
    const auto consider = [&](const std::string& known) {
        if (found.empty() && is_likely_slip(name, known)) found = known;
    };
    for (const Variable& local : locals_) consider(local.name);
    for (const LessonScope::Actor& actor : compiler_.lesson.actors)
        consider(snippet_ != nullptr ? actor.name : name);
    for (const Record* record = within; record != nullptr && is_call; record = record->base) {
        for (const auto& method : record->methods) consider(method.first);
    }
    if (within != nullptr) {
        for (const Variable& field : within->fields) consider(field.name);
    }
    if (is_call && at.is(Syntax::Kind::name)) std::ranges::for_each(compiler_.global_names(), consider);
    if (!found.empty())
        compiler_.warn(at.span,
                       fmt::format("{} is defined nowhere; did you mean '{}'?", in_quotes(name), found));
}

// Members

// The pointer to an object, or the place of a struct, a string or an array.
Node BodyChecker::object_of(const Syntax& access) {
    Node object = expression(access.parts[0]);
    require_known(object);
    const Type& type = *object.type;
    if (access.is(Syntax::Kind::dot)) {
        if (type.is(Type::Kind::address))
            refuse(access.span, quoted(object.span) + " is a pointer; expected '->'");
        return type.is(Type::Kind::pointer) || type.is(Type::Kind::class_reference)
                   ? std::move(object)
                   : placed(std::move(object));
    }
    if (type.is(Type::Kind::pointer) || type.is(Type::Kind::class_reference)) return object;
    if (!type.is(Type::Kind::address))
        refuse(access.span, quoted(object.span) + " is not a pointer; expected '.'");
    Node target = node_of(Op::dereference, type.element, std::move(object));
    target.is_place = true;
    return target;
}

Node BodyChecker::field_of(Node object, const Record& record, int index) {
    const Variable& field = record.fields[index];
    Node node = use(field, record.is_object ? Op::field : Op::part);
    node.index = index;
    node.is_const = node.is_const || (!record.is_object && object.is_const);
    if (object.op == Op::self) {
        node.op = Op::own_field;
    } else if (object.op == Op::local && !record.is_object) {
        node.op = Op::local;
        node.slot += object.slot;
    } else {
        node.parts.push_back(std::move(object));
    }
    return node;
}

Node BodyChecker::member(const Syntax& syntax) {
    Node object = object_of(syntax);
    if (object.type->record < 0 || object.type->is(Type::Kind::class_reference))
        throw NotRun{fmt::format("RepLab's {} has no {}", object.type->name, syntax.text)};
    const Record& record = compiler_.record_of(object.type);
    if (const int index = record.field_index(last_part(syntax.text)); index >= 0) {
        if (record.is_object && syntax.is(Syntax::Kind::dot))
            throw NotRun{quoted(object.span) + " is a pointer here; write '->'"};
        return field_of(std::move(object), record, index);
    }
    suggest(syntax, syntax.text, &record, false);
    throw NotRun{fmt::format("RepLab does not know {}::{}", record.name, syntax.text)};
}

Node BodyChecker::index(const Syntax& syntax) {
    Node array = expression(syntax.parts[0]);
    require_known(array);
    if (array.type->is_number()) refuse(syntax.span, quoted(array.span) + " is not an array");
    if (!array.type->is(Type::Kind::array))
        throw NotRun{"an index into anything but a TArray is beyond the subset"};
    Node position = converted(expression(syntax.parts[1]), compiler_.builtin("int32"));
    const Type* const element = array.type->element;
    const bool is_const = array.is_const;
    Node node = node_of(Op::element, element, placed(std::move(array)), std::move(position));
    node.is_place = true;
    node.is_const = is_const;
    return node;
}

// &AClass::Function, or the address of a variable.
Node BodyChecker::address(const Syntax& syntax) {
    const Syntax& operand = syntax.parts[0];
    const Record* const record =
        operand.is(Syntax::Kind::name) ? record_named(scope_part(operand.text)) : nullptr;
    if (record != nullptr && record->field_index(last_part(operand.text)) < 0) {
        const Function* const method = record->method(last_part(operand.text));
        if (method == nullptr) suggest(operand, std::string{last_part(operand.text)}, record, true);
        if (method == nullptr || method->self != Function::Self::object)
            throw NotRun{"RepLab does not know " + operand.text};
        return constant(compiler_.builtin("FMethod"), {method->index});
    }
    Node target = expression(operand);
    require_known(target);
    if (!target.is_place) refuse(syntax.span, "only a variable has an address");
    if (!target.is_const) mark_as_written(target);
    const Type* const type = compiler_.address_of(target.type);
    return node_of(Op::address_of, type, std::move(target));
}

Node BodyChecker::conditional(const Syntax& syntax) {
    Node test = truth_of(expression(syntax.parts[0]));
    Node then = expression(syntax.parts[1]);
    Node otherwise = expression(syntax.parts[2]);
    require_known(then);
    require_known(otherwise);
    const Type* type = conversion_cost(otherwise, then.type) && !then.type->is(Type::Kind::null)
                           ? then.type
                           : otherwise.type;
    if (then.type != otherwise.type && then.type->is_number() && otherwise.type->is_number())
        type = common_type(then.type, otherwise.type);
    Node node = node_of(Op::conditional, type, std::move(test), converted(std::move(then), type),
                        converted(std::move(otherwise), type));
    node.is_place = type->cells > 1 || (node.parts[1].is_place && node.parts[2].is_place);
    node.is_const = node.parts[1].is_const || node.parts[2].is_const;
    return node;
}

}  // namespace replab::code
