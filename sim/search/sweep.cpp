#include "sim/search/sweep.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sim/base/text.h"
#include "sim/figures/caption.h"
#include "sim/figures/figure.h"
#include "sim/run/run.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

Diagnostic too_many_values() {
    return {fmt::format("there are over {} values; use fewer, or a larger step", max_sweep_values)};
}

// FROM..TO, or FROM..TO:STEP.
Result<std::vector<double>> parse_range(const Field& field, std::string_view text) {
    const std::size_t dots = text.find("..");
    const std::size_t colon = std::min(text.find(':', dots), text.size());
    if (colon == text.size() && field.unit != Unit::count)
        return Diagnostic{in_quotes(text) + " needs a step; write FROM..TO:STEP, as in 0..400ms:50ms"};
    const Field step_field{.key = "", .label = "", .unit = field.unit, .max = field.max};
    const Result<double> from = parse_quantity(field, text.substr(0, dots));
    const Result<double> to = parse_quantity(field, text.substr(dots + 2, colon - dots - 2));
    const Result<double> step =
        colon == text.size() ? 1.0 : parse_quantity(step_field, text.substr(colon + 1));
    for (const Result<double>* part : {&from, &to, &step}) {
        if (!*part) return part->errors();
    }
    if (*to < *from || *step <= 0)
        return Diagnostic{in_quotes(text) + " must go upward, in steps above zero"};
    const double steps = std::floor((*to - *from) / *step + 1e-9);
    if (steps >= max_sweep_values) return too_many_values();
    std::vector<double> values;
    for (int index = 0; index <= steps; ++index) {
        // Through its spelling, so that it is the very number that --set would give.
        const Result<double> value = parse_quantity(field, quantity_text(field, *from + index * *step));
        if (!value) return value.errors();
        values.push_back(*value);
    }
    return values;
}

Result<std::vector<double>> parse_values(const Field& field, std::string_view text) {
    std::vector<double> values;
    for (const std::string_view part : split_at(text, ',')) {
        if (part.empty())
            return Diagnostic{"a value is missing; write them with commas between, as in 2,4,8"};
        if (field.unit > Unit::choice && part.find("..") != std::string_view::npos) {
            const Result<std::vector<double>> range = parse_range(field, part);
            if (!range) return range.errors();
            values.insert(values.end(), range->begin(), range->end());
        } else if (const Result<double> value = parse_quantity(field, part)) {
            values.push_back(*value);
        } else {
            return value.errors();
        }
        if (size_of(values) > max_sweep_values) return too_many_values();
    }
    for (const double value : values) {
        if (std::ranges::count(values, value) > 1)
            return Diagnostic{in_quotes(quantity_text(field, value)) + " is there twice; keep one"};
    }
    return values;
}

}  // namespace

int Sweep::run_count() const {
    int runs = seeds;
    for (const Variation& variation : varied) runs *= size_of(variation.values);
    return runs;
}

std::array<int, 2> Sweep::cell_of(int run) const {
    const int rows = varied.size() > 1 ? size_of(varied[1].values) : 1;
    return {run / seeds / rows, run / seeds % rows};
}

Scenario Sweep::scenario_of(int run) const {
    Scenario scenario = base;
    for (int axis = 0; axis < size_of(varied); ++axis)
        assign(scenario, Assignment{varied[axis].path, varied[axis].values[cell_of(run).at(axis)]});
    scenario.seed += run % seeds;
    return scenario;
}

std::string Sweep::describe(int run) const {
    std::string text;
    for (int axis = 0; axis < size_of(varied); ++axis)
        text += phrase(*find_setting(base, varied[axis].path), varied[axis].values[cell_of(run).at(axis)]) +
                " · ";
    return text + fmt::format("seed {}", base.seed + run % seeds);
}

std::optional<std::string> Sweep::flaw() const {
    if (varied.empty() || varied.size() > 2)
        return fmt::format("a sweep varies one or two settings, not {}", varied.size());
    if (varied.size() == 2 && varied[0].path == varied[1].path)
        return varied[0].path + " is varied twice; choose another second setting";
    if (metrics.empty()) return "a sweep needs a metric; 'replab list --metrics' names them all";
    if (run_count() <= max_sweep_runs) return std::nullopt;
    return fmt::format("that is {} runs, and the limit is {}; use fewer values or seeds", run_count(),
                       max_sweep_runs);
}

Result<Variation> parse_variation(const Scenario& scenario, std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        return Diagnostic{in_quotes(text) + " has no values; write PATH=A,B,C, as in players=2,4,8"};
    const Result<Setting> setting = find_setting(scenario, trimmed(text.substr(0, equals)));
    if (!setting) return setting.errors();
    const Result<std::vector<double>> values = parse_values(*setting->field, text.substr(equals + 1));
    if (!values) return Diagnostic{fmt::format("{}: {}", setting->path, values.message())};
    return Variation{setting->path, *values};
}

std::string values_text(const Scenario& scenario, const Variation& variation) {
    const Field& field = *find_setting(scenario, variation.path)->field;
    std::string text;
    for (const double value : variation.values) add_to_list(text, flag_text(field, value), ",");
    return text;
}

Result<Readings> measure(const Sweep& sweep, int run, const std::function<bool()>& cancelled) {
    const Result<World> world = simulate(sweep.scenario_of(run), cancelled);
    if (!world) return world.errors();
    Readings readings(sweep.metrics.size());
    std::ranges::transform(sweep.metrics, readings.begin(),
                           [&](const Metric& metric) { return metric.in(world->trace()); });
    return readings;
}

std::string csv_of(const Sweep& sweep, const SweepResults& results) {
    std::string csv;
    std::vector<const Field*> fields;
    for (const Variation& variation : sweep.varied) {
        csv += csv_cell(variation.path) + ",";
        fields.push_back(find_setting(sweep.base, variation.path)->field);
    }
    csv += "seed";
    for (const Metric& metric : sweep.metrics) csv += "," + csv_cell(metric.name);
    for (int run = 0; run < size_of(results); ++run) {
        if (results[run].empty()) continue;
        csv += "\n";
        for (int axis = 0; axis < size_of(fields); ++axis) {
            const double value = sweep.varied[axis].values[sweep.cell_of(run).at(axis)];
            csv += (fields[axis]->unit <= Unit::choice ? quantity_text(*fields[axis], value)
                                                       : number_text(value)) +
                   ",";
        }
        csv += std::to_string(sweep.base.seed + run % sweep.seeds);
        for (const Reading& reading : results[run]) csv += "," + (reading ? number_text(*reading) : "");
    }
    return csv + "\n";
}

}  // namespace replab
