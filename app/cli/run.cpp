#include "sim/run/run.h"

#include <fmt/core.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QVariantMap>

#include <map>
#include "app/cli/flags.h"
#include "app/files/lesson_library.h"
#include "app/look/glyphs.h"
#include "sim/base/text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"
#include "sim/study/caption.h"
#include "sim/study/explain.h"
#include "sim/study/profile.h"

namespace replab::cli {
namespace {

constexpr int incidents_printed = 12;

// Every kick, and the warnings that the log still holds.
std::vector<LogLine> incidents_of(const Trace& trace) {
    std::vector<LogLine> incidents;
    for (const Kick& kick : trace.kicks())
        incidents.push_back({0, kick.time, Topic::kick, kick.client, kick.log_line});
    for (const LogLine& line : trace.log.lines()) {
        if (line.topic != Topic::kick && name_of(line.topic).warning) incidents.push_back(line);
    }
    std::ranges::stable_sort(incidents, {}, &LogLine::time);
    return incidents;
}

QJsonObject settings_json(const Scenario& scenario) {
    QVariantMap values;
    const auto add = [&](const std::vector<Setting>& settings) {
        for (const Setting& setting : settings) {
            const double value = setting.get(scenario);
            QVariant& shown = values[qt_text(setting.path)] = value;
            if (setting.field->unit == Unit::toggle) shown = value != 0;
            if (setting.field->unit == Unit::choice) shown = qt_text(quantity_text(*setting.field, value));
        }
    };
    add(settings_of(scenario));
    for (ClientId client = 0; client < scenario.game.players; ++client) add(settings_of_client(client));
    return QJsonObject::fromVariantMap(values);
}

QJsonObject metrics_json(const World& world) {
    const std::vector<Metric> metrics = metrics_of(world.scenario());
    QVariantMap values;
    const auto add = [&](const std::string& prefix, const Counters& counters) {
        for (const Metric& metric : metrics) {
            const Reading reading = metric.read(counters);
            values[qt_text(prefix + metric.name)] =
                reading ? QVariant{*reading} : QVariant::fromValue(nullptr);
        }
    };
    add("", world.trace().totals());
    for (ClientId client = 0; client < size_of(world.seats()); ++client)
        add(client_prefix(client), world.trace().counters(client));
    return QJsonObject::fromVariantMap(values);
}

QJsonArray incidents_json(const Trace& trace) {
    QJsonArray incidents;
    auto kick = trace.kicks().begin();
    for (const LogLine& line : incidents_of(trace)) {
        QJsonObject incident{{"time_s", seconds(line.time)},
                             {"kind", qt_text(name_of(line.topic).key)},
                             {"client", line.client == nobody ? QJsonValue{} : client_number(line.client)},
                             {"text", qt_text(line.text())}};
        if (line.topic == Topic::kick) incident["reason"] = qt_text(name_of((kick++)->reason).key);
        incidents.append(incident);
    }
    return incidents;
}

QJsonArray explanations_json(const std::vector<Incident>& incidents) {
    QJsonArray explanations;
    for (const Incident& incident : incidents) {
        const Explanation told = explain(incident);
        QJsonArray chain;
        for (const auto& [time, sentence] : told.chain)
            chain.append(QJsonObject{{"time_s", seconds(time)}, {"text", qt_text(sentence)}});
        QJsonArray remedies;
        for (const Explanation::Remedy& remedy : told.remedies) remedies.append(qt_text(remedy.flag));
        explanations.append(
            QJsonObject{{"time_s", seconds(incident.time)},
                        {"kind", qt_text(incident_names.at(static_cast<std::size_t>(incident.kind)))},
                        {"client", client_number(incident.client)},
                        {"question", qt_text(told.question)},
                        {"chain", chain},
                        {"rule", qt_text(told.marked_rule())},
                        {"try", remedies}});
    }
    return explanations;
}

// Every kick. Of the rest, the first of each kind, subject and fate stands for the others.
void print_explanations(const std::vector<Incident>& incidents) {
    const auto sort_of = [](const Incident& incident) {
        return std::tuple{incident.kind, incident.subject, incident.fate};
    };
    std::map<std::tuple<Incident::Kind, int, Fate>, int> counts;
    for (const Incident& incident : incidents) ++counts[sort_of(incident)];
    if (incidents.empty()) fmt::print("\nNothing went wrong, so there is nothing to explain.\n");
    for (const Incident& incident : incidents) {
        const int alike = incident.kick ? 1 : std::exchange(counts[sort_of(incident)], 0);
        if (alike > 0) fmt::print("\n{}", explain(incident).text());
        if (alike > 1) fmt::print("{:>10}  {} more like it; --json has them\n", "And", alike - 1);
    }
}

QJsonObject report_json(const Lesson& lesson, const World& world) {
    return {{"lesson", qt_text(lesson.id)},
            {"seed", static_cast<qint64>(world.scenario().seed)},
            {"duration_s", seconds(world.now())},
            {"digest", qt_text(digest_text(world))},
            {"settings", settings_json(world.scenario())},
            {"metrics", metrics_json(world)},
            {"incidents", incidents_json(world.trace())}};
}

void print_calls(const Scenario& scenario, const Counters& totals) {
    fmt::print("\n{:<28}{:>10}{:>11}{:>12}   {}\n", "RPC", "Called", "Ran", "Mean delay", "Otherwise");
    for (RpcId id = 0; id < size_of(scenario.rpcs); ++id) {
        const RpcCounters& rpc = totals.rpcs[id];
        if (rpc.called == 0) continue;
        const Count ran = rpc.of(Fate::executed);
        const std::string delay = ran > 0 ? fmt::format("{} ms", rpc.delay_total / ran / 1ms) : "-";
        fmt::print("{:<28}{:>10}{:>11}{:>12}   {}\n", scenario.rpcs[id].name, rpc.called, ran, delay,
                   other_fates(rpc));
    }
}

void print_properties(const Scenario& scenario, const Counters& totals) {
    fmt::print("\n{:<28}{:>10}{:>11}{:>12}   {}\n", "Property", "Changes", "Received", "OnReps", "Stalest");
    for (PropertyId id = 0; id < size_of(scenario.properties); ++id) {
        const PropertyCounters& property = totals.properties[id];
        if (property.changes == 0) continue;
        fmt::print("{:<28}{:>10}{:>11}{:>12}   {} ms\n", scenario.properties[id].name, property.changes,
                   property.received, property.notifies, property.stale_max / 1ms);
    }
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

void print_summary(const Lesson& lesson, const World& world) {
    const Scenario& scenario = world.scenario();
    const Counters totals = world.trace().totals();
    const auto per_client = [&](Count bytes) {
        return number_text(
            to_setting(bytes) / 1000 / std::max(1e-6, seconds(world.now())) / scenario.game.players, 1);
    };
    fmt::print("{}\n{} · {} · seed {} · digest {}\n\n", lesson.title, headline_of(scenario),
               quantity_text(duration_field, seconds(world.now())), scenario.seed, digest_text(world));
    const std::size_t kicks = world.trace().kicks().size();
    fmt::print(
        "Disconnects       {}\n",
        kicks == 0 ? "none" : fmt::format("{}, the first at {}", kicks, moment_text(totals.first_kick)));
    fmt::print("Reliable buffer   at most {} of {} slots\n", totals.reliable_peak,
               scenario.engine.reliable_buffer);
    fmt::print("Per client        {} kB/s down, {} kB/s up\n", per_client(totals.bytes_down),
               per_client(totals.bytes_up));
    fmt::print("Packets           {} sent, {} lost\n", totals.packets_sent, totals.packets_lost);
    fmt::print("Corrections       {}, {} cm in all\n", totals.corrections,
               number_text(totals.correction_total, 0));
    print_calls(scenario, totals);
    print_properties(scenario, totals);
    fmt::print("\nRan and Received count each receiver. 'replab list --metrics' explains the other words.\n");
    print_incidents(world.trace());
}

int report(const Lesson& lesson, const World& world, const std::vector<Incident>& incidents,
           const RunFlags& flags) {
    if (flags.json) {
        QJsonObject json = report_json(lesson, world);
        if (flags.explain) json["explanations"] = explanations_json(incidents);
        fmt::print("{}", QJsonDocument{json}.toJson().toStdString());
    } else {
        print_summary(lesson, world);
        if (flags.explain) print_explanations(incidents);
    }
    return exit_ok;
}

}  // namespace

int run(const LessonFlags& lesson, const RunFlags& flags) {
    const Result<ChosenLesson> chosen = choose_lesson(lesson);
    if (!chosen) return refuse(chosen.errors());
    if (!chosen->recording && !flags.explain && !flags.save) {  // quicker, since it keeps no history
        const Result<World> world = simulate(chosen->scenario());
        return world ? report(chosen->lesson, *world, {}, flags)
                     : refuse(located_in(chosen->lesson, world.errors()));
    }
    const Result<Run> played = play(*chosen, chosen->end());
    if (!played) return refuse(played.errors());
    if (flags.save) {
        const Diagnostics errors =
            save_run(qt_text(*flags.save), chosen->lesson, chosen->overrides.step, *played);
        if (!errors.empty()) return refuse(errors);
    }
    return report(chosen->lesson, played->world(), played->incidents(), flags);
}

}  // namespace replab::cli
