#pragma once

#include "sim/base/result.h"
#include "sim/scenario/scenario.h"

namespace replab {

// Mistakes in a scenario's rules that the engine would compile and run. Each names its rule's line.
Diagnostics warnings_about(const Scenario& scenario);

}  // namespace replab
