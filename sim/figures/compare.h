#pragma once

#include "sim/figures/charts.h"
#include "sim/trace/metrics.h"

namespace replab {

// Two runs of one fight: A, which was pinned, and B.

// "Reliable" and "Unreliable": A and B, by what differs between them.
using RunNames = std::array<std::string, 2>;
RunNames names_of(const Run& a, const Run& b);

struct Comparison {
    struct Row {
        std::string metric;
        Reading a;
        Reading b;
        std::string label{};

        // "−100 %", "+12", or nothing where one side has no reading.
        [[nodiscard]] std::string change() const;
    };

    std::string differences{};  // "Players 16 → 8"
    std::vector<Row> rows{};    // each metric that moved, up to the playhead
    RunNames names{};
};

Comparison compare(const Run& a, const Run& b);

// The chart's main line for each run, on shared axes. It is of the view's second client.
Figure figure_of(const Chart& chart, const Run& a, const Run& b, ChartView view);

std::string footer_of(const Run& a, const Run& b, const Scenario& lesson);

}  // namespace replab
