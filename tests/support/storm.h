#pragma once

#include <string>
#include <vector>

#include "sim/scenario/scenario.h"

namespace replab {

// Declarations that use every path through replication.
inline constexpr std::string_view storm_stage = R"(
    actor = [{ name = "Shared" }, { name = "Owned", owner = 1 }, { name = "Herd", count = 3, roams = true, placed = true }]
    rpc = [{ name = "Everyone", actor = "Shared", kind = "NetMulticast" },
           { name = "Down", actor = "Owned", kind = "Client" },
           { name = "Up", actor = "Character", kind = "Server" }]
    property = [{ name = "Count", actor = "Shared" }, { name = "Mine", actor = "Character", type = "uint8" },
                { name = "Count", actor = "Herd" }]
    rule = [{ name = "server", every = "70ms", do = [{ call = "Everyone" }, { call = "Down" }, { add = "Shared.Count", amount = 1 }] },
            { name = "graze", every = "130ms", pick = 2, do = [{ add = "Herd.Count", amount = 1 }] },
            { name = "clients", every = "110ms", by = "clients", do = [{ call = "Up" }] },
            { name = "answer", on = "rpc.Up", by = "server", do = [{ add = "Mine", amount = 1 }] }]
    event = [{ name = "outage", at = "1s", client = 1, outage = "1s" },
             { name = "hitch", at = "1s", client = 2, hitch = "1s" }]
)";

// A run made from a seed: any settings anywhere in their ranges, more changes as it plays, and then a calm.
// Every third seed plays generated code in place of the stage above.
class Storm {
public:
    explicit Storm(Seed seed);

    // Plays it, and throws if an invariant is broken. False if a stated limit stopped the run first.
    bool check() const;

    [[nodiscard]] std::string text() const;

private:
    [[nodiscard]] std::vector<Assignment> calm() const;

    Seed seed_;
    Scenario stage_;
    std::vector<Assignment> settings_;
    std::vector<Input> inputs_;
    Time length_{};
};

}  // namespace replab
