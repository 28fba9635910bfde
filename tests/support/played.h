#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/lesson/lesson.h"
#include "sim/scenario/catalog.h"
#include "sim/world/world.h"

namespace replab {

using Settings = std::vector<std::string>;  // each PATH=VALUE

// A lesson's text, without its format and title. Bad input throws, which fails the test.
Scenario scenario_of(std::string_view lesson, const Settings& settings = {});
// The same, with two players who neither move nor fire, for five seconds.
Scenario quiet_scenario_of(std::string_view lesson, Settings settings = {});
Assignment assignment_of(const Scenario& scenario, std::string_view setting);

// NaN for null.
double metric_of(const World& world, std::string_view name);

// A finished run, read by its metrics' names.
struct Played {
    explicit Played(const Scenario& scenario);

    double operator[](std::string_view metric) const { return metric_of(world, metric); }
    [[nodiscard]] std::string log() const;

    World world;
};

// From the project's root. Empty if it is not there.
std::string project_file(const std::string& path);

// Eight players under textbook rules, of whom client 2 is cut off at 2 s and so kicked.
Scenario busy_fight();

}  // namespace replab
