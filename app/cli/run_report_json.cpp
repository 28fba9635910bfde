#include <fmt/core.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QVariantMap>

#include "app/cli/run_report.h"
#include "app/look/qt_text.h"
#include "sim/explain/explain.h"
#include "sim/explain/trial.h"
#include "sim/figures/budget_verdict.h"
#include "sim/lesson/saved_run.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab::cli {
namespace {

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
    std::vector<Metric> metrics = metrics_of(world.scenario());
    std::ranges::move(metrics_of_aliases(world.scenario()), std::back_inserter(metrics));
    QVariantMap values;
    const auto add = [&](const std::string& prefix, const Counters& counters, ClientId machine) {
        const auto put = [&](const std::string& name, Reading reading) {
            values[qt_text(prefix + name)] = reading ? QVariant{*reading} : QVariant::fromValue(nullptr);
        };
        for (const Metric& metric : metrics) put(metric.name, metric.read(counters));
        for (const auto& [name, reading] : held_values(world, machine)) put(name, reading);
    };
    add("", world.trace().totals(), nobody);
    for (ClientId client = 0; client < size_of(world.seats()); ++client)
        add(client_prefix(client), world.trace().counters(client), client);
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

QJsonArray prints_json(const Prints& prints) {
    QJsonArray all;
    for (int at = 0; at < prints.size(); ++at)
        all.append(QJsonObject{{"time_s", seconds(prints[at].time)},
                               {"machine", client_number(prints[at].machine)},
                               {"text", qt_text(prints[at].text)}});
    return all;
}

QJsonObject verdict_json(const BudgetVerdict& verdict) {
    QJsonArray uses;
    for (const BudgetVerdict::Use& use : verdict.uses)
        uses.append(QJsonObject{{"name", qt_text(use.name)}, {"needed", use.bytes_per_second}});
    return {{"fits", verdict.fit != BudgetVerdict::Fit::does_not_fit},
            {"text", qt_text(verdict.headline + ". " + verdict.need)},
            {"uses", uses},
            {"stale", qt_text(verdict.stale)}};
}

QJsonArray explanations_json(const Run& run) {
    RemedyTrials trials = RemedyTrials::from_the_start(run);
    QJsonArray explanations;
    for (const Incident& incident : run.incidents()) {
        const Explanation told = explain(incident);
        QJsonArray chain;
        for (const auto& [time, sentence] : told.chain)
            chain.append(QJsonObject{{"time_s", seconds(time)}, {"text", qt_text(sentence)}});
        QJsonArray remedies;
        for (const Explanation::Remedy& remedy : trials.cures_for(incident, told))
            remedies.append(qt_text(remedy.flag));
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

}  // namespace

void print_json(const Lesson& lesson, const World& world, const Run* to_explain) {
    QJsonObject json{{"lesson", qt_text(lesson.id)},
                     {"seed", static_cast<qint64>(world.scenario().seed)},
                     {"duration_s", seconds(world.now())},
                     {"digest", qt_text(digest_text(world))},
                     {"verdict", verdict_json(budget_verdict_of(world))},
                     {"settings", settings_json(world.scenario())},
                     {"metrics", metrics_json(world)},
                     {"incidents", incidents_json(world.trace())},
                     {"prints", prints_json(world.trace().prints())}};
    if (to_explain != nullptr) json["explanations"] = explanations_json(*to_explain);
    fmt::print("{}", QJsonDocument{json}.toJson().toStdString());
}

}  // namespace replab::cli
