#pragma once

#include "sim/scenario/scenario.h"

namespace replab {

// What a class's constructor leaves: its components, its members' defaults and its replication settings.
struct ClassDefaults {
    struct Part {
        const code::Record* record = nullptr;
        std::string name{};
        std::vector<Datum> values{};  // by field
        bool replicates = true;
        bool can_tick = false;
    };

    std::vector<Part> parts{};
};

// Also writes the class's settings into `declaration`. A component's class stands on a plain, replicated
// actor.
Result<ClassDefaults> class_defaults(const Scenario& scenario, const code::Record& record,
                                     ActorDecl& declaration);

}  // namespace replab
