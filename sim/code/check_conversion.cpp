#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/code/body_checker.h"

namespace replab::code {

namespace {

using Sort = Type::Kind;

bool is_position(const Type& type) {
    return type.vector && is_vector(*type.vector);
}

// The same cells, seen as another type.
Node retyped(const Node& value, const Type* type) {
    Node node = node_of(value.is_place ? Op::part : Op::sequence, type, value);
    node.is_place = value.is_place;
    node.is_const = value.is_const;
    node.span = value.span;
    return node;
}

}  // namespace

std::string BodyChecker::quoted(Span span) const {
    return in_quotes(program_.sources.text_of(span));
}

void BodyChecker::require_known(const Node& value) const {
    if (value.type->is(Sort::unknown))
        throw NotRun{fmt::format("{} is of the type {}, which RepLab does not have", quoted(value.span),
                                 value.type->name)};
}

Node BodyChecker::constant(const Type* type, Cell value) {
    return {.op = Op::constant, .type = type, .constant = value};
}

Node BodyChecker::temporary(const Type* type) {
    const int slot = std::exchange(function_.cells, std::min(function_.cells + type->cells, 1 << 30));
    return use({.type = type, .slot = slot}, Op::local);
}

Node BodyChecker::placed(Node value) {
    if (value.is_place) return value;
    Node node = temporary(value.type);
    node.op = Op::temporary;
    node.span = value.span;
    node.parts.push_back(std::move(value));
    return node;
}

const Type* BodyChecker::promoted(const Type* type) {
    if (type->is(Sort::real)) return type;
    return compiler_.builtin(
        type->bits < 32 ? "int32" : fmt::format("{}int{}", type->is_signed ? "" : "u", type->bits));
}

// C++'s usual arithmetic conversions.
const Type* BodyChecker::common_type(const Type* first, const Type* second) {
    const auto rank = [](const Type* type) {
        return std::tuple{type->is(Sort::real), type->bits, !type->is_signed};
    };
    return std::max(promoted(first), promoted(second),
                    [&](const Type* a, const Type* b) { return rank(a) < rank(b); });
}

// Empty if C++ would not convert it by itself.
std::optional<int> BodyChecker::conversion_cost(const Node& from, const Type* to) {
    const Type& type = *from.type;
    if (&type == to) return 0;
    if (type.is_number() && to->is_number()) {
        if (to->is_enum) return std::nullopt;
        if (promoted(&type) == to || (type.is(Sort::real) && to->is(Sort::real) && to->bits == 64)) return 1;
        return type.is(Sort::real) && !to->is(Sort::real) ? 4 : 2;
    }
    const bool can_be_null = to->is(Sort::pointer) || to->is(Sort::class_reference) || to->is(Sort::address);
    if (type.is(Sort::null) && can_be_null) return 1;
    if (to->is(Sort::boolean) && (type.is(Sort::pointer) || type.is(Sort::class_reference) ||
                                  type.is(Sort::address) || type.is(Sort::null)))
        return 5;
    if (type.kind == to->kind &&
        (type.is(Sort::text) || type.is(Sort::class_reference) || (is_position(type) && is_position(*to))))
        return 1;
    if (type.kind == to->kind && type.record >= 0 && to->record >= 0 &&
        compiler_.record_of(&type).is_a(compiler_.record_of(to)))
        return 1;
    if (!to->is(Sort::structure) || to->record < 0 || to->vector) return std::nullopt;
    for (const Function* const constructor : compiler_.record_of(to).methods_named(to->name)) {
        const Type* const taken =
            constructor->parameters.size() == 1 ? constructor->parameters[0].type : nullptr;
        if (taken != nullptr &&
            (taken == &type || (taken->is_number() && type.is_number() && !taken->is_enum)))
            return 6;
    }
    return std::nullopt;
}

Node BodyChecker::converted(Node from, const Type* to, bool is_explicit) {
    require_known(from);
    const Type& type = *from.type;
    if (&type == to) return from;
    if (to->is(Sort::unknown)) throw NotRun{"RepLab does not have the type " + to->name};
    const std::optional<int> cost = conversion_cost(from, to);
    if (type.is_number() && to->is_number() && (cost || is_explicit))
        return converted_number(std::move(from), to);
    if (cost && to->is(Sort::boolean)) {
        Node test = node_of(Op::compare, to, std::move(from), constant(to, {}));
        test.index = is_less | is_greater;
        return test;
    }
    if (cost == 6) {
        const Syntax at{.span = from.span};
        return constructed(to, {{&at, std::move(from)}}, at);
    }
    if (cost) return retyped(from, to);
    const bool are_pointers = type.is(Sort::pointer) && to->is(Sort::pointer);
    if (are_pointers && is_explicit) return node_of(Op::cast, to, std::move(from));
    const std::string complaint =
        fmt::format("{} is of the type {}, where {} is expected", quoted(from.span), type.name, to->name);
    // RepLab's engine has fewer conversions than Unreal's, so only these are surely wrong.
    const auto is_plain = [](const Type& each) {
        return each.is_number() || each.is(Sort::text) || each.is(Sort::array) || each.cells == 0;
    };
    const bool is_downcast = are_pointers && compiler_.record_of(to).is_a(compiler_.record_of(&type));
    if (is_downcast)
        refuse(from.span, fmt::format("{}; write Cast<{}>(…)", complaint, compiler_.record_of(to).name));
    if (type.kind != to->kind && (is_plain(type) || type.vector) && (is_plain(*to) || to->vector))
        refuse(from.span, complaint);
    throw NotRun{complaint};
}

Node BodyChecker::converted_number(Node from, const Type* to) {
    const Type& type = *from.type;
    const Span span = from.span;
    Node node;
    if (to->is(Sort::boolean)) {
        node = node_of(type.is(Sort::real) ? Op::compare_real : Op::compare, to, std::move(from),
                       constant(&type, {}));
        node.index = is_less | is_greater | is_unordered;
    } else if (from.op == Op::constant && type.is_whole_number() && from.constant.whole >= 0 &&
               from.constant.whole < 128) {
        node = constant(
            to, to->is(Sort::real) ? Cell::of(static_cast<double>(from.constant.whole)) : from.constant);
    } else if (to->is(Sort::real)) {
        node = node_of(type.is(Sort::real) ? Op::to_float : Op::to_real, to, std::move(from));
    } else {
        node = node_of(type.is(Sort::real) ? Op::to_whole : Op::narrow, to, std::move(from));
    }
    node.span = span;
    return node;
}

// What a variable of that type gets from its initialiser, or from having none.
Node BodyChecker::value_for(const Syntax& initial, const Type* type) {
    if (!initial) return default_value(type);
    if (initial.is(Syntax::Kind::list) && initial.types.empty())
        return constructed(type, arguments_of(initial.parts), initial);
    return converted(expression(initial), type);
}

Node BodyChecker::value_of(Argument argument, const Type* type) {
    if (type->is(Sort::unknown)) return constant(type, {});
    if (argument.node) return converted(std::move(*argument.node), type);
    if (!argument.why_not.empty()) throw NotRun{argument.why_not};
    return value_for(*argument.syntax, type);
}

Node BodyChecker::default_value(const Type* type) {
    if (!type->is(Sort::structure)) return constant(type, {});
    Node node = temporary(type);
    node.op = Op::construct;
    node.function = type->record >= 0 ? compiler_.record_of(type).constructor : nullptr;
    return node;
}

// Type(arguments) or Type{arguments}
Node BodyChecker::constructed(const Type* type, Arguments arguments, const Syntax& at) {
    if (type->is(Sort::unknown) || type->cells == 0)
        throw NotRun{"RepLab does not have the type " + type->name};
    const bool is_default = arguments.empty() ||
                            (type->is(Sort::structure) && arguments[0].syntax->text.starts_with("ForceInit"));
    if (is_default) return default_value(type);
    const Node* const only = arguments.size() == 1 && arguments[0].node ? &*arguments[0].node : nullptr;
    const bool is_copy = only != nullptr && conversion_cost(*only, type).value_or(6) < 6;
    if (only != nullptr && (is_copy || type->kind < Sort::structure)) return converted(*only, type, true);
    if (type->is(Sort::array) && at.text == "{") {
        Node node = temporary(type);
        node.op = Op::make_array;
        for (Argument& each : arguments) node.parts.push_back(value_of(std::move(each), type->element));
        return node;
    }
    if (!type->is(Sort::structure) || type->record < 0)
        throw NotRun{arguments[0].why_not.empty()
                         ? fmt::format("RepLab cannot make a {} from these", type->name)
                         : arguments[0].why_not};

    const Record& record = compiler_.record_of(type);
    const Candidates constructors = record.methods_named(record.name);
    if (!constructors.empty()) {
        Node made = default_value(type);
        made.function = nullptr;
        Node call = invoke(constructors, {at, record.name, std::move(arguments), made, false});
        Node both =
            node_of(Op::sequence, type, std::move(call), use({.type = type, .slot = made.slot}, Op::local));
        both.is_place = true;
        return both;
    }
    if (is_position(*type) && only != nullptr && only->type->is_number() && !has_effects(*only))
        arguments.resize(3, Argument{arguments[0]});
    if (arguments.size() > type->members.size() || (type->vector && arguments.size() != 3) ||
        (record.base != nullptr && !type->vector))
        throw NotRun{fmt::format("RepLab cannot make a {} from these", type->name)};
    return packed(type, std::move(arguments), at.span);
}

Node BodyChecker::packed(const Type* type, Arguments arguments, Span span) {
    Node node = node_of(Op::compose, type, default_value(type));
    for (int at = 0; at < size_of(arguments); ++at)
        node.parts.push_back(value_of(std::move(arguments[at]), type->members[at].type));
    node.is_place = true;
    node.span = span;
    return node;
}

}  // namespace replab::code
