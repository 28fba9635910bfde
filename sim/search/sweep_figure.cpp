#include "sim/search/sweep_figure.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "sim/base/text.h"
#include "sim/figures/caption.h"
#include "sim/figures/quantile.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

// The seeds of one cell.
struct Group {
    std::vector<double> sorted{};     // of the runs that had something to measure
    std::vector<Figure::Dot> dots{};  // the same, with the reading as y
    Figure::Cell cell{};
};

std::optional<double> summary_of(Summary summary, const std::vector<double>& sorted, int runs_made) {
    if (summary == Summary::chance && runs_made > 0)
        return 100.0 * to_setting(std::ranges::count_if(sorted, [](double value) { return value > 0; })) /
               runs_made;
    if (sorted.empty()) return std::nullopt;
    return summary == Summary::mean ? std::accumulate(sorted.begin(), sorted.end(), 0.0) / size_of(sorted)
                                    : quantile(sorted, 0.5);
}

// A run with no reading, such as the first kick of one that had none, is counted and never averaged in.
Group group_from(const Sweep& sweep, const SweepResults& results, int first_run) {
    const bool is_chance = sweep.summary == Summary::chance;
    Group group{.cell = {.at = {}, .run = first_run}};
    int& made = group.cell.runs;
    for (int run = first_run; run < first_run + sweep.seeds; ++run) {
        if (results[run].empty()) continue;
        ++made;
        if (const Reading& reading = results[run].front()) {
            group.sorted.push_back(*reading);
            group.dots.push_back({{0, *reading}, run});
        }
    }
    std::ranges::sort(group.sorted);
    const std::optional<double> value = group.cell.value = summary_of(sweep.summary, group.sorted, made);
    if (value) group.cell.label = is_chance ? number_text(*value, 0) + " %" : short_number_text(*value);
    if (value && is_chance && made < sweep.seeds)  // or one run would pass for 0 % or 100 %
        group.cell.label = fmt::format("{} of {}", number_text(*value * made / 100, 0), made);
    if (!is_chance) group.cell.never = made - size_of(group.sorted);
    if (value && !group.dots.empty()) {
        const double telling = is_chance ? group.sorted.back() : *value;
        group.cell.run = std::ranges::min(group.dots, {}, [&](const Figure::Dot& dot) {
                             return std::abs(dot.at.y - telling);
                         }).run;
    }
    if (is_chance) group.dots.clear();
    return group;
}

std::vector<std::string> names_of(const Field& field, const Variation& variation) {
    std::vector<std::string> names(variation.values.size());
    std::ranges::transform(variation.values, names.begin(),
                           [&](double value) { return caption_text(field, value); });
    return names;
}

// A setting's values in the unit that people read.
std::pair<double, std::string> scale_of(Unit unit, double largest) {
    switch (unit) {
        case Unit::time: return largest <= 2 ? std::pair{1e3, " ms"} : std::pair{1.0, " s"};
        case Unit::fraction: return {100, " %"};
        case Unit::bandwidth: return {1e-3, " kB/s"};
        case Unit::distance: return largest < 500 ? std::pair{1.0, " cm"} : std::pair{0.01, " m"};
        case Unit::rate: return {1, " / s"};
        default: return {1, ""};
    }
}

Axis axis_for(const Sweep& sweep, const std::vector<Group>& groups, std::string title) {
    if (sweep.summary == Summary::chance) return {std::move(title), 0, 100, 25, " %"};
    double highest = 0;
    for (const Group& group : groups)
        highest = std::max(highest, group.sorted.empty() ? 0 : group.sorted.back());
    return axis_up_to(std::move(title), highest > 0 ? highest : 4, 6);
}

void plot_line(Figure& figure, const Sweep& sweep, const Setting& setting, std::vector<Group> groups) {
    const std::vector<double>& values = sweep.varied[0].values;
    const auto [least, most] = std::ranges::minmax(values);
    const auto [scale, suffix] = scale_of(setting.field->unit, most);
    double step = round_step(scale * (most > least ? most - least : std::max(most, 1 / scale)), 8);
    if (setting.field->unit == Unit::count) step = std::max(step, 1.0);
    figure.x = {setting.title(), step * std::floor(scale * least / step + 1e-9),
                step * std::ceil(scale * most / step - 1e-9), step, suffix};
    if (most == least)
        figure.x = {setting.title(), std::max(0.0, figure.x.min - step), figure.x.max + step, step, suffix};
    figure.y = axis_for(sweep, groups, std::exchange(figure.subtitle, {}));

    for (int index = 0; index < size_of(groups); ++index)
        groups[index].cell.at.x = std::clamp(scale * values[index], figure.x.min, figure.x.max);
    std::ranges::sort(groups, {}, [](const Group& group) { return group.cell.at.x; });
    constexpr std::array names{"Median", "Mean", "Chance"};
    Figure::Line& line =
        figure.lines.emplace_back(Figure::Line{names.at(static_cast<std::size_t>(sweep.summary))});
    Figure::Spread spread{"All seeds"};
    for (Group& group : groups) {
        group.cell.at.y = group.cell.value.value_or(0);
        figure.cells.push_back(group.cell);
        figure.times.push_back(group.cell.at.x);
        line.values.push_back(group.cell.value);
        spread.low.push_back(group.dots.empty() ? Reading{} : group.sorted.front());
        spread.high.push_back(group.dots.empty() ? Reading{} : group.sorted.back());
        for (const Figure::Dot& dot : group.dots)
            figure.dots.push_back({{group.cell.at.x, dot.at.y}, dot.run});
    }
    if (!figure.dots.empty() && sweep.seeds > 1) figure.spread = std::move(spread);
}

void plot_bars(Figure& figure, const Sweep& sweep, const Setting& setting, std::vector<Group> groups) {
    std::vector<std::string> names = names_of(*setting.field, sweep.varied[0]);
    std::ranges::reverse(names);  // the first on top
    figure.y = axis_of_names(setting.title(), std::move(names));
    figure.x = axis_for(sweep, groups, std::exchange(figure.subtitle, {}));
    double row = size_of(groups);
    for (Group& group : groups) {
        group.cell.at = {group.cell.value.value_or(0), --row};
        figure.cells.push_back(group.cell);
        for (const Figure::Dot& dot : group.dots) figure.dots.push_back({{dot.at.y, row}, dot.run});
    }
}

void plot_heat(Figure& figure, const Sweep& sweep, const Setting& across, std::vector<Group> groups) {
    const Setting up = *find_setting(sweep.base, sweep.varied[1].path);
    figure.x = axis_of_names(across.title(), names_of(*across.field, sweep.varied[0]));
    figure.y = axis_of_names(up.title(), names_of(*up.field, sweep.varied[1]));
    for (Group& group : groups) {
        const auto [column, row] = sweep.cell_of(group.cell.run);
        group.cell.at = {to_setting(column), to_setting(row)};
        figure.cells.push_back(group.cell);
        figure.hottest = std::max(figure.hottest, group.cell.value.value_or(0));
    }
    if (sweep.summary == Summary::chance) figure.hottest = 100;
}

// "Sent to clients", without "(bytes)".
std::string without_unit(const std::string& label) {
    return label.substr(0, label.find(" ("));
}

void add_captions(Figure& figure, const Sweep& sweep, const Scenario& lesson) {
    const std::string& metric = sweep.metrics.front().label;
    std::vector<std::string> paths;
    std::string against;
    for (const Variation& variation : sweep.varied) {
        const Setting setting = *find_setting(sweep.base, variation.path);
        const std::string title = without_unit(setting.title());
        add_to_list(
            against,
            title.starts_with(setting.group) ? title : lowercase(title.substr(0, 1)) + title.substr(1),
            " and ");
        paths.push_back(variation.path);
    }
    figure.title =
        sweep.title.empty() ? fmt::format("{} against {}", without_unit(metric), against) : sweep.title;
    if (sweep.summary == Summary::chance) {
        figure.subtitle = fmt::format("{}: share of runs with any", without_unit(metric));
    } else {
        figure.subtitle =
            sweep.seeds == 1
                ? metric
                : fmt::format("{}, {} of {} seeds", metric,
                              summary_names.at(static_cast<std::size_t>(sweep.summary)), sweep.seeds);
    }
    const Seed seed = sweep.base.seed;
    figure.footer =
        fmt::format("Simulated in RepLab · {} · {} a run · {}", set_up_of(sweep.base, lesson, paths),
                    quantity_text(duration_field, seconds(sweep.base.duration)),
                    sweep.seeds == 1 ? fmt::format("seed {}", seed)
                                     : fmt::format("seeds {} to {}", seed, seed + sweep.seeds - 1));
}

}  // namespace

Figure figure_of(const Sweep& sweep, const SweepResults& results, const Scenario& lesson) {
    std::vector<Group> groups(sweep.run_count() / sweep.seeds);
    for (int index = 0; index < size_of(groups); ++index)
        groups[index] = group_from(sweep, results, index * sweep.seeds);
    Figure figure;
    add_captions(figure, sweep, lesson);
    if (const auto missing = std::ranges::count_if(results, &Readings::empty); missing > 0)
        figure.footer +=
            fmt::format(" · unfinished: {} of {} runs", sweep.run_count() - missing, sweep.run_count());
    if (std::ranges::any_of(groups, [](const Group& group) { return group.cell.never > 0; }))
        figure.subtitle = fmt::format("{}, {} of the runs that had one", sweep.metrics.front().label,
                                      summary_names.at(static_cast<std::size_t>(sweep.summary)));
    const Setting first = *find_setting(sweep.base, sweep.varied[0].path);
    if (sweep.varied.size() == 2) {
        plot_heat(figure, sweep, first, std::move(groups));
    } else if (first.field->unit <= Unit::choice) {
        plot_bars(figure, sweep, first, std::move(groups));
    } else {
        plot_line(figure, sweep, first, std::move(groups));
    }
    return figure;
}

}  // namespace replab
