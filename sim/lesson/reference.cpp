#include "sim/lesson/reference.h"

#include <fmt/format.h>

#include <set>

#include "sim/figures/charts.h"
#include "sim/lesson/lesson.h"
#include "sim/runtime/library/engine_library.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

// One declaration of each kind, so that every pattern of path and metric appears.
constexpr std::string_view specimens = R"(
format = 1
title = "Specimens"
actor = [{ name = "NAME", class = "AActor" }]
rpc = [{ name = "NAME", actor = "NAME", kind = "NetMulticast", params = ["FVector"] }]
property = [{ name = "NAME", actor = "NAME" }, { name = "Place", actor = "NAME", type = "FVector" }]
cue = [{ name = "NAME", actor = "NAME" }]
rule = [{ name = "NAME", at = 0, do = [{ call = "NAME" }, { cue = "NAME" }, { set = "Place", to = [100, 0] }] },
        { name = "NAME_", every = "frame", do = [] }, { name = "NAME__", on = "join", do = [{ run = "NAME();" }] }]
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
    Scenario scenario = read_lesson(specimens, "")->scenario;
    for (PropertyDecl& property : scenario.properties) {
        if (property.is_engines || property.name.ends_with(".ReplicatedMovement")) property.name.clear();
    }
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

std::string functions_text() {
    const code::Library& library = code::engine_library();
    std::string text =
        "# Engine functions\n\nWritten by `replab list --functions`; a test fails if it differs.\n\n"
        "These are the functions of Unreal that [a lesson's code](language.md) can call or override. D, R "
        "and A are the\n"
        "[confidence marks](model.md). `T` is an array's element, a template's argument, or the type of the "
        "numbers given. An `FWord`\n"
        "argument is accepted and ignored, an `FMethod` is `&AClass::Function`, and an `FPredicate` is a "
        "lambda.\n";
    std::vector<std::string_view> owners;
    for (const code::EngineFunction& row : library.rows) {
        if (std::ranges::count(owners, row.owner) == 0) owners.push_back(row.owner);
    }
    for (const std::string_view owner : owners) {
        std::string rows;
        std::vector<std::string> others;
        std::set<std::string> named;
        for (const bool has_help : {true, false}) {
            for (int at = 0; at < size_of(library.rows); ++at) {
                const code::EngineFunction& row = library.rows[at];
                const std::string& name = library.declarations.functions[at].name;
                if (row.owner != owner || row.help.empty() == has_help || row.mark.empty()) continue;
                if (has_help) rows += fmt::format("| `{}` | {} ({}) |\n", row.signature, row.help, row.mark);
                if (named.insert(name).second && !has_help && !name.starts_with("operator"))
                    others.push_back("`" + name + "`");
            }
        }
        text += fmt::format("\n## {}\n", owner.empty() ? "Anywhere" : owner);
        if (!rows.empty()) text += "\n| Function | What it does |\n| --- | --- |\n" + rows;
        if (!others.empty())
            text += fmt::format("\nIt {}has {}.\n", rows.empty() ? "" : "also ", fmt::join(others, ", "));
    }
    return text;
}

}  // namespace replab
