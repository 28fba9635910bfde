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
};

// Whether it replicates or not.
constexpr bool is_meant_for(const PropertyDecl& property, bool is_owner) {
    return property.condition != (is_owner ? Condition::skip_owner : Condition::owner_only);
}

constexpr bool is_sent_to(const PropertyDecl& property, bool is_owner) {
    return property.replicated && is_meant_for(property, is_owner);
}

inline std::vector<ConditionMasks> condition_masks_of(const Scenario& scenario, ClassId type) {
    std::vector<ConditionMasks> groups(1);
    for (const PropertyId id : scenario.actors[type].properties) {
        const PropertyDecl& property = scenario.properties[id];
        ConditionMasks& masks = grown_to(groups, property.slot / slots_per_group);
        if (property.condition == Condition::initial_only) continue;
        if (is_sent_to(property, true)) masks.for_owner |= bit_of(property.slot);
        if (is_sent_to(property, false)) masks.for_others |= bit_of(property.slot);
    }
    return groups;
}

}  // namespace replab
