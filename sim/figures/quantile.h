#pragma once

#include <algorithm>
#include <span>

#include "sim/base/ids.h"

namespace replab {

// `sorted` is not empty. Between two values, it lies in proportion.
inline double quantile(std::span<const double> sorted, double share) {
    const double place = share * (size_of(sorted) - 1);
    const auto below = static_cast<int>(place);
    const int above = std::min(below + 1, size_of(sorted) - 1);
    return sorted[below] + (sorted[above] - sorted[below]) * (place - below);
}

}  // namespace replab
