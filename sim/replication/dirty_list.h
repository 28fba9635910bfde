#pragma once

#include <vector>

#include "sim/base/index_set.h"
#include "sim/base/ring.h"
#include "sim/scenario/scenario.h"

namespace replab {

// What has changed on one machine since the observer last looked, so that it need look at nothing else.
struct DirtyList {
    // Call it before any touch() of that actor.
    void touch_roster(const Scenario& scenario, ActorId actor) {
        roster = true;
        for (const PropertyId property : scenario.declaration_of(actor).properties) {
            const PropertyAddress place = scenario.place_of(actor, property);
            grown_to(properties, property).make_room_for(place.instance);
            touch(place);
        }
    }
    void touch(PropertyAddress place) { properties[place.property].insert(place.instance); }

    void clear() {
        roster = false;
        for (IndexSet& instances : properties) instances.clear();
    }

    bool roster = true;                  // an actor has come or gone, or the machine is new
    std::vector<IndexSet> properties{};  // by property: the instances
};

}  // namespace replab
