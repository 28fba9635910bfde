#pragma once

#include <array>

#include "sim/base/units.h"
#include "sim/replication/relevancy.h"

namespace replab {

// Where a client looks from.
struct Viewer {
    ClientId client = nobody;
    Vec2 position{};
    Vec2 facing{1, 0};
};

// What NetPriority is multiplied by for one viewer.
inline double priority_factor(const Relevancy& actor, const Viewer& viewer) {
    constexpr double close = 500;
    constexpr double near = 2000;
    constexpr double middle = 3162;
    constexpr double in_sight = 8000;
    if (actor.owner == viewer.client) return 4;

    const Vec2 offset = actor.position - viewer.position;
    const double apart_squared = dot(offset, offset);
    const double ahead = dot(offset, viewer.facing);

    // By table, since a processor cannot predict on which side of a viewer the next actor is.
    constexpr std::array<double, 3> behind{1, 0.4, 0.2};
    constexpr std::array<double, 4> in_front{1, 0.4, 2, 2};
    const bool is_looked_at =
        (2 * ahead * ahead > apart_squared) & (apart_squared < in_sight * in_sight);  // within 45°
    const std::array factors{in_front[2 * int{is_looked_at} + int{apart_squared > middle * middle}],
                             behind[int{apart_squared > close * close} + int{apart_squared > near * near}]};
    return factors[int{ahead < 0}];
}

// Waiting raises it without limit, so every actor gets its turn in the end.
inline double priority_of(double net_priority, Time waited, const Relevancy& actor, const Viewer& viewer) {
    return net_priority * static_cast<double>(waited.count()) * priority_factor(actor, viewer);
}

}  // namespace replab
