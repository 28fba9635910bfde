#pragma once

#include "sim/figures/charts.h"
#include "sim/lesson/staging.h"

// How a step is framed in a chart or a clip, unless someone says otherwise.
namespace replab {

ChartView usual_view(const Run& run, const Staging& staging, bool compares, std::pair<Time, Time> range);

// The stretch round a moment that takes long enough to follow at that speed. It is in whole tenths of a
// second.
std::pair<Time, Time> clip_range(Time moment, double speed, Time end);

}  // namespace replab
