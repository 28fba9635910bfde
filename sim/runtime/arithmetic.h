#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "sim/base/always_inline.h"
#include "sim/code/node.h"

namespace replab::code {

// C++'s arithmetic on cells. Where C++ leaves a result undefined, integers wrap and conversions saturate, so
// that every machine gives the same.

REPLAB_ALWAYS_INLINE Cell wrapped(std::uint64_t value, const Type& type) {
    const int unused = 64 - type.bits;
    const std::uint64_t high = value << unused;
    return {type.is_signed ? static_cast<std::int64_t>(high) >> unused
                           : static_cast<std::int64_t>(high >> unused)};
}

// A float is kept as the double of the same value. Processors differ in the bits of a NaN, so there is only
// one.
REPLAB_ALWAYS_INLINE Cell rounded(double value, const Type& type) {
    if (value != value) return Cell::of(std::numeric_limits<double>::quiet_NaN());
    return Cell::of(type.bits == 32 ? static_cast<float>(value) : value);
}

template <class Number>
REPLAB_ALWAYS_INLINE Cell compared(Number left, Number right, int orderings) {
    const int ordering =
        left < right ? is_less : (left == right ? is_equal : (left > right ? is_greater : is_unordered));
    return {(ordering & orderings) != 0 ? 1 : 0};
}

inline Cell real_from(Cell whole, const Type& from, const Type& to) {
    const auto convert = [&](auto value) {
        return to.bits == 32 ? static_cast<double>(static_cast<float>(value)) : static_cast<double>(value);
    };
    return Cell::of(from.is_signed ? convert(whole.whole) : convert(static_cast<std::uint64_t>(whole.whole)));
}

inline Cell whole_from(double real, const Type& to) {
    if (std::isnan(real)) return {};
    if (!to.is_signed && real >= 0x1p63)
        return wrapped(static_cast<std::uint64_t>(std::min(real, 0x1p64 - 2048)), to);
    return wrapped(static_cast<std::int64_t>(std::clamp(real, -0x1p63, 0x1p63 - 1024)), to);
}

}  // namespace replab::code
