#include "sim/code/constant.h"

#include <charconv>
#include <cmath>
#include <limits>

#include "sim/base/text.h"

namespace replab::code {

namespace {

std::optional<NumberLiteral> real_literal(std::string digits) {
    const bool is_float = digits.ends_with('f');
    if (is_float) digits.pop_back();
    const std::optional<double> real = number_in(digits);
    if (!real || (is_float && *real > std::numeric_limits<float>::max() * (1 + 0x1p-25))) return std::nullopt;
    const double largest = std::numeric_limits<float>::max();
    return NumberLiteral{.is_real = true,
                         .bits = is_float ? 32 : 64,
                         .real = is_float ? static_cast<float>(std::min(*real, largest)) : *real};
}

// In unsigned arithmetic, which cannot overflow.
std::optional<std::int64_t> folded(const std::string& sign, std::int64_t left, std::int64_t right) {
    const auto a = static_cast<std::uint64_t>(left);
    const auto b = static_cast<std::uint64_t>(right);
    if (sign == "+") return a + b;
    if (sign == "-") return a - b;
    if (sign == "*") return a * b;
    if (sign == "/" && right > 0) return left / right;
    if (sign == "%" && right > 0) return left % right;
    if (sign == "<<") return a << (b % 64);
    if (sign == ">>") return left >> (b % 64);
    if (sign == "|") return a | b;
    if (sign == "&") return a & b;
    if (sign == "^") return a ^ b;
    if (sign == "&&") return a != 0 && b != 0;
    if (sign == "||") return a != 0 || b != 0;
    if (sign == "==") return left == right;
    if (sign == "!=") return left != right;
    if (sign == "<") return left < right;
    if (sign == "<=") return left <= right;
    if (sign == ">") return left > right;
    if (sign == ">=") return left >= right;
    return std::nullopt;
}

}  // namespace

std::optional<NumberLiteral> number_literal(std::string_view text) {
    std::string digits = lowercase(text);
    std::erase(digits, '\'');
    const bool is_hex = digits.starts_with("0x");
    if (!is_hex && digits.find_first_of(".e") != std::string::npos) return real_literal(digits);

    const std::size_t prefix = is_hex || digits.starts_with("0b") ? 2 : 0;
    int base = digits.starts_with('0') ? 8 : 10;
    if (prefix > 0) base = is_hex ? 16 : 2;
    std::uint64_t value = 0;
    const auto [rest, error] =
        std::from_chars(digits.data() + prefix, digits.data() + digits.size(), value, base);
    const std::string_view suffix{rest};
    if (error != std::errc{} || suffix.find_first_not_of("ul") != std::string_view::npos) return std::nullopt;

    const bool says_unsigned = suffix.find('u') != std::string_view::npos;
    const bool may_be_unsigned = says_unsigned || base != 10;
    const bool is_long =
        suffix.find('l') != std::string_view::npos || value >> (may_be_unsigned ? 32 : 31) != 0;
    return NumberLiteral{.bits = is_long ? 64 : 32,
                         .is_signed = !says_unsigned && value >> (is_long ? 63 : 31) == 0,
                         .whole = static_cast<std::int64_t>(value)};
}

std::optional<std::int64_t> constant_of(const Syntax& syntax, const ConstantLookup& look_up) {
    using enum Syntax::Kind;
    if (syntax.is(name)) {
        if (syntax.text == "true" || syntax.text == "false") return syntax.text == "true";
        return look_up(syntax.text);
    }
    if (syntax.is(call) && syntax.parts[0].is(name)) return look_up(syntax.parts[0].text + "()");
    if (syntax.is(character) && syntax.text.size() == 1) return syntax.text[0];
    if (syntax.is(number)) {
        const std::optional<NumberLiteral> literal = number_literal(syntax.text);
        return literal && !literal->is_real ? std::optional{literal->whole} : std::nullopt;
    }
    const bool has_one_part =
        syntax.is(prefix) || syntax.is(cast) || (syntax.is(list) && syntax.parts.size() == 1);
    if (!has_one_part && !syntax.is(binary)) return std::nullopt;
    const std::optional<std::int64_t> first = constant_of(syntax.parts[0], look_up);
    if (!first || syntax.is(cast) || syntax.is(list)) return first;
    if (syntax.is(prefix)) {
        if (syntax.text == "!") return *first == 0;
        if (syntax.text == "~") return ~*first;
        return syntax.text == "-" || syntax.text == "+" ? folded(syntax.text, 0, *first) : std::nullopt;
    }
    const std::optional<std::int64_t> second = constant_of(syntax.parts[1], look_up);
    return second ? folded(syntax.text, *first, *second) : std::nullopt;
}

}  // namespace replab::code
