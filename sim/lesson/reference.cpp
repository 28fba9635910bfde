#include "sim/lesson/reference.h"

#include <fmt/format.h>

#include <set>

#include "sim/figures/charts.h"
#include "sim/lesson/lesson.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

// One declaration of each kind, so that every pattern of path and metric appears.
constexpr std::string_view specimens = R"(
format = 1
title = "Specimens"
actor = [{ name = "NAME" }]
rpc = [{ name = "NAME", actor = "NAME", kind = "NetMulticast", params = ["FVector"] }]
property = [{ name = "NAME", actor = "NAME" }, { name = "Place", actor = "NAME", type = "FVector" }]
cue = [{ name = "NAME", actor = "NAME" }]
rule = [{ name = "NAME", at = 0, do = [{ call = "NAME" }, { cue = "NAME" }, { set = "Place", to = [100, 0] }] },
        { name = "NAME_", every = "frame", do = [] }, { name = "NAME__", on = "join", do = [] }]
event = [{ name = "NAME", at = 0, hitch = 0 }]
)";

// False for the paths and metrics of one built-in declaration, which the NAME patterns cover.
bool is_pattern(const std::string& name) {
    for (const std::string_view kind : {"rpc.", "property.", "actor."}) {
        if (name.starts_with(kind)) return name.find(".NAME.") != std::string::npos;
    }
    return true;
}

std::string settings_table(const Scenario& scenario, const std::vector<Setting>& settings) {
    std::string text = "| Path | Default | Range | Meaning | In Unreal |\n| --- | --- | --- | --- | --- |\n";
    std::set<std::string> seen;
    for (const Setting& setting : settings) {
        std::string path = setting.path;
        while (path.starts_with("rule.NAME_")) path.erase(9, 1);
        if (path.starts_with("client.")) path.replace(7, 1, "N");
        const bool is_repeat = path.starts_with("net.up.") || path.starts_with("client.N.net.") ||
                               (path.starts_with("net.down.") && !path.ends_with("delay"));
        if (!is_pattern(path) || is_repeat || !seen.insert(path).second) continue;
        const Field& field = *setting.field;
        const std::string_view letter = mark_of(field.confidence).letter;
        const bool is_declared = field.key == "kind" || field.key == "vector" || field.key == "length" ||
                                 field.key == "at" || path == "rule.NAME.every";
        text += fmt::format("| `{}` | {} | {} | {}{} | {} |\n", path,
                            is_declared ? "as declared" : quantity_text(field, setting.get(scenario)),
                            range_text(field), field.help, letter.empty() ? "" : fmt::format(" ({})", letter),
                            field.unreal_name.empty() ? "" : fmt::format("`{}`", field.unreal_name));
    }
    return text;
}

std::string builtins_table() {
    const Scenario game;
    std::string text = "| Name | On | Is |\n| --- | --- | --- |\n";
    for (const RpcDecl& rpc : game.rpcs)
        text += fmt::format("| `rpc.{}` | {} | {}, {} |\n", rpc.name, game.actors[rpc.actor].name,
                            name_of(rpc.kind), rpc.reliable ? "reliable" : "unreliable");
    for (const PropertyDecl& property : game.properties)
        text += fmt::format("| `property.{}` | {} | {} |\n", property.name, game.actors[property.actor].name,
                            name_of(property.type));
    return text;
}

}  // namespace

std::string reference_text() {
    const Scenario scenario = read_lesson(specimens, "")->scenario;
    std::vector<Setting> settings = settings_of(scenario);
    for (Setting& setting : settings_of_client(0)) settings.push_back(std::move(setting));

    std::string text =
        "# Reference\n\nWritten by `replab list --reference`; a test fails if it differs.\n\n## Settings\n\n"
        "NAME is a lesson's declaration or a [built-in one](#built-in-declarations). `net.up.*` and "
        "`net.down.*` set one\n"
        "direction, and `client.N.net.*` one client. D, R and A are the [confidence marks](model.md).\n\n" +
        settings_table(scenario, settings);
    text +=
        "\n## Metrics\n\n`client.N.` before a name gives one client's part.\n\n| Name | Meaning |\n| --- | "
        "--- |\n";
    for (const Metric& metric : metrics_of(scenario)) {
        if (is_pattern(metric.name) && !metric.name.starts_with("rule.NAME_"))
            text += fmt::format("| `{}` | {} |\n", metric.name, metric.meaning);
    }
    text += "\n## Charts\n\n| Name | Shows |\n| --- | --- |\n";
    for (const Chart& chart : all_charts()) text += fmt::format("| `{}` | {} |\n", chart.name, chart.title);
    return text + "\n## Built-in declarations\n\n" + builtins_table();
}

}  // namespace replab
