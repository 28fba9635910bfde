#include <fmt/format.h>

#include "sim/code/body_checker.h"

namespace replab::code {

namespace {

// Zero for what is no comparison.
int orderings_of(std::string_view sign) {
    if (sign == "==") return is_equal;
    if (sign == "!=") return is_less | is_greater | is_unordered;
    if (sign == "<" || sign == "<=") return is_less | (sign.size() > 1 ? is_equal : 0);
    return sign == ">" || sign == ">=" ? is_greater | (sign.size() > 1 ? is_equal : 0) : 0;
}

// In the order of Op, from Op::add.
Op whole_op_of(std::string_view sign) {
    constexpr auto signs =
        std::to_array<std::string_view>({"+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^"});
    return static_cast<Op>(static_cast<int>(Op::add) + (std::ranges::find(signs, sign) - signs.begin()));
}

bool is_handle(const Type& type) {
    return type.is(Type::Kind::pointer) || type.is(Type::Kind::class_reference) || type.is(Type::Kind::null);
}

}  // namespace

Node BodyChecker::prefix(const Syntax& syntax) {
    const std::string& sign = syntax.text;
    if (sign == "&") return address(syntax);
    Node operand = expression(syntax.parts[0]);
    require_known(operand);
    const Type* const type = operand.type;
    const Type* const whole = compiler_.builtin("int32");
    if (sign == "++" || sign == "--")
        return update(syntax, sign.substr(1), std::move(operand), constant(whole, {1}), false);
    if (sign == "!") return arithmetic(syntax, "==", truth_of(std::move(operand)), constant(whole, {}));
    if (sign == "*") {
        if (type->is(Type::Kind::text))
            return converted(std::move(operand), compiler_.builtin("const TCHAR*"));
        if (type->is(Type::Kind::class_reference)) return operand;
        if (type->is(Type::Kind::pointer))
            throw NotRun{"a reference to an object is beyond the subset; use its pointer"};
        if (!type->is(Type::Kind::address)) refuse(syntax.span, quoted(operand.span) + " is not a pointer");
        if (operand.op == Op::address_of) return std::move(operand.parts[0]);
        Node target = node_of(Op::dereference, type->element, std::move(operand));
        target.is_place = true;
        return target;
    }
    if (!type->is_number()) {
        if (std::optional<Node> own = overloaded(syntax, sign, {std::move(operand)})) return std::move(*own);
        throw NotRun{fmt::format("RepLab has no '{}' for a {}", sign, type->name)};
    }
    if (sign == "+") return converted(std::move(operand), promoted(type));
    if (operand.op == Op::constant && sign == "-" && type->is(Type::Kind::real))
        return constant(type, Cell::of(-operand.constant.real()));
    return arithmetic(syntax, sign == "~" ? "^" : "*", std::move(operand), constant(whole, {-1}));
}

Node BodyChecker::binary(const Syntax& syntax) {
    const std::string& sign = syntax.text;
    Node left = sign == "," ? discarded(syntax.parts[0]) : expression(syntax.parts[0]);
    Node right = expression(syntax.parts[1]);
    if (sign == ",") {
        Node both = node_of(Op::sequence, right.type, std::move(left), right);
        both.is_place = right.is_place;
        return both;
    }
    if (sign != "&&" && sign != "||") return operate(syntax, sign, std::move(left), std::move(right));
    return node_of(sign == "&&" ? Op::both : Op::either, compiler_.builtin("bool"), truth_of(std::move(left)),
                   truth_of(std::move(right)));
}

Node BodyChecker::operate(const Syntax& at, const std::string& sign, Node left, Node right) {
    require_known(left);
    require_known(right);
    const Type& first = *left.type;
    const Type& second = *right.type;
    if (first.is_number() && second.is_number())
        return arithmetic(at, sign, std::move(left), std::move(right));
    const bool tests_address = (first.is(Type::Kind::address) && second.is(Type::Kind::null)) ||
                               (first.is(Type::Kind::null) && second.is(Type::Kind::address));
    if (((is_handle(first) && is_handle(second)) || tests_address) && (sign == "==" || sign == "!=")) {
        Node node = node_of(Op::compare, compiler_.builtin("bool"), std::move(left), std::move(right));
        node.index = orderings_of(sign);
        return node;
    }
    if (std::optional<Node> own = overloaded(at, sign, {left, right})) return std::move(*own);
    if (std::optional<Node> equal = sign == "!=" ? overloaded(at, "==", {left, right}) : std::nullopt)
        return arithmetic(at, "==", std::move(*equal), constant(compiler_.builtin("int32"), {}));
    const bool mixes_text = (first.is(Type::Kind::text) && second.is(Type::Kind::real)) ||
                            (first.is_number() && second.is(Type::Kind::text));
    if (mixes_text || first.cells == 0 || second.cells == 0)
        refuse(at.span, fmt::format("'{}' cannot take a {} and a {}", sign, first.name, second.name));
    throw NotRun{fmt::format("RepLab has no '{}' for a {} and a {}", sign, first.name, second.name)};
}

Node BodyChecker::arithmetic(const Syntax& at, const std::string& sign, Node left, Node right) {
    const bool shifts = sign == "<<" || sign == ">>";
    const Type* const type = shifts ? promoted(left.type) : common_type(left.type, right.type);
    const bool is_real = type->is(Type::Kind::real);
    Node node = node_of(Op::compare, type, converted(std::move(left), type),
                        shifts ? std::move(right) : converted(std::move(right), type));
    node.index = orderings_of(sign);
    if (node.index != 0) {
        if (is_real || !type->is_signed) node.op = is_real ? Op::compare_real : Op::compare_unsigned;
        node.type = compiler_.builtin("bool");
        return node;
    }
    node.op = whole_op_of(sign);
    if ((is_real && node.op > Op::divide) || (shifts && !node.parts[1].type->is_whole_number()))
        refuse(at.span,
               fmt::format("'{}' takes only integers{}", sign, sign == "%" ? "; use FMath::Fmod" : ""));
    if (is_real)
        node.op = static_cast<Op>(static_cast<int>(node.op) - static_cast<int>(Op::add) +
                                  static_cast<int>(Op::add_real));
    return node;
}

// A member of the first operand's type, or else a free function.
std::optional<Node> BodyChecker::overloaded(const Syntax& at, const std::string& sign,
                                            std::vector<Node> operands) {
    Arguments all;
    for (Node& operand : operands) all.push_back({&at, std::move(operand)});
    Call member{at, "operator" + sign, {all.begin() + 1, all.end()}, all.front().node};
    const Type& type = *member.self.value().type;
    if (type.is(Type::Kind::structure) || type.is(Type::Kind::text) || type.is(Type::Kind::array)) {
        if (const Function* const best = best_of(methods_for(type, member, {}), member.arguments))
            return invoke(*best, std::move(member));
    }
    const Function* const best = best_of(compiler_.functions_named(member.name), all);
    return best != nullptr ? std::optional{invoke(*best, {at, member.name, std::move(all)})} : std::nullopt;
}

void BodyChecker::require_writable(Node& target) {
    require_known(target);
    const bool is_result = target.op == Op::call && !target.function->returns_reference;
    if (!target.is_place || is_result)
        refuse(target.span,
               fmt::format("{} is not a variable, so it cannot be changed", quoted(target.span)));
    if (target.is_const)
        refuse(target.span, fmt::format("{} is const, so it cannot be changed", quoted(target.span)));
    mark_as_written(target);
}

Node BodyChecker::assigned(Node target, Node value) {
    const Type* const type = target.type;
    Node node = node_of(Op::assign, type, std::move(target), std::move(value));
    node.is_place = true;
    return node;
}

Node BodyChecker::assignment(const Syntax& syntax) {
    Node target = expression(syntax.parts[0]);
    if (syntax.text != "=")
        return update(syntax, syntax.text.substr(0, syntax.text.size() - 1), std::move(target),
                      expression(syntax.parts[1]), false);
    require_writable(target);
    Node value = value_for(syntax.parts[1], target.type);
    return assigned(std::move(target), std::move(value));
}

// target = target sign amount. As in C++, the amount is worked out first, and the target only once.
Node BodyChecker::update(const Syntax& at, const std::string& sign, Node target, Node amount,
                         bool gives_old_value) {
    require_writable(target);
    require_known(amount);
    const Type* const type = target.type;
    if (std::optional<Node> own =
            type->is_number() ? std::nullopt : overloaded(at, sign + "=", {target, amount}))
        return std::move(*own);
    Node steps{Op::sequence, type};
    if ((has_effects(amount) || has_effects(target)) && amount.type->cells > 0) {
        const Node held = temporary(amount.type);
        steps.parts.push_back(assigned(held, std::exchange(amount, held)));
    }
    if (target.op != Op::local && target.op != Op::own_field && target.op != Op::reference) {
        const Node alias = use({.type = type, .slot = function_.references++}, Op::reference);
        steps.parts.push_back(node_of(Op::bind, compiler_.builtin("void"), std::exchange(target, alias)));
        steps.parts.back().slot = alias.slot;
    }
    Node before = target;
    before.writes = false;
    const Node old = gives_old_value ? temporary(type) : Node{};
    if (gives_old_value) steps.parts.push_back(assigned(old, before));
    Node result = converted(operate(at, sign, std::move(before), std::move(amount)), type, true);
    steps.parts.push_back(assigned(std::move(target), std::move(result)));
    if (gives_old_value) steps.parts.push_back(old);
    steps.is_place = !gives_old_value || type->cells > 1;
    return steps.parts.size() == 1 ? std::move(steps.parts.front()) : std::move(steps);
}

}  // namespace replab::code
