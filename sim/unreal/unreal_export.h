#pragma once

#include <string>

#include "sim/scenario/scenario.h"

namespace replab {

// The lines that give the same network in the editor. Importing them gives it back exactly.
std::string unreal_settings_of(const Scenario& scenario);

}  // namespace replab
