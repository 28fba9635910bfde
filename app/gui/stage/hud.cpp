#include "app/gui/stage/hud.h"

#include <fmt/core.h>

#include <cmath>

#include "app/gui/lesson/why.h"
#include "app/look/qt_text.h"
#include "sim/base/text.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr Time silence_worth_a_warning = 300ms;

QString overlay_for(const Frame& frame, const MachineView& machine, const Overlays& overlays) {
    const bool is_server = machine.client == nobody;
    const ClientId client = is_server ? frame.followed : machine.client;
    QStringList lines;
    if (overlays.stat_net) {
        const auto rates = [](const char* way, const LinkStats& link) {
            return qt_text(fmt::format("{:<4}{:>6.1f} kB/s {:>3} pkt/s {:>2} lost", way, link.bytes / 1000.0,
                                       link.packets, link.lost));
        };
        lines << Hud::tr("stat net, client %1").arg(client_number(client))
              << rates("In", is_server ? machine.up : machine.down)
              << rates("Out", is_server ? machine.down : machine.up)
              << Hud::tr("Reliable slots %1").arg(machine.reliable_slots);
    }
    for (const PropertyId attribute : overlays.attributes) {
        lines << qt_text(attribute == builtin::health ? "Health " + number_text(machine.health, 1)
                                                      : "Stamina " + number_text(machine.stamina, 1));
    }
    return lines.join(u'\n');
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
    if (machine.is_in_play()) return {};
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
    const Frame& frame = playback_->frame_of(view_);
    const MachineView& machine = playback_->machine_of(view_);
    has_incident_ = view_ < 3 && Why::lately(playback_->snapshot(), machine) != nullptr;
    client_ = machine.client;
    gauges_.assign(gauge_rows(frame, machine, playback_->staging().gauges));
    overlay_ = overlay_for(frame, machine, playback_->overlays());
    if (client_ == nobody) {
        title_ = frame.scenario->engine.listen_server ? tr("Listen server") : tr("Server");
        subtitle_ = tr("the truth");
    } else {
        describe_client(*frame.scenario, machine);
    }
    if (playback_->comparing()) title_.prepend(view_ == 3 ? tr("A · ") : tr("B · "));
    emit changed();
}

void Hud::describe_client(const Scenario& scenario, const MachineView& machine) {
    const NetSettings& net = scenario.clients.at(client_).net;
    title_ = (machine.steered ? tr("Client %1 (you)") : tr("Client %1")).arg(client_number(client_));
    subtitle_ = tr("%1 ms · %2 % loss")
                    .arg(qt_text(number_text(1000 * seconds(net.latency()), 0)),
                         qt_text(number_text(100 * net.worse_loss(), 1)));
    ammo_ = machine.is_in_play() ? tr("Ammo %1").arg(machine.ammo) : QString{};
    warning_ = warning_for(machine);
    if (scenario.clients.at(client_).cheat != Cheat::none) subtitle_ = tr("cheating");
    if (machine.status == Seat::Status::hosting) {
        title_ = machine.steered ? tr("Host (you)") : tr("Host");
        subtitle_ = tr("player 1, on the server");
    }
    absence_ = absence_of(scenario, machine);
    kicked_ = machine.kick.has_value();
}

}  // namespace replab
