#pragma once

#include <functional>
#include <optional>

#include "sim/code/syntax.h"

namespace replab::code {

struct NumberLiteral {
    bool is_real = false;
    int bits = 32;
    bool is_signed = true;
    std::int64_t whole = 0;
    double real = 0;
};

// With the type that C++ gives it. Empty if it is no number.
std::optional<NumberLiteral> number_literal(std::string_view text);

using ConstantLookup = std::function<std::optional<std::int64_t>(const std::string& name)>;

// The value of an enumerator, a case label or an #if. Empty if it is not a constant integer.
std::optional<std::int64_t> constant_of(const Syntax& syntax, const ConstantLookup& look_up);

}  // namespace replab::code
