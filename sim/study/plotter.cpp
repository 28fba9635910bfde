#include "sim/study/plotter.h"

#include <fmt/core.h>

#include <algorithm>

namespace replab {
namespace {

constexpr Time rate_window = 1s;

}  // namespace

Plotter::Plotter(const Run& run, const ChartView& view) : run_(run), view_(view) {
    const std::vector<Sample>& samples = run.history().samples();
    first_ =
        static_cast<int>(std::ranges::lower_bound(samples, view.from, {}, &Sample::time) - samples.begin());
    for (int index = first_; index < size_of(samples) && samples[index].time <= view.to; ++index) {
        figure.times.push_back(seconds(samples[index].time));
    }
    figure.x = {"Time (s)", seconds(view.from), seconds(view.to),
                round_step(seconds(view.to - view.from), 8)};
}

void Plotter::line(std::string name, Ink ink, const OfSample& read, bool dashed) {
    Figure::Line& added = figure.lines.emplace_back(Figure::Line{std::move(name), ink, {}, dashed});
    for (int index = 0; index < size_of(figure.times); ++index) {
        added.values.push_back(read(run_.history().samples()[first_ + index]));
    }
}

void Plotter::rate_line(std::string name, Ink ink, const OfSample& read, bool dashed) {
    const std::vector<Sample>& samples = run_.history().samples();
    const auto rate = [&](const Sample& sample) -> std::optional<double> {
        const auto after = std::ranges::upper_bound(samples, sample.time - rate_window, {}, &Sample::time);
        const Sample& earlier = after == samples.begin() ? *after : *(after - 1);
        const std::optional<double> total = read(sample);
        const std::optional<double> before = read(earlier);
        if (!total || !before || sample.time - earlier.time < rate_window / 2) return std::nullopt;
        return (*total - *before) / seconds(sample.time - earlier.time);
    };
    line(std::move(name), ink, rate, dashed);
}

Plotter::OfSample Plotter::of_client(ClientId client, const OfClient& read) {
    return [client, read](const Sample& sample) -> std::optional<double> {
        if (client >= size_of(sample.clients) || !sample.clients[client].connected) return std::nullopt;
        return read(sample.clients[client]);
    };
}

void Plotter::for_watched(const std::function<void(const std::string&, Ink, ClientId)>& add) const {
    const auto [first, second] = view_.clients;
    const auto add_if_seated = [&](ClientId client, Ink ink) {
        if (client < size_of(world().seats()))
            add(fmt::format("Client {}", client_number(client)), ink, client);
    };
    add_if_seated(first, Ink::first);
    if (second != first) add_if_seated(second, Ink::second);
}

void Plotter::fit_y_axis(std::string title, double at_least) {
    double highest = std::max(at_least, figure.limit ? figure.limit->value : 0);
    for (const Figure::Line& each : figure.lines) {
        for (const std::optional<double>& value : each.values) highest = std::max(highest, value.value_or(0));
    }
    figure.y = axis_up_to(std::move(title), highest, 5);
}

std::span<const Sample> Plotter::samples_between(Time from, Time to) const {
    const std::vector<Sample>& samples = run_.history().samples();
    return {std::ranges::lower_bound(samples, from, {}, &Sample::time),
            std::ranges::lower_bound(samples, std::max(from, to), {}, &Sample::time)};
}

}  // namespace replab
