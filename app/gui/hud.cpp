#include "app/gui/hud.h"

#include <cmath>

#include "app/look/glyphs.h"
#include "sim/base/text.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr Time silence_worth_a_warning = 300ms;

QString whole(double number) {
    return QString::number(std::ceil(number));
}

qsizetype flashes_in_last_second(const MachineView& machine) {
    return std::ranges::count_if(machine.effects, [&](const Effect& effect) {
        return effect.kind == Effect::Kind::shot && machine.time - effect.time < 1s;
    });
}

QString warning_for(const MachineView& machine) {
    if (machine.status != Seat::Status::connected) return {};
    if (machine.silence >= silence_worth_a_warning)
        return Hud::tr("No packet for %1 s").arg(seconds(machine.silence), 0, 'f', 1);
    if (machine.calls_waiting == 0) return {};
    return (machine.calls_waiting == 1 ? Hud::tr("%1 call waits behind a lost one")
                                       : Hud::tr("%1 calls wait behind a lost one"))
        .arg(machine.calls_waiting);
}

QString absence_of(const Scenario& scenario, const MachineView& machine) {
    if (machine.kick)
        return Hud::tr("%1\nat %2")
            .arg(qt_text(name_of(machine.kick->reason).sentence), qt_text(moment_text(machine.kick->time)));
    if (machine.status == Seat::Status::connected) return {};
    if (machine.client >= scenario.game.players)
        return Hud::tr("Not in the match. Add a player to see this view.");
    return Hud::tr("Joins at %1")
        .arg(qt_text(moment_text(std::max(machine.time, scenario.clients.at(machine.client).join_at))));
}

}  // namespace

void Hud::setPlayback(Playback* playback) {
    playback_ = playback;
    connect(playback, &Playback::readingsChanged, this, &Hud::refresh);
}

void Hud::refresh() {
    const Frame& frame = playback_->frame();
    const MachineView& machine = frame.machines.at(view_);
    client_ = machine.client;
    flash_text_ = tr("%1 / s").arg(flashes_in_last_second(machine));
    health_ = machine.health_bar / builtin::full_health;
    health_stale_ = machine.health_bar != machine.health;
    health_text_ = health_stale_ ? tr("%1, not %2").arg(whole(machine.health_bar), whole(machine.health))
                                 : whole(machine.health_bar);
    if (client_ == nobody) {
        describe_server(*frame.scenario, machine);
    } else {
        describe_client(*frame.scenario, machine);
    }
    emit changed();
}

void Hud::describe_server(const Scenario& scenario, const MachineView& machine) {
    const int followed = client_number(playback_->frame().machines[1].client);
    title_ = tr("Server");
    subtitle_ = tr("the truth");
    health_label_ = tr("Health %1").arg(followed);
    load_label_ = tr("Send to %1").arg(followed);
    load_text_ = tr("%1 kB/s").arg(
        qt_text(number_text(machine.bytes_per_second / 1000, machine.bytes_per_second < 10'000 ? 1 : 0)));
    load_ = machine.bytes_per_second / scenario.engine.net_speed;
}

void Hud::describe_client(const Scenario& scenario, const MachineView& machine) {
    const NetSettings& net = scenario.clients.at(client_).net;
    const int capacity = machine.kick && machine.kick->overflow ? machine.kick->overflow->capacity
                                                                : scenario.engine.reliable_buffer;
    title_ = (machine.steered ? tr("Client %1 (you)") : tr("Client %1")).arg(client_number(client_));
    subtitle_ = tr("%1 ms · %2 % loss")
                    .arg(qt_text(number_text(1000 * seconds(net.latency()), 0)),
                         qt_text(number_text(100 * std::max(net.down.loss, net.up.loss), 1)));
    health_label_ = tr("Health bar");
    ammo_ = machine.status == Seat::Status::connected ? tr("Ammo %1").arg(whole(machine.ammo)) : QString{};
    load_label_ = tr("Reliable");
    load_text_ = QStringLiteral("%1 / %2").arg(machine.reliable_slots).arg(capacity);
    load_ = static_cast<double>(machine.reliable_slots) / capacity;
    warning_ = warning_for(machine);
    absence_ = absence_of(scenario, machine);
    kicked_ = machine.kick.has_value();
}

}  // namespace replab
