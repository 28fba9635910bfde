#pragma once

#include <functional>

#include "sim/figures/charts.h"

namespace replab {

// Turns a stretch of a run's history into a figure's lines.
class Plotter {
public:
    using OfClient = std::function<double(const ClientSample&)>;
    using OfSample = std::function<std::optional<double>(const Sample&)>;

    Plotter(const Run& run, const ChartView& view);

    void line(std::string name, Ink ink, const OfSample& read, bool dashed = false);

    // A line for each watched client, or the crowd's three. `prefix` goes before "client 1".
    void client_lines(const std::string& prefix, const std::function<OfSample(ClientId)>& reader_for);

    // `read` gives a running total, and this is how fast it grows.
    [[nodiscard]] OfSample rate_of(const OfSample& read) const;
    // Empty while that client is not connected.
    static OfSample of_client(ClientId client, const OfClient& read);

    // Of the lines and the limit.
    [[nodiscard]] double highest() const;
    // Tall enough for the lines, the limit and `at_least`.
    void fit_y_axis(std::string title, double at_least);

    // Incidents are ticked along the top, which no line should reach.
    void leave_room_for_marks();

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const World& world() const { return run_.world(); }
    [[nodiscard]] std::span<const Sample> samples_between(Time from, Time to) const;
    [[nodiscard]] const ChartView& view() const { return view_; }
    [[nodiscard]] ClientId first_client() const { return view_.clients[0]; }

    Figure figure;

private:
    void crowd_lines(const std::function<OfSample(ClientId)>& reader_for);

    const Run& run_;
    ChartView view_;
    int first_ = 0;  // of the history's samples that are in view
};

}  // namespace replab
