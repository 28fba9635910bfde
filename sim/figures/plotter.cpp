#include "sim/figures/plotter.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/base/text.h"
#include "sim/figures/quantile.h"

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
    figure.x = {"", seconds(view.from), seconds(view.to), round_step(seconds(view.to - view.from), 8), " s"};
}

void Plotter::line(std::string name, Ink ink, const OfSample& read, bool dashed) {
    Figure::Line& added = figure.lines.emplace_back(Figure::Line{std::move(name), ink, {}, dashed});
    for (int index = 0; index < size_of(figure.times); ++index) {
        added.values.push_back(read(run_.history().samples()[first_ + index]));
    }
}

Plotter::OfSample Plotter::rate_of(const OfSample& read) const {
    return [&samples = run_.history().samples(), read](const Sample& sample) -> std::optional<double> {
        const auto after = std::ranges::upper_bound(samples, sample.time - rate_window, {}, &Sample::time);
        const Sample& earlier = after == samples.begin() ? *after : *(after - 1);
        const std::optional<double> total = read(sample);
        const std::optional<double> before = read(earlier);
        if (!total || !before || sample.time - earlier.time < rate_window / 2) return std::nullopt;
        return (*total - *before) / seconds(sample.time - earlier.time);
    };
}

Plotter::OfSample Plotter::of_client(ClientId client, const OfClient& read) {
    return [client, read](const Sample& sample) -> std::optional<double> {
        if (client >= size_of(sample.clients) || !sample.clients[client].connected) return std::nullopt;
        return read(sample.clients[client]);
    };
}

void Plotter::client_lines(const std::string& prefix, const std::function<OfSample(ClientId)>& reader_for) {
    if (view_.crowd) return crowd_lines(reader_for);
    const auto [first, second] = view_.clients;
    const auto add_if_seated = [&](ClientId client, Ink ink) {
        if (client >= size_of(world().seats())) return;
        if (world().seats()[client].status == Seat::Status::hosting)
            return line(prefix.empty() ? "The host" : prefix + " the host", ink, reader_for(client));
        line(fmt::format("{} {}", prefix.empty() ? "Client" : prefix + " client", client_number(client)), ink,
             reader_for(client));
    };
    add_if_seated(first, Ink::first);
    if (second != first) add_if_seated(second, Ink::second);
}

void Plotter::crowd_lines(const std::function<OfSample(ClientId)>& reader_for) {
    std::vector<OfSample> readers(world().seats().size());
    for (ClientId client = 0; client < size_of(readers); ++client) readers[client] = reader_for(client);
    Figure::Line worst{.name = "Worst client", .ink = Ink::second, .thinning = Figure::Thinning::peak};
    Figure::Line median{.name = "Median", .thinning = Figure::Thinning::mean};
    Figure::Spread spread{"Middle 80 %"};
    std::vector<double> values;
    for (const Sample& sample : std::span{run_.history().samples()}.subspan(first_, figure.times.size())) {
        values.clear();
        for (const OfSample& read : readers) {
            if (const std::optional<double> value = read(sample)) values.push_back(*value);
        }
        std::ranges::sort(values);
        const auto at = [&](double share) {
            return values.empty() ? std::nullopt : std::optional{quantile(values, share)};
        };
        worst.values.push_back(at(1));
        median.values.push_back(at(0.5));
        spread.low.push_back(at(0.1));
        spread.high.push_back(at(0.9));
    }
    figure.lines.insert(figure.lines.end(), {std::move(worst), std::move(median)});
    figure.spread = std::move(spread);
}

double Plotter::highest() const {
    double highest = figure.limit ? figure.limit->value : 0;
    for (const Figure::Line& each : figure.lines) {
        for (const std::optional<double>& value : each.values) highest = std::max(highest, value.value_or(0));
    }
    return highest;
}

void Plotter::fit_y_axis(std::string title, double at_least) {
    figure.y = axis_up_to(std::move(title), std::max(at_least, highest()), 5);
}

void Plotter::leave_room_for_marks() {
    constexpr double headroom = 1.15;
    if (highest() * headroom > figure.y.max) figure.y.max *= headroom;
}

std::span<const Sample> Plotter::samples_between(Time from, Time to) const {
    const std::vector<Sample>& samples = run_.history().samples();
    return {std::ranges::lower_bound(samples, from, {}, &Sample::time),
            std::ranges::lower_bound(samples, std::max(from, to), {}, &Sample::time)};
}

}  // namespace replab
