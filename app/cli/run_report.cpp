#include "app/cli/run_report.h"

#include <fmt/core.h>

#include <map>

#include "sim/explain/explain.h"
#include "sim/explain/trial.h"
#include "sim/figures/budget_verdict.h"
#include "sim/figures/caption.h"
#include "sim/figures/profile.h"
#include "sim/lesson/saved_run.h"
#include "sim/scenario/quantity.h"

namespace replab::cli {
namespace {

constexpr int incidents_printed = 12;

void print_calls(const Scenario& scenario, const Counters& totals) {
    fmt::print("\n{:<28}{:>10}{:>11}{:>12}   {}\n", "RPC", "Called", "Ran", "Mean delay", "Otherwise");
    for (RpcId id = 0; id < size_of(scenario.rpcs); ++id) {
        const RpcCounters& rpc = totals.rpcs[id];
        if (rpc.called == 0) continue;
        const Count ran = rpc.of(Fate::executed);
        const std::string delay = ran > 0 ? fmt::format("{} ms", rpc.delay_total / ran / 1ms) : "-";
        fmt::print("{:<28}{:>10}{:>11}{:>12}   {}\n", scenario.rpcs[id].name, count_text(rpc.called),
                   count_text(ran), delay, other_fates(rpc));
    }
}

void print_properties(const Scenario& scenario, const Counters& totals) {
    fmt::print("\n{:<28}{:>10}{:>11}{:>12}   {}\n", "Property", "Changes", "Received", "OnReps", "Stalest");
    for (PropertyId id = 0; id < size_of(scenario.properties); ++id) {
        const PropertyCounters& property = totals.properties[id];
        if (property.changes == 0 || scenario.properties[id].is_engines) continue;
        fmt::print("{:<28}{:>10}{:>11}{:>12}   {} ms\n", scenario.properties[id].name,
                   count_text(property.changes), count_text(property.received), count_text(property.notifies),
                   property.stale_max / 1ms);
    }
}

void print_code(const Scenario& scenario, const Counters& totals, const Prints& prints) {
    constexpr int most_printed = 40;
    if (!scenario.program) return;
    std::string effects;
    for (int id = 0; id < size_of(totals.effects); ++id) {
        if (totals.effects[id] > 0)
            add_to_list(effects,
                        fmt::format("{} {}", scenario.program->effects[id], count_text(totals.effects[id])));
    }
    fmt::print("\nCrashes           {}\nFailed ensures    {}\nEffects           {}\n", totals.crashes,
               count_text(totals.ensures), effects.empty() ? "none" : effects);
    if (prints.size() > 0) fmt::print("\n");
    for (int at = 0; at < std::min(prints.size(), most_printed); ++at) {
        const Print& print = prints[at];
        fmt::print(
            "{:>9}  {:<10}  {}\n", moment_text(print.time),
            print.machine == nobody ? "server" : fmt::format("client {}", client_number(print.machine)),
            print.text);
    }
    if (prints.size() > most_printed)
        fmt::print("and {} more prints; --json has them\n", count_text(prints.size() - most_printed));
}

void print_incidents(const Trace& trace) {
    const std::vector<LogLine> incidents = incidents_of(trace);
    if (!incidents.empty()) fmt::print("\n");
    for (int index = 0; index < std::min(size_of(incidents), incidents_printed); ++index) {
        const LogLine& line = incidents[index];
        const std::string who =
            line.client == nobody ? "server" : fmt::format("client {}", client_number(line.client));
        fmt::print("{:>9}  {:<10}  {}\n", moment_text(line.time), who, line.text());
    }
    if (size_of(incidents) > incidents_printed)
        fmt::print("and {} more; --json has them\n", size_of(incidents) - incidents_printed);
}

}  // namespace

void print_summary(const Lesson& lesson, const World& world) {
    const Scenario& scenario = world.scenario();
    const Counters totals = world.trace().totals();
    const auto per_client = [&](Count bytes) {
        return number_text(
            to_setting(bytes) / 1000 / std::max(1e-6, seconds(world.now())) / scenario.game.players, 1);
    };
    fmt::print("{}\n{} · {} · seed {} · digest {}\n\n", lesson.title, headline_of(scenario),
               quantity_text(duration_field, seconds(world.now())), scenario.seed, digest_text(world));
    fmt::print("{}\n", budget_verdict_of(world).text());

    const std::size_t kicks = world.trace().kicks().size();
    fmt::print(
        "Disconnects       {}\n",
        kicks == 0 ? "none" : fmt::format("{}, the first at {}", kicks, moment_text(totals.first_kick)));
    fmt::print("Reliable buffer   at most {} of {} slots\n", totals.reliable_peak,
               scenario.engine.reliable_buffer);
    fmt::print("Per client        {} kB/s down, {} kB/s up\n", per_client(totals.bytes_down),
               per_client(totals.bytes_up));
    fmt::print("Packets           {} sent, {} lost\n", count_text(totals.packets_sent),
               count_text(totals.packets_lost));
    fmt::print("Corrections       {}, {} cm in all\n", totals.corrections,
               number_text(totals.correction_total, 0));
    print_calls(scenario, totals);
    print_properties(scenario, totals);
    fmt::print("\nRan and Received count each receiver. 'replab list --metrics' explains the other words.\n");
    print_code(scenario, totals, world.trace().prints());
    print_incidents(world.trace());
}

void print_explanations(const Run& run) {
    const std::vector<Incident>& incidents = run.incidents();
    RemedyTrials trials = RemedyTrials::from_the_start(run);
    const auto sort_of = [](const Incident& incident) {
        return std::tuple{incident.kind, incident.subject, incident.fate,
                          incident.causes.empty() ? Reason::none : incident.causes.back().reason};
    };
    std::map<std::tuple<Incident::Kind, int, Fate, Reason>, int> counts;
    for (const Incident& incident : incidents) ++counts[sort_of(incident)];
    if (incidents.empty()) fmt::print("\nNothing went wrong, so there is nothing to explain.\n");
    for (const Incident& incident : incidents) {
        const int alike = incident.kick ? 1 : std::exchange(counts[sort_of(incident)], 0);
        if (alike == 0) continue;
        const Explanation told = explain(incident);
        fmt::print("\n{}", told.text(trials.cures_for(incident, told)));
        if (alike > 1)
            fmt::print(
                "{:>10}  {} more like it, counted at most once a second for each client; --json has them\n",
                "And", alike - 1);
    }
}

std::vector<LogLine> incidents_of(const Trace& trace) {
    std::vector<LogLine> incidents;
    for (const Kick& kick : trace.kicks())
        incidents.push_back(
            {0, kick.time, Topic::kick, kick.client, kick.log_line, name_of(kick.reason).log_heading});
    for (const LogLine& line : trace.log.lines()) {
        if (line.topic != Topic::kick && name_of(line.topic).warning) incidents.push_back(line);
    }
    std::ranges::stable_sort(incidents, {}, &LogLine::time);
    return incidents;
}

}  // namespace replab::cli
