#pragma once

#include <vector>

#include "sim/base/index_set.h"
#include "sim/base/ring.h"
#include "sim/scenario/scenario.h"

namespace replab {

// What has changed on one machine since the observer last looked, so that it need look at nothing else.
struct Touches {
    // Call it before any touch_property() of that actor.
    void touch_roster(const Scenario& scenario, ActorId actor) {
        roster = true;
        for (const PropertyId property : scenario.declaration_of(actor).properties) {
            grown_to(properties, property).make_room_for(scenario.instance_of(actor));
            touch_property(scenario, actor, property);
        }
    }
    void touch_property(const Scenario& scenario, ActorId actor, PropertyId property) {
        properties[property].insert(scenario.instance_of(actor));
    }

    void clear() {
        roster = false;
        for (IndexSet& instances : properties) instances.clear();
    }

    bool roster = true;                  // an actor has come or gone, or the machine is new
    std::vector<IndexSet> properties{};  // by property: the instances
};

}  // namespace replab
