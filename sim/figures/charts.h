#pragma once

#include <span>
#include <string_view>

#include "sim/base/result.h"
#include "sim/figures/figure.h"
#include "sim/run/frame.h"
#include "sim/run/run.h"

namespace replab {

struct ChartView {
    Watched clients{0, 1};  // who gets a line of their own
    Time from{};
    Time to{};
    std::vector<NetField> follow{};  // the sequence chart shows only the packets that carry these
    bool crowd = false;              // all clients, as median, band and worst, in place of the two
    bool is_excerpt = false;         // charts without lines keep to `from` and `to` as well
};

class Plotter;

struct Chart {
    std::string_view name;
    std::string_view tab;
    std::string_view title;
    void (*plot)(Plotter&);
    std::optional<Incident::Kind> marks{};  // besides kicks
};

std::span<const Chart> all_charts();
Result<const Chart*> find_chart(std::string_view name);

Figure figure_of(const Chart& chart, const Run& run, const ChartView& view);

// Keeps the last packets of every client, since which ones will be shown is not yet known.
Run run_for_charts(const Scenario& scenario, const std::vector<Input>& inputs, Time until);

// Client 1, and the one with the most to show: the first to be kicked, or else the one with the fullest
// buffer.
Watched telling_clients(const World& world);

}  // namespace replab
