#include "sim/replication/audience.h"

namespace replab {

PropertyMasks::PropertyMasks(const Scenario& scenario, ClassId type) {
    for (const PropertyId property : scenario.actors[type].properties) {
        const PropertyDecl& declaration = scenario.properties[property];
        const PropertyMask bit = bit_of(declaration.slot);
        if (declaration.condition != Condition::skip_owner) for_owner |= bit;
        if (declaration.condition != Condition::owner_only) for_others |= bit;
        if (declaration.replicated) replicated |= bit;
        if (declaration.replicated && declaration.condition != Condition::initial_only) updated |= bit;
    }
}

}  // namespace replab
