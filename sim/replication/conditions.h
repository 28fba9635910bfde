#pragma once

#include <vector>

#include "sim/net/packet.h"

namespace replab {

// Who is sent which of a group of properties: DOREPLIFETIME_CONDITION.
struct ConditionMasks {
    // After the channel's opening.
    [[nodiscard]] PropertyMask updates_for(bool is_owner) const { return is_owner ? for_owner : for_others; }

    PropertyMask for_owner = 0;
    PropertyMask for_others = 0;
    PropertyMask patched = 0;  // strings, structs and arrays, of which each client gets its own difference
};

// Whether it replicates or not. Only a player's own pawn or controller is an autonomous proxy.
inline bool is_meant_for(const Scenario& scenario, const PropertyDecl& property, bool is_owner) {
    const bool is_autonomous =
        is_owner && (property.actor == builtin::character ||
                     scenario.actors[property.actor].join_stage == JoinStage::controller);
    switch (property.condition) {
        case Condition::owner_only: return is_owner;
        case Condition::skip_owner: return !is_owner;
        case Condition::simulated_only: return !is_autonomous;
        case Condition::autonomous_only: return is_autonomous;
        default: return property.condition != Condition::never_sent;
    }
}

inline bool is_registered(const Scenario& scenario, const PropertyDecl& property) {
    return property.is_registered || scenario.engine.auto_register;
}

inline bool is_sent_to(const Scenario& scenario, const PropertyDecl& property, bool is_owner) {
    return property.replicated && is_registered(scenario, property) &&
           is_meant_for(scenario, property, is_owner);
}

inline std::vector<ConditionMasks> condition_masks_of(const Scenario& scenario, ClassId type) {
    std::vector<ConditionMasks> groups(1);
    for (const PropertyId id : scenario.actors[type].properties) {
        const PropertyDecl& property = scenario.properties[id];
        ConditionMasks& masks = grown_to(groups, property.slot / slots_per_group);
        const PropertyMask bit = bit_of(property.slot);
        if (property.replicated && property.is_patched()) masks.patched |= bit;
        if (property.condition == Condition::initial_only) continue;
        if (is_sent_to(scenario, property, true)) masks.for_owner |= bit;
        if (is_sent_to(scenario, property, false) && property.condition != Condition::initial_or_owner)
            masks.for_others |= bit;
    }
    return groups;
}

}  // namespace replab
