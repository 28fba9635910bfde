#pragma once

#include <limits>

#include "sim/scenario/declarations.h"

namespace replab {

// How one actor replicates. It starts as its class's, and code can change it.
struct ActorProfile {
    static constexpr double everywhere = std::numeric_limits<double>::infinity();
    static constexpr double owner_alone = -1;

    static ActorProfile of(const ActorDecl& actor) {
        double cull_distance = actor.only_for_owner ? owner_alone : actor.cull_distance;
        if (actor.always_relevant) cull_distance = everywhere;
        return {actor.owner_number - 1, cull_distance,    actor.net_update_frequency, actor.net_priority,
                actor.dormancy,         actor.replicates, actor.is_placed()};
    }
    friend bool operator==(const ActorProfile&, const ActorProfile&) = default;

    ClientId owner = nobody;
    double cull_distance = 0;
    double net_update_frequency = 1;
    double net_priority = 1;
    Dormancy dormancy = Dormancy::awake;
    bool replicates = true;
    bool is_placed = false;
};

}  // namespace replab
