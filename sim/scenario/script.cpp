#include "sim/scenario/script.h"

#include <algorithm>
#include <array>

#include "sim/scenario/declarations.h"

namespace replab {
namespace {

constexpr std::array rule_rows{
    row<&Rule::enabled>({.key = "enabled", .label = "Enabled", .help = "Whether the rule runs."}),
};

constexpr std::array at_rule_rows{
    row<&Rule::at>({.key = "at",
                    .label = "At",
                    .unit = Unit::time,
                    .max = longest_run_s,
                    .help = "When the rule runs."}),
};

constexpr std::array every_rule_rows{
    row<&Rule::every>({.key = "every",
                       .label = "Every",
                       .unit = Unit::time,
                       .min = 0.001,
                       .max = longest_run_s,
                       .zero_means = "frame",
                       .help = "The time between runs of the rule."}),
    Row<Rule>{{.key = "from",
               .label = "From",
               .unit = Unit::time,
               .max = longest_run_s,
               .help = "The rule's first run; one interval in, unless it is set."},
              [](const Rule& rule) { return seconds(rule.from.value_or(rule.every)); },
              [](Rule& rule, double time) { rule.from = from_seconds(time); }},
    row<&Rule::count>({.key = "count",
                       .label = "Runs",
                       .unit = Unit::count,
                       .max = 1e6,
                       .zero_means = "unlimited",
                       .help = "How many times the rule runs."}),
};

constexpr std::array on_rule_rows{
    row<&Rule::after>({.key = "after",
                       .label = "Delay",
                       .unit = Unit::time,
                       .max = 600,
                       .help = "How long after its trigger the rule runs.",
                       .unreal_name = "FTimerManager::SetTimer"}),
};

double times_of(const Rule& rule) {
    const auto call = std::ranges::find(rule.actions, Action::Kind::call, &Action::kind);
    return call == rule.actions.end() ? 0 : call->times;
}

void set_times(Rule& rule, double times) {
    for (Action& action : rule.actions) {
        if (action.kind == Action::Kind::call) action.times = from_setting<int>(times);
    }
}

constexpr std::array call_rule_rows{
    Row<Rule>{{.key = "times",
               .label = "Calls at once",
               .unit = Unit::count,
               .max = 10'000,
               .help = "How many times each of the rule's calls is made in one run."},
              times_of,
              set_times},
};

constexpr std::array<std::string_view, 4> pacing_names{"none", "buffer", "frame", "both"};

constexpr std::array pacing_rule_rows{
    row<&Rule::pacing>({.key = "pacing",
                        .label = "Pacing",
                        .unit = Unit::choice,
                        .choices = pacing_names,
                        .help = "Its calls are made all at once, while the reliable buffer is under half "
                                "full, so many a frame, or both.",
                        .unreal_name = "UChannel::NumOutRec",
                        .confidence = Confidence::reported}),
    row<&Rule::per_frame>(
        {.key = "per_frame",
         .label = "Calls a frame",
         .unit = Unit::count,
         .min = 1,
         .max = 1000,
         .help = "How many calls are made in each frame, when they are paced by the frame."}),
};

constexpr std::array cue_rule_rows{
    row<&Rule::scope>({.key = "scope",
                       .label = "Send scope",
                       .help = "Raises the rule's cues inside a send context.",
                       .unreal_name = "FScopedGameplayCueSendContext",
                       .confidence = Confidence::documented}),
};

double size_of_vector(const Vec3& vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
}

bool is_setting_a_vector(const Action& action) {
    return action.kind == Action::Kind::set && action.value.vector != Vec3{};
}

constexpr std::array vector_rule_rows{
    Row<Rule>{{.key = "length",
               .label = "Length",
               .unit = Unit::distance,
               .max = 1e7,
               .help = "Stretches the vectors that the rule sets to this length."},
              [](const Rule& rule) {
                  return rule.length.value_or(
                      size_of_vector(std::ranges::find_if(rule.actions, is_setting_a_vector)->value.vector));
              },
              [](Rule& rule, double length) { rule.length = length; }},
};

constexpr std::array population_rule_rows{
    row<&Rule::pick>({.key = "pick",
                      .label = "Actors a run",
                      .unit = Unit::count,
                      .max = max_actors,
                      .zero_means = "all",
                      .help = "Each run acts on this many of a population, drawn at random."}),
};

constexpr std::array event_rows{
    row<&Event::enabled>({.key = "enabled", .label = "Enabled", .help = "Whether the event happens."}),
    row<&Event::at>({.key = "at",
                     .label = "At",
                     .unit = Unit::time,
                     .max = longest_run_s,
                     .help = "When the event happens."}),
    row<&Event::every>({.key = "every",
                        .label = "Every",
                        .unit = Unit::time,
                        .min = 0.01,
                        .max = longest_run_s,
                        .zero_means = "once",
                        .help = "The time until it happens again."}),
    row<&Event::outage>({.key = "outage",
                         .label = "Outage",
                         .unit = Unit::time,
                         .max = longest_run_s,
                         .zero_means = "off",
                         .help = "Every packet is lost, both ways, for this long."}),
    row<&Event::spike>({.key = "spike",
                        .label = "Lag spike",
                        .unit = Unit::time,
                        .max = longest_run_s,
                        .zero_means = "off",
                        .help = "Packets take 400 ms longer, both ways, for this long."}),
    row<&Event::hitch>({.key = "hitch",
                        .label = "Hitch",
                        .unit = Unit::time,
                        .max = longest_run_s,
                        .zero_means = "off",
                        .help = "The machine runs no frame for this long."}),
};

}  // namespace

bool Rule::has(Action::Kind kind) const {
    return std::ranges::find(actions, kind, &Action::kind) != actions.end();
}

bool Rule::writes(PropertyId property) const {
    return std::ranges::any_of(actions, [&](const Action& action) { return action.writes(property); });
}

bool Rule::sets_vector() const {
    return std::ranges::any_of(actions, is_setting_a_vector);
}

Value Rule::value_of(const Action& action) const {
    if (!length || !is_setting_a_vector(action)) return action.value;
    const Vec3& vector = action.value.vector;
    const double stretch = *length / size_of_vector(vector);
    return {.vector = {vector.x * stretch, vector.y * stretch, vector.z * stretch}};
}

bool Rule::flushes(ClassId actor) const {
    return std::ranges::any_of(actions, [&](const Action& action) {
        return (action.kind == Action::Kind::flush || action.kind == Action::Kind::force_net_update) &&
               action.target == actor;
    });
}

Time Event::next_from(Time time) const {
    if (!enabled || (at < time && every == 0s)) return never;
    return at >= time ? at : at + (time - at + every - 1us) / every * every;
}

Table<Rule> rule_table() {
    return rule_rows;
}

Table<Rule> at_rule_table() {
    return at_rule_rows;
}

Table<Rule> every_rule_table() {
    return every_rule_rows;
}

Table<Rule> on_rule_table() {
    return on_rule_rows;
}

Table<Rule> call_rule_table() {
    return call_rule_rows;
}

Table<Rule> pacing_rule_table() {
    return pacing_rule_rows;
}

Table<Rule> cue_rule_table() {
    return cue_rule_rows;
}
Table<Rule> vector_rule_table() {
    return vector_rule_rows;
}
Table<Rule> population_rule_table() {
    return population_rule_rows;
}

Table<Event> event_table() {
    return event_rows;
}

}  // namespace replab
