#pragma once

#include "sim/net/packet.h"

namespace replab {

// Who is to hear of an actor.
struct Relevancy {
    Vec2 position{};
    double cull_distance_squared = 0;  // infinite if it is always relevant
    ClientId owner = nobody;

    [[nodiscard]] bool includes(ClientId viewer, Vec2 viewpoint) const {
        return includes(viewer, distance_squared(position, viewpoint));
    }
    [[nodiscard]] bool includes(ClientId viewer, double apart_squared) const {
        return apart_squared <= cull_distance_squared || owner == viewer;
    }
};

// Who is to hear of which of its properties.
struct PropertyMasks {
    PropertyMasks() = default;
    PropertyMasks(const Scenario& scenario, ClassId type);

    [[nodiscard]] PropertyMask meant_for(bool is_owner) const { return is_owner ? for_owner : for_others; }

    PropertyMask for_owner = 0;
    PropertyMask for_others = 0;
    PropertyMask replicated = 0;
    PropertyMask updated = 0;  // replicated after the channel's opening too
};

inline bool is_sent_to(const Scenario& scenario, ActorId actor, PropertyId property, ClientId client) {
    const PropertyMasks masks{scenario, scenario.class_of(actor)};
    return (masks.replicated & masks.meant_for(scenario.owner_of(actor) == client) &
            bit_of(scenario.properties[property].slot)) != 0;
}

}  // namespace replab
