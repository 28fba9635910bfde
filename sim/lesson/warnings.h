#pragma once

#include "sim/base/result.h"
#include "sim/scenario/scenario.h"

namespace replab {

// Mistakes in a scenario's rules that the engine would compile and run. Each names its rule's line.
Diagnostics warnings_about(const Scenario& scenario);

// The program's own warnings and what it does not run, and what only its classes' defaults show.
code::Notes notes_on_code(const Scenario& scenario);

}  // namespace replab
