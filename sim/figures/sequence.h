#pragma once

#include "sim/figures/plotter.h"

namespace replab {

// The packets of the latest whole second, as arrows between the server and the two watched clients.
// While that has none, the second before it stays.
// An excerpt of up to two seconds is shown whole, and a longer one by its last second.
// It needs the run to have kept those clients' packets.
void plot_sequence(Plotter& plot);

}  // namespace replab
