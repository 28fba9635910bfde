#include "app/gui/instruments/instruments.h"

#include "app/look/qt_text.h"

namespace replab {

std::vector<GaugeRow> gauges_of(const Scenario& scenario, const MachineView& client) {
    const ConnectionView& connection = client.connection;
    const double spent = connection.down.bytes / scenario.engine.net_speed;
    const int capacity = client.kick && client.kick->overflow ? client.kick->overflow->capacity
                                                              : scenario.engine.reliable_buffer;
    const int held = size_of(connection.slot_states);
    int flashes = 0;
    for (const Flashes& frame : client.flashes)
        flashes += !client.kick && client.time - frame.time < 1s ? frame.count : 0;

    std::vector<GaugeRow> rows{
        {Instruments::tr("Sent to it"),
         Instruments::tr("%1 kB/s").arg(
             qt_text(number_text(connection.down.bytes / 1000.0, connection.down.bytes < 10'000 ? 1 : 0))),
         spent, static_cast<int>(spent < 0.98 ? Ink::quiet : Ink::failure)},
        {Instruments::tr("Reliable"), QStringLiteral("%1 / %2").arg(held).arg(capacity),
         to_setting(held) / capacity, static_cast<int>(held < capacity ? Ink::reliable : Ink::failure)},
        {Instruments::tr("Flashes"), Instruments::tr("%1 / s").arg(flashes),
         flashes / std::max(1.0, scenario.game.players * scenario.game.fire_rate)}};
    if (client.status == Seat::Status::empty) {
        for (GaugeRow& row : rows) row = {row.label, QStringLiteral("–")};
    }
    return rows;
}

Instruments::Instruments(const Views& views) : views_(views) {
    connect(&views.playback(), &Playback::readingsChanged, this, &Instruments::refresh);
}

void Instruments::setOpen(bool open) {
    if (std::exchange(open_, open) == open) return;
    refresh();
    emit openChanged();
}

void Instruments::refresh() {
    const Frame& frame = views_.playback().frame();
    if (open_) gauges_.assign(gauges_of(*frame.scenario, frame.machine(views_.focus())));
}

}  // namespace replab
