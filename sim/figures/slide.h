#pragma once

#include <string>

#include "sim/figures/charts.h"

namespace replab {

// A chart as it is exported. The command line and the window both make theirs from one of these.
struct Slide {
    const Chart* chart = nullptr;
    std::string title{};  // the chart's own if empty
    ChartView view{};
};

// Above this, clients are drawn as a crowd unless two are named.
inline constexpr int most_clients_drawn_singly = 4;

// The runs stand at the view's end. `changed` is run B of a comparison, or null.
Figure figure_of(const Slide& slide, const Run& run, const Run* changed, const Scenario& lesson);

}  // namespace replab
