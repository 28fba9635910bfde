#include "sim/figures/caption.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/base/text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr Time one_drag = 1500ms;

// "3 % loss", or "2 % loss down, 1 % up"
std::string loss_text(const NetSettings& net) {
    const std::string down = number_text(100 * net.down.loss) + " % loss";
    return net.down.loss == net.up.loss
               ? down
               : fmt::format("{} down, {} % up", down, number_text(100 * net.up.loss));
}

}  // namespace

std::string phrase(const Setting& setting, double value) {
    const Field& field = *setting.field;
    if (field.key == "reliable") return setting.group + (value != 0 ? " reliable" : " unreliable");
    const std::string title = setting.path == "net.latency" ? "Latency" : setting.title();
    if (field.unit == Unit::toggle) return title + (value != 0 ? " on" : " off");
    if (setting.path == "engine.rules") return std::string{label_of(from_setting<RuleSet>(value))};
    return title + " " + quantity_text(field, value);
}

std::vector<Figure::Marker> markers_of(const Run& run, Time from, Time to) {
    std::vector<Figure::Marker> markers;
    for (const Incident& kick : run.incidents()) {
        if (!kick.kick || kick.time < from || kick.time > to) continue;
        markers.push_back({Figure::Marker::Kind::kick, seconds(kick.time),
                           fmt::format("Client {}", client_number(kick.client))});
    }

    for (const LogLine& line : run.world().trace().log.lines()) {
        if (line.topic != Topic::trouble || line.time < from || line.time > to) continue;
        markers.push_back({Figure::Marker::Kind::change, seconds(line.time),
                           line.message.substr(0, line.message.size() - 1)});
    }
    const Assignment* later = nullptr;
    Time later_time{};
    for (auto input = run.inputs().rbegin(); input != run.inputs().rend() && input->time >= from; ++input) {
        const auto* assignment = std::get_if<Assignment>(&input->change);
        if (assignment == nullptr) continue;
        const bool same_drag =
            later != nullptr && later->path == assignment->path && later_time - input->time < one_drag;
        later = assignment;
        later_time = input->time;
        if (same_drag || input->time > to) continue;
        markers.push_back({Figure::Marker::Kind::change, seconds(input->time),
                           phrase(*find_setting(run.start(), assignment->path), assignment->value)});
    }
    std::ranges::stable_sort(markers, {}, &Figure::Marker::time);
    return markers;
}

std::string headline_of(const Scenario& scenario) {
    return set_up_of(scenario, scenario, {});
}

std::string set_up_of(const Scenario& start, const Scenario& lesson, std::span<const std::string> left_out) {
    const int players = start.game.players;
    std::vector<std::pair<std::string, std::string>> parts{
        {"engine.rules", rules_label(start.engine)},
        {"players", fmt::format("{} player{}", players, players == 1 ? "" : "s")},
        {"net.latency", number_text(1000 * seconds(start.net.latency())) + " ms round trip"},
        {"net.loss", loss_text(start.net)}};
    for (const Assignment& change : differences(lesson, start)) {
        if (change.path == "net.down.loss" || change.path == "net.up.loss") continue;
        if (std::ranges::none_of(parts, [&](const auto& part) { return part.first == change.path; }))
            parts.emplace_back(change.path, phrase(*find_setting(start, change.path), change.value));
    }
    std::string text;
    for (const auto& [path, words] : parts) {
        if (std::ranges::find(left_out, path) == left_out.end()) add_to_list(text, words, " · ");
    }
    return text;
}

std::string footer_of(const Run& run, const Scenario& lesson) {
    const bool changed_live = std::ranges::any_of(
        run.inputs(), [](const Input& input) { return std::holds_alternative<Assignment>(input.change); });
    const bool stages_losses = std::ranges::any_of(
        run.start().events, [](const Event& event) { return event.enabled && (event.drop || event.lose); });
    return fmt::format("Simulated in RepLab · {}{}{} · seed {}", changed_live ? "At the start: " : "",
                       set_up_of(run.start(), lesson, {}),
                       stages_losses ? " · some packets dropped on purpose" : "", run.start().seed);
}

std::string_view label_of(RuleSet rules) {
    constexpr std::array<std::string_view, 3> labels{"Textbook rules", "UE4 rules", "UE5 rules"};
    return labels.at(static_cast<std::size_t>(rules));
}

std::string rules_label(const EngineSettings& engine) {
    Scenario stock;
    assign(stock, Assignment{"engine.rules", to_setting(engine.rules)});
    const bool modified = std::ranges::any_of(rule_set_table(), [&](const Row<EngineSettings>& row) {
        return row.get(engine) != row.get(stock.engine);
    });
    return std::string{label_of(engine.rules)} + (modified ? ", modified" : "");
}

}  // namespace replab
