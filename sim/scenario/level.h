#pragma once

#include <optional>

#include "sim/base/result.h"
#include "sim/scenario/property_table.h"
#include "sim/scenario/scenario.h"

namespace replab {

// Where a lesson's actors start. It follows from the scenario alone, so every machine agrees on it.

// Each machine keeps about 150 bytes for each, so this is near a gigabyte.
inline constexpr double max_property_copies = 8e6;

inline constexpr double pawn_radius = 80;

Vec2 home_of(const Scenario& scenario, ClassId type, int instance);

// Evenly within a circle of radius 1, from two draws in [0, 1).
Vec2 point_in_circle(double first, double second);

// A property's default, as either side holds it before anything is replicated.
Encoded initial_value(const Scenario& scenario, PropertyAddress address);

// Says which limit the lesson's actors pass, if they do.
std::optional<Diagnostic> level_over_limit(const Scenario& scenario);

}  // namespace replab
