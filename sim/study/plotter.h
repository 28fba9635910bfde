#pragma once

#include <functional>

#include "sim/study/charts.h"

namespace replab {

// Turns a stretch of a run's history into a figure's lines.
class Plotter {
public:
    using OfClient = std::function<double(const ClientSample&)>;
    using OfSample = std::function<std::optional<double>(const Sample&)>;

    Plotter(const Run& run, const ChartView& view);

    void line(std::string name, Ink ink, const OfSample& read, bool dashed = false);

    // `read` gives a running total, and the line is how fast it grows.
    void rate_line(std::string name, Ink ink, const OfSample& read, bool dashed = false);

    // Empty while that client is not connected.
    static OfSample of_client(ClientId client, const OfClient& read);

    // Calls `add(name, ink, client)` for each watched client that has played.
    void for_watched(const std::function<void(const std::string&, Ink, ClientId)>& add) const;

    // Tall enough for the lines, the limit and `at_least`.
    void fit_y_axis(std::string title, double at_least);

    [[nodiscard]] const World& world() const { return run_.world(); }
    [[nodiscard]] std::span<const Sample> samples_between(Time from, Time to) const;
    [[nodiscard]] const ChartView& view() const { return view_; }
    [[nodiscard]] ClientId first_client() const { return view_.clients[0]; }

    Figure figure;

private:
    const Run& run_;
    ChartView view_;
    int first_ = 0;  // of the history's samples that are in view
};

}  // namespace replab
