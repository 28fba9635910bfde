#pragma once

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
    constexpr double far = 3162;
    if (actor.owner == viewer.client) return 4;
    return distance_squared(actor.position, viewer.position) > far * far ? 0.4 : 1;
}

// Waiting raises it without limit, so every actor gets its turn in the end.
inline double priority_of(double net_priority, Time waited, const Relevancy& actor, const Viewer& viewer) {
    return net_priority * static_cast<double>(waited.count()) * priority_factor(actor, viewer);
}

}  // namespace replab
