#include "sim/lesson/sections.h"
#include "sim/scenario/catalog.h"

namespace replab {
namespace {

constexpr int max_sweeps = 20;

Sweep read_sweep(TableReader table, const Lesson& lesson) {
    Sweep sweep{.name = read_new_name(table, table.require("name"), lesson.sweeps),
                .title = table.text("title"),
                .base = lesson.scenario};
    assign(sweep.base, read_assignments(table, "set", lesson.scenario));
    if (const std::optional<double> duration = table.quantity(duration_field))
        sweep.base.duration = from_seconds(*duration);
    sweep.seeds = from_setting<int>(table.quantity(sweep_seeds_field).value_or(sweep.seeds));
    sweep.summary = from_setting<Summary>(table.quantity(summary_field).value_or(0));

    table.require("vary");
    for (const Node& node : table.list("vary", 2)) {
        if (auto variation = table.checked(node, parse_variation(sweep.base, table.text_of(node))))
            sweep.varied.push_back(std::move(*variation));
    }
    table.require("metric");
    for (const Node& node : table.list("metric", max_sweep_values)) {
        if (auto metric = table.checked(node, find_metric(sweep.base, table.text_of(node))))
            sweep.metrics.push_back(std::move(*metric));
    }
    if (const std::optional<std::string> flaw = sweep.flaw(); flaw && table.error_count() == 0)
        table.fail(table.node(), *flaw);
    table.finish();
    return sweep;
}

}  // namespace

void read_sweeps(TableReader& file, Lesson& lesson) {
    for (const Node& node : file.list("sweep", max_sweeps)) {
        const std::size_t forgiven = file.mistakes().forgiven.size();
        Sweep sweep = read_sweep(file.nested(node, "a [[sweep]]"), lesson);
        if (file.mistakes().forgiven.size() == forgiven) lesson.sweeps.push_back(std::move(sweep));
    }
}

}  // namespace replab
