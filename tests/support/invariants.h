#pragma once

#include <functional>
#include <set>

#include "sim/world/world.h"

// What must hold of every run, checked from outside the protocol. Each throws where it does not.
// The world has kept every call, and has been calm for long enough to settle.
namespace replab {

// What the checks must know of a run whose settings changed as it played.
struct Circumstances {
    Time judged_until{};  // later calls may still be on their way
    std::function<const Scenario&(Time)> in_force_at;
    std::set<Fate> refusals{};  // besides a kick, the ways in which a reliable call may fail to run
    bool players_leave = false;
};

void check_each_call_has_one_fate(const World& world, const Circumstances& run);
void check_reliable_calls_run_in_order(const World& world, const Circumstances& run);
void check_properties_have_converged(const World& world);

}  // namespace replab
