#include "sim/figures/figure.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "sim/base/ids.h"
#include "sim/base/text.h"

namespace replab {
namespace {

std::string csv_of_arrows(const Figure& figure) {
    const std::vector<std::string>& lanes = figure.csv_names.empty() ? figure.lanes : figure.csv_names;
    std::string csv = "sent_s,arrival_s,from,to,lost,carries";
    for (const Figure::Arrow& arrow : figure.arrows) {
        csv += "\n" + number_text(arrow.sent) + "," + (arrow.lost ? "" : number_text(arrow.arrival)) + "," +
               csv_cell(lanes[arrow.from]) + "," + csv_cell(lanes[arrow.to]) +
               (arrow.lost ? ",true," : ",false,") + csv_cell(arrow.label);
    }
    return csv + "\n";
}

std::string csv_of_stacks(const Figure& figure) {
    std::string csv = "rpc";
    for (const Figure::Stack& stack : figure.stacks) csv += "," + csv_cell(stack.name);
    for (int row = 0; row < size_of(figure.categories); ++row) {
        csv += "\n" + csv_cell((figure.csv_names.empty() ? figure.categories : figure.csv_names)[row]);
        for (const Figure::Stack& stack : figure.stacks) csv += "," + number_text(stack.counts[row]);
    }
    return csv + "\n";
}

}  // namespace

double Figure::total_of(int category) const {
    double total = 0;
    for (const Stack& stack : stacks) total += stack.counts[category];
    return total;
}

std::string Figure::kicks_text() const {
    std::vector<std::pair<std::string, std::vector<const Marker*>>> by_run;  // the earliest first
    for (const Marker& marker : markers) {
        if (marker.kind != Marker::Kind::kick) continue;
        const auto run = std::ranges::find(by_run, marker.run, [](const auto& each) { return each.first; });
        (run != by_run.end() ? *run : by_run.emplace_back(marker.run, 0)).second.push_back(&marker);
    }
    std::string text;
    for (const auto& [run, kicks] : by_run) {
        add_to_list(text, run + kicks.front()->label + " disconnected", " · ");
        if (kicks.size() > 1) text += fmt::format(", then {} more", kicks.size() - 1);
    }
    return text;
}

std::string Figure::Cell::note() const {
    if (never == 0) return {};
    return never == runs ? "never" : fmt::format("{} of {} never", never, runs);
}

Figure::Kind Figure::kind() const {
    if (!stacks.empty()) return Kind::stacks;
    if (!lanes.empty()) return Kind::sequence;
    if (y.names.empty()) return Kind::lines;
    return x.names.empty() ? Kind::bars : Kind::heat;
}

Axis axis_of_names(std::string title, std::vector<std::string> names) {
    const double last = size_of(names) - 1;
    return {.title = std::move(title), .min = -0.5, .max = last + 0.5, .names = std::move(names)};
}

double round_step(double span, int ticks) {
    const double rough = std::max(span / ticks, 1e-6);
    double decade = 1;
    while (decade > rough) decade /= 10;
    while (decade * 10 <= rough) decade *= 10;
    for (const double factor : {1, 2, 5}) {
        if (decade * factor >= rough) return decade * factor;
    }
    return decade * 10;
}

Axis axis_up_to(std::string title, double highest, int ticks) {
    const double step = round_step(highest, ticks);
    return {std::move(title), 0, step * std::max(1.0, std::ceil(highest / step)), step};
}

std::vector<std::vector<Vec2>> strokes_of(const Figure& figure, const Figure::Line& line, int columns) {
    std::vector<std::vector<Vec2>> strokes(1);
    std::vector<Vec2> column;
    const auto close_column = [&] {
        if (column.empty()) return;
        const auto [low, high] = std::ranges::minmax_element(column, {}, &Vec2::y);
        if (line.thinning == Figure::Thinning::mean) {
            strokes.back().push_back(std::accumulate(column.begin(), column.end(), Vec2{}) *
                                     (1.0 / size_of(column)));
        } else if (line.thinning == Figure::Thinning::peak) {
            strokes.back().push_back(*high);
        } else {
            strokes.back().push_back(*std::min(low, high));
            if (low != high) strokes.back().push_back(*std::max(low, high));
        }
        column.clear();
    };
    const auto column_of = [&](double time) {
        return static_cast<int>((time - figure.x.min) / (figure.x.max - figure.x.min) * columns);
    };

    for (int index = 0; index < size_of(figure.times); ++index) {
        const double time = figure.times[index];
        const std::optional<double>& value = line.values[index];
        if (time < figure.x.min || time > figure.x.max) continue;
        if (!column.empty() && (!value || column_of(time) != column_of(column.front().x))) close_column();
        if (value) {
            column.push_back({time, std::clamp(*value, figure.y.min, figure.y.max)});
        } else if (!strokes.back().empty()) {
            strokes.emplace_back();
        }
    }
    close_column();
    if (strokes.back().empty()) strokes.pop_back();
    return strokes;
}

// A leading apostrophe keeps a spreadsheet from reading text as a formula.
std::string csv_cell(std::string_view text) {
    std::string safe = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char letter : text) safe += letter == '"' ? "\"\"" : std::string{letter};
    return text.find_first_of(",\"\r\n") == std::string_view::npos ? safe : '"' + safe + '"';
}

std::string csv_of(const Figure& figure) {
    if (!figure.stacks.empty()) return csv_of_stacks(figure);
    if (!figure.lanes.empty()) return csv_of_arrows(figure);
    std::vector<Figure::Line> lines = figure.lines;
    for (int line = 0; line < size_of(figure.csv_names); ++line) lines[line].name = figure.csv_names[line];
    if (const std::optional<Figure::Spread>& spread = figure.spread) {
        lines.push_back({.name = spread->name + " from", .values = spread->low});
        lines.push_back({.name = spread->name + " to", .values = spread->high});
    }
    std::string csv = "time_s";
    for (const Figure::Line& line : lines) csv += "," + csv_cell(line.name + " [" + figure.y.title + "]");
    for (int row = 0; row < size_of(figure.times); ++row) {
        csv += "\n" + number_text(figure.times[row]);
        for (const Figure::Line& line : lines) {
            const std::optional<double>& value = line.values[row];
            csv += "," + (value ? number_text(*value, 3) : "");
        }
    }
    return csv + "\n";
}

}  // namespace replab
