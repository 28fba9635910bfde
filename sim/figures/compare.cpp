#include "sim/figures/compare.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/base/text.h"
#include "sim/figures/caption.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

// A choice such as saved_move is spelt as words, unless it is the engine's own name.
std::string in_words(std::string text) {
    if (text == lowercase(text)) std::ranges::replace(text, '_', ' ');
    return text;
}

std::string value_in_words(const Field& field, double value) {
    return in_words(caption_text(field, value));
}

std::string differences_between(const Run& a, const Run& b) {
    const Scenario before = a.chosen();
    std::string text = a.start().program != b.start().program ? "The code" : "";
    for (const Assignment& change : differences(before, b.chosen())) {
        const Setting setting = *find_setting(before, change.path);
        const Field& field = *setting.field;
        add_to_list(
            text,
            fmt::format("{} {} → {}", field.key == "reliable" ? setting.group : setting.title(),
                        value_in_words(field, setting.get(before)), value_in_words(field, change.value)),
            " · ");
    }
    if (text.empty() && a.inputs() != b.inputs()) return "What was done by hand";
    return text;
}

// Short, since the footer says the rest.
std::string name_for(const Setting& setting, double value) {
    const Field& field = *setting.field;
    if (field.key == "reliable") return caption_text(field, value);
    std::string name = phrase(setting, value);
    if (field.unit != Unit::choice || setting.path == "engine.rules") return name;
    const std::string choice = quantity_text(field, value);
    const bool is_the_engines = choice != lowercase(choice);  // such as a type
    return is_the_engines ? choice : setting.title() + ": " + in_words(choice);
}

const Figure::Line& main_line_of(const Figure& figure) {
    return figure.lines.at(std::min(figure.main_line, size_of(figure.lines) - 1));
}

std::string main_name(const Figure& figure) {
    return figure.lines.empty() ? "" : main_line_of(figure).name;
}

// Each value holds until the next, since the two runs need not have been sampled alike.
Figure::Line resampled(const Figure& from, const std::vector<double>& times, const std::string& run,
                       Ink ink) {
    Figure::Line line{run, ink};
    if (from.lines.empty()) return line;
    const Figure::Line& main = main_line_of(from);
    line.thinning = main.thinning;
    for (const double time : times) {
        const auto passed = std::ranges::upper_bound(from.times, time) - from.times.begin();
        line.values.push_back(passed == 0 || time > from.times.back() ? std::nullopt
                                                                      : main.values[passed - 1]);
    }
    return line;
}

void interleave_bars(Figure& both, const Figure& a, const Figure& b, const RunNames& runs) {
    both.categories.clear();
    for (Figure::Stack& stack : both.stacks) stack.counts.clear();
    const auto add = [&](const Figure& from, int run, const std::string& name) {
        const auto row = std::ranges::find(from.categories, name) - from.categories.begin();
        if (row == size_of(from.categories)) return;
        both.categories.push_back(name + " · " + runs.at(run));
        both.csv_names.push_back((run == 0 ? "A: " : "B: ") + name);
        for (int at = 0; at < size_of(both.stacks); ++at)
            both.stacks[at].counts.push_back(from.stacks[at].counts[row]);
    };
    std::vector<std::string> names = a.categories;
    std::ranges::copy_if(b.categories, std::back_inserter(names), [&](const std::string& name) {
        return std::ranges::count(a.categories, name) == 0;
    });
    for (const std::string& name : names) {
        add(a, 0, name);
        add(b, 1, name);
    }
}

void overlay_lines(Figure& both, const Figure& a, const Figure& b, const RunNames& runs) {
    both.times.clear();
    std::ranges::set_union(a.times, b.times, std::back_inserter(both.times));
    both.lines = {resampled(a, both.times, runs[0], Ink::second),
                  resampled(b, both.times, runs[1], Ink::first)};
    both.csv_names = {a.lines.empty() ? "A" : "A: " + main_name(a),
                      b.lines.empty() ? "B" : "B: " + main_name(b)};
    both.subtitle = main_name(b);
    for (Figure::Line& line : both.lines) line.values.resize(both.times.size());
    both.spread.reset();
    if (a.y.max > b.y.max) both.y = a.y;
    if (a.limit && b.limit && a.limit->value != b.limit->value) {
        both.lines.push_back({.name = a.limit->label, .ink = Ink::quiet, .dashed = true});
        both.lines.back().values.assign(both.times.size(), a.limit->value);
        both.csv_names.push_back("A's " + a.limit->label);
    }
    both.markers.clear();
    for (const auto& [from, run] : {std::pair{&a, runs[0] + ": "}, std::pair{&b, runs[1] + ": "}}) {
        for (Figure::Marker marker : from->markers) {
            marker.run = run;
            if (from == &a && a.limit && marker.kind == Figure::Marker::Kind::kick)
                marker.height = a.limit->value;
            if (from == &b || marker.kind == Figure::Marker::Kind::kick) both.markers.push_back(marker);
        }
    }
    std::ranges::stable_sort(both.markers, {}, &Figure::Marker::time);
}

}  // namespace

RunNames names_of(const Run& a, const Run& b) {
    constexpr std::size_t longest_name = 40;
    if (a.start().program != b.start().program) return {"Old code", "New code"};
    const Scenario before = a.chosen();
    RunNames names;
    for (const Assignment& change : differences(before, b.chosen())) {
        const Setting setting = *find_setting(before, change.path);
        const RunNames own{name_for(setting, setting.get(before)), name_for(setting, change.value)};
        if (own == names) continue;  // as when several calls become unreliable
        add_to_list(names[0], own[0]);
        add_to_list(names[1], own[1]);
    }
    if (names[0].empty()) return {"A", "B"};
    return std::max(names[0].size(), names[1].size()) > longest_name ? RunNames{"Before", "After"} : names;
}

std::string Comparison::Row::change() const {
    if (!a || !b) return "";
    const std::string sign = *b > *a ? "+" : "−";
    if (*a == 0) return sign + number_text(std::abs(*b), 2);
    const double percent = 100 * std::abs(*b / *a - 1);
    return percent < 0.05 ? "< 0.1 %" : sign + number_text(percent, percent < 10 ? 1 : 0) + " %";
}

Comparison compare(const Run& a, const Run& b) {
    Comparison comparison{.differences = differences_between(a, b), .names = names_of(a, b)};
    const Counters before = a.world().trace().totals();
    const Counters after = b.world().trace().totals();
    std::map<std::string, Reading> earlier;
    for (const Metric& metric : metrics_of(a.start())) earlier[metric.name] = metric.read(before);
    for (const Metric& metric : metrics_of(b.start())) {
        const Reading was = earlier.contains(metric.name) ? earlier[metric.name] : 0.0;
        if (was != metric.read(after))
            comparison.rows.push_back({metric.name, was, metric.read(after), metric.label});
    }
    // What moved by a tenth or more comes first, in the metrics' own order.
    std::ranges::stable_partition(comparison.rows, [](const Comparison::Row& row) {
        return !row.a || !row.b || std::abs(*row.b - *row.a) >= 0.1 * *row.a;
    });
    return comparison;
}

Figure figure_of(const Chart& chart, const Run& a, const Run& b, ChartView view) {
    view.clients[0] = view.clients[1];
    ChartView of_a = view;
    of_a.follow.clear();
    for (const NetField field : view.follow) {
        if (const std::optional<NetField> own = a.start().counterpart_of(field, b.start()))
            of_a.follow.push_back(*own);
    }
    const Figure first = figure_of(chart, a, of_a);
    const Figure second = figure_of(chart, b, view);
    const RunNames runs = names_of(a, b);
    Figure both = second;
    if (!both.stacks.empty()) {
        interleave_bars(both, first, second, runs);
    } else if (both.lanes.empty()) {
        overlay_lines(both, first, second, runs);
    } else {
        both.x.min = std::min(first.x.min, second.x.min);
        both.x.max = std::max(first.x.max, second.x.max);
        both.lanes = {runs[0], "Server", runs[1]};
        both.csv_names = {"A: " + first.lanes[2], "Server", "B: " + second.lanes[2]};
        both.subtitle = second.lanes[2];
        std::erase_if(both.arrows,
                      [](const Figure::Arrow& arrow) { return arrow.from == 0 || arrow.to == 0; });
        std::erase_if(both.bands, [](const Figure::Band& band) { return band.lane == 0; });
        for (Figure::Arrow arrow : first.arrows) {
            if (arrow.from == 0 || arrow.to == 0) continue;
            (arrow.from == 2 ? arrow.from : arrow.to) = 0;
            both.arrows.push_back(arrow);
        }
        for (const Figure::Band& band : first.bands) {
            if (band.lane == 2) both.bands.push_back({0, band.from, band.to, band.label});
        }
    }
    return both;
}

std::string footer_of(const Run& a, const Run& b, const Scenario& lesson) {
    const std::string change = differences_between(a, b);
    return footer_of(a, lesson) + " · Compared: " + (change.empty() ? "no change" : change);
}

}  // namespace replab
