#include "app/gui/stage/gauge_row.h"

#include "app/look/qt_text.h"
#include "sim/base/text.h"

namespace replab {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

QString whole(double number) {
    return QString::number(std::ceil(number));
}

GaugeRow flashes(const MachineView& machine) {
    int count = 0;
    for (const Flashes& frame : machine.flashes) count += machine.time - frame.time < 1s ? frame.count : 0;
    return {.label = tr("Flashes"), .reading = tr("%1 / s").arg(machine.kick ? 0 : count), .is_strip = true};
}

GaugeRow widget(const QString& label, double shown, double value, double full, Ink ink) {
    const bool wrong = whole(shown) != whole(value);
    return {.label = label,
            .reading = wrong ? tr("%1, not %2").arg(whole(shown), whole(value)) : whole(shown),
            .is_bar = true,
            .share = shown / full,
            .ink = static_cast<int>(ink),
            .wrong = wrong};
}

GaugeRow connection(const Scenario& scenario, const MachineView& machine, int followed) {
    if (machine.client == nobody) {
        const double share = machine.down.bytes / scenario.engine.net_speed;
        return {.label = tr("Send to %1").arg(followed),
                .reading = tr("%1 kB/s").arg(
                    qt_text(number_text(machine.down.bytes / 1000.0, machine.down.bytes < 10'000 ? 1 : 0))),
                .is_bar = true,
                .share = share,
                .ink = static_cast<int>(share < 0.98 ? Ink::quiet : Ink::failure)};
    }
    if (machine.status == Seat::Status::hosting)
        return {.label = tr("Reliable"), .reading = tr("no connection")};
    const int capacity = machine.kick && machine.kick->overflow ? machine.kick->overflow->capacity
                                                                : scenario.engine.reliable_buffer;
    return {.label = tr("Reliable"),
            .reading = QStringLiteral("%1 / %2").arg(machine.reliable_slots).arg(capacity),
            .is_bar = true,
            .share = static_cast<double>(machine.reliable_slots) / capacity,
            .ink = static_cast<int>(machine.reliable_slots < capacity ? Ink::reliable : Ink::failure)};
}

GaugeRow low_health(const MachineView& machine) {
    const bool missed = machine.health < builtin::low_health && !machine.widgets.low_health_fired;
    const QString idle = missed ? tr("never fired") : tr("waiting");
    return {.label = tr("Low-health task"),
            .reading = machine.widgets.low_health_fired ? tr("fired") : idle,
            .wrong = missed};
}

GaugeRow property(const Scenario& scenario, const MachineView& machine, ClientId player, PropertyId id) {
    // For a moment after another lesson opens, the frame is still the last one's.
    if (id >= size_of(scenario.properties)) return {};
    const PropertyDecl& declaration = scenario.properties[id];
    const bool on_pawn = declaration.actor == builtin::character;
    GaugeRow row{.label = qt_text(on_pawn ? declaration.name + " of " + std::to_string(client_number(player))
                                          : declaration.name),
                 .reading = QStringLiteral("–"),
                 .is_wordy = has_three_components(declaration.type)};
    const auto actor = std::ranges::find(
        machine.actors, on_pawn ? player : Scenario::placed_actor(declaration.actor), &ActorView::actor);
    if (actor == machine.actors.end()) return row;
    const auto shown = std::ranges::find(actor->properties, id, &PropertyView::property);
    if (shown == actor->properties.end()) return row;
    row.reading = qt_text(value_text(declaration.type, shown->value));
    row.behind = shown->standing == PropertyView::Standing::behind;
    row.wrong = shown->standing == PropertyView::Standing::wrong;
    return row;
}

}  // namespace

std::vector<GaugeRow> gauge_rows(const Frame& frame, const MachineView& machine,
                                 const std::vector<Gauge>& gauges) {
    using Kind = Gauge::Kind;
    const bool is_server = machine.client == nobody;
    const ClientId player = is_server ? frame.followed : machine.client;
    const bool shows_overlay = std::ranges::find(gauges, Kind::health_value, &Gauge::kind) != gauges.end();
    const QString health =
        shows_overlay && !is_server ? tr("Health bar") : tr("Health of %1").arg(client_number(player));

    std::vector<GaugeRow> rows;
    for (const Gauge gauge : gauges) {
        switch (gauge.kind) {
            case Kind::flashes: rows.push_back(flashes(machine)); break;
            case Kind::health:
                rows.push_back(widget(health, machine.widgets.health_bar, machine.health,
                                      builtin::full_health, Ink::property));
                break;
            case Kind::connection:
                rows.push_back(connection(*frame.scenario, machine, client_number(player)));
                break;
            case Kind::health_value:
                rows.push_back(
                    {.label = tr("Debug overlay"),
                     .reading = tr("Health of %1: %2").arg(client_number(player)).arg(whole(machine.health)),
                     .is_wordy = true});
                break;
            case Kind::low_health: rows.push_back(low_health(machine)); break;
            case Kind::stamina:  // it may run ahead of the server, but never show more than there is
                rows.push_back(widget(tr("Stamina"), machine.widgets.stamina_bar,
                                      std::min(machine.stamina, machine.true_stamina), builtin::full_stamina,
                                      Ink::first));
                break;
            case Kind::property:
                rows.push_back(property(*frame.scenario, machine, player, gauge.property));
                break;
        }
    }
    if (machine.status == Seat::Status::empty) {
        for (GaugeRow& row : rows)
            row = {.label = row.label, .reading = QStringLiteral("–"), .is_wordy = row.is_wordy};
    }
    return rows;
}

}  // namespace replab
