#include "sim/lesson/sections.h"
#include "sim/scenario/catalog.h"
#include "sim/study/charts.h"

namespace replab {
namespace {

constexpr int max_controls = 100;
constexpr int max_gauges = 7;
constexpr Field panel_field{.key = "panels", .label = "", .unit = Unit::choice, .choices = panel_names};
constexpr Field gauge_field{.key = "gauges", .label = "", .unit = Unit::choice, .choices = gauge_names};
constexpr Field watch_field{.key = "watch", .label = "", .unit = Unit::count, .min = 1, .max = max_players};

// Leaves `list` as it is where the key is absent.
template <class T, class Read>
void read_list(TableReader& owner, std::string_view key, int limit, std::vector<T>& list, Read read) {
    if (owner.find(key) != nullptr) list.clear();
    for (const Node& node : owner.list(key, limit)) {
        if (std::optional<T> element = read(node)) list.push_back(std::move(*element));
    }
}

std::optional<Gauge> read_gauge(TableReader& owner, const Node& node, const Scenario& scenario) {
    if (!node.text.starts_with("property."))
        return Gauge{from_setting<Gauge::Kind>(owner.quantity_of(node, gauge_field).value_or(0))};
    const std::optional<Cargo> cargo = read_cargo(owner, node, scenario);
    if (!cargo) return std::nullopt;
    if (cargo->declaration < builtin::property_count)
        owner.fail(node, "a gauge can show a [[property]] of the lesson's own, not " + in_quotes(node.text));
    return Gauge{Gauge::Kind::property, cargo->declaration};
}

}  // namespace

Staging read_staging(TableReader& owner, const Scenario& scenario, Staging inherited) {
    Staging staging = std::move(inherited);
    read_list(owner, "controls", max_controls, staging.controls, [&](const Node& node) {
        const auto setting = owner.checked(node, find_setting(scenario, owner.text_of(node)));
        return setting ? std::optional{setting->path} : std::nullopt;
    });
    read_list(owner, "charts", size_of(all_charts()), staging.charts, [&](const Node& node) {
        const auto chart = owner.checked(node, find_chart(owner.text_of(node)));
        return chart ? std::optional{std::string{(*chart)->name}} : std::nullopt;
    });
    if (staging.charts.empty()) {
        for (const Chart& chart : all_charts()) staging.charts.emplace_back(chart.name);
    }
    read_list(owner, "panels", size_of(panel_names), staging.panels, [&](const Node& node) {
        return std::optional{from_setting<Panel>(owner.quantity_of(node, panel_field).value_or(0))};
    });
    read_list(owner, "gauges", max_gauges, staging.gauges,
              [&](const Node& node) { return read_gauge(owner, node, scenario); });
    read_list(owner, "follow", max_controls, staging.follow,
              [&](const Node& node) { return read_cargo(owner, node, scenario); });

    const std::span<const Node> watched = owner.list("watch", 2);
    if (watched.size() == 1) owner.fail(watched[0], "'watch' needs two clients' numbers, as in [1, 4]");
    const auto client = [&](const Node& node) {
        return from_setting<int>(owner.quantity_of(node, watch_field).value_or(1)) - 1;
    };
    if (watched.size() == 2) staging.watch = {client(watched[0]), client(watched[1])};
    constexpr Field wire_field{.key = "wire", .label = "", .unit = Unit::count, .min = 1, .max = 2};
    staging.follow_client =
        from_setting<int>(owner.quantity(wire_field).value_or(staging.follow_client + 1)) - 1;
    staging.speed = owner.quantity(speed_field).value_or(staging.speed);
    staging.pause_on_incident = owner.quantity({.key = "pause_on_incident", .label = ""})
                                    .value_or(staging.pause_on_incident ? 1 : 0) != 0;
    return staging;
}

}  // namespace replab
