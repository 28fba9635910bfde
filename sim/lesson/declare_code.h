#pragma once

#include "sim/scenario/scenario.h"

namespace replab {

// Over all of a lesson's classes. Every client's counters have a row for each.
inline constexpr int max_code_declarations = 4096;

// Gives a scenario the declarations of its program: the framework's classes, each class that is placed or
// that the code spawns, and their properties and RPCs, under all their names. `placed` has the class of each
// of the lesson's actors, or null. Gives the errors.
Diagnostics declare_code(Scenario& scenario, std::span<const code::Record* const> placed);

}  // namespace replab
