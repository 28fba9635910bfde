#include "sim/scenario/script.h"

#include <algorithm>
#include <array>

namespace replab {
namespace {

constexpr double day = 86'400;

constexpr std::array rule_rows{
    row<&Rule::enabled>({.key = "enabled", .label = "Enabled", .help = "Whether the rule runs."}),
};

constexpr std::array at_rule_rows{
    row<&Rule::at>(
        {.key = "at", .label = "At", .unit = Unit::time, .max = day, .help = "When the rule runs."}),
};

constexpr std::array every_rule_rows{
    row<&Rule::every>({.key = "every",
                       .label = "Every",
                       .unit = Unit::time,
                       .min = 0.001,
                       .max = day,
                       .zero_means = "frame",
                       .help = "The time between runs of the rule."}),
    Row<Rule>{{.key = "from",
               .label = "From",
               .unit = Unit::time,
               .max = day,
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

constexpr std::array event_rows{
    row<&Event::enabled>({.key = "enabled", .label = "Enabled", .help = "Whether the event happens."}),
    row<&Event::at>(
        {.key = "at", .label = "At", .unit = Unit::time, .max = day, .help = "When the event happens."}),
    row<&Event::outage>({.key = "outage",
                         .label = "Outage",
                         .unit = Unit::time,
                         .max = day,
                         .zero_means = "off",
                         .help = "Every packet is lost, both ways, for this long."}),
    row<&Event::hitch>({.key = "hitch",
                        .label = "Hitch",
                        .unit = Unit::time,
                        .max = day,
                        .zero_means = "off",
                        .help = "The machine runs no frame for this long."}),
};

}  // namespace

bool Rule::has_call() const {
    return std::ranges::find(actions, Action::Kind::call, &Action::kind) != actions.end();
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

Table<Rule> call_rule_table() {
    return call_rule_rows;
}

Table<Event> event_table() {
    return event_rows;
}

}  // namespace replab
