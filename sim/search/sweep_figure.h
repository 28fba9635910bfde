#pragma once

#include "sim/figures/figure.h"
#include "sim/search/sweep.h"

namespace replab {

// One setting gives a line with its spread, or bars for choices. Two give a heat map. Runs that have not been
// made yet are left out. The footer names what differs from `lesson`.
Figure figure_of(const Sweep& sweep, const SweepResults& results, const Scenario& lesson);

}  // namespace replab
