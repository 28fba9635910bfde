#include "app/gui/instruments/inspector.h"

#include "app/look/qt_text.h"
#include "sim/figures/dissect.h"
#include "sim/scenario/quantity.h"

namespace replab {

Inspector::Inspector(Playback& playback, ChartTabs& tabs) : playback_(playback), tabs_(tabs) {
    connect(&playback, &Playback::restarted, this, &Inspector::close);
    connect(&playback, &Playback::readingsChanged, this, &Inspector::follow_playhead);
}

void Inspector::follow_playhead() {
    if (title_.isEmpty() || !playback_.is_up_to_date()) return;
    if (playback_.snapshot().end < packets_.at(shown_).sent) return close();  // a fork has undone it
    if (tabs_.page() == ChartTabs::PacketPage) show();
}

void Inspector::close() {
    title_.clear();
    emit changed();
}

void Inspector::open(ClientId client, Direction direction, std::int64_t sequence, bool to_drop) {
    const Frame& frame = playback_.frame();
    std::vector<PacketRecord> packets;
    for (const PacketRecord& packet : frame.machine(client).connection.recent.toward(direction)) {
        if (packet.whole) packets.push_back(packet);
    }
    if (packets.empty()) return;
    const auto nearest = std::ranges::min_element(
        packets, {}, [&](const PacketRecord& packet) { return std::abs(packet.sequence - sequence); });
    shown_ = static_cast<int>(nearest - packets.begin());
    packets_ = std::move(packets);
    scenario_ = frame.scenario;
    actors_ = frame.actors;
    client_ = client;
    to_client_ = direction == Direction::to_client;
    if (to_drop) return drop();
    playback_.setPlaying(false);
    tabs_.show(ChartTabs::PacketPage);
    show();
}

void Inspector::step(int direction) {
    shown_ = std::clamp(shown_ + direction, 0, size_of(packets_) - 1);
    show();
}

void Inspector::drop() {
    PacketRecord& packet = packets_.at(shown_);
    playback_.seek(packet.sent);
    playback_.apply(Trouble{to_client_ ? Trouble::Kind::drop_down : Trouble::Kind::drop_up, client_, 0s,
                            packet.sequence});
    playback_.setPlaying(true);
    packet.lost = true;
    packet.hazard = Hazard::dropped;
    packets_.resize(shown_ + 1);  // the later ones may now differ
    show();
}

void Inspector::show() {
    const PacketRecord& packet = packets_.at(shown_);
    const Dissection dissection = dissect(packet, *scenario_, actors_, playback_.snapshot().playhead);
    title_ = (to_client_ ? tr("Packet %1 to client %2") : tr("Packet %1 from client %2"))
                 .arg(packet.sequence)
                 .arg(client_number(client_)) +
             tr("\nSent at %1\n%2 bytes, or %3 bits")
                 .arg(qt_text(moment_text(packet.sent)))
                 .arg(packet.bytes)
                 .arg(8 * packet.bytes);
    fate_ = qt_text(dissection.fate);
    lost_ = packet.lost;
    std::vector<PartRow> rows;
    rows.reserve(dissection.parts.size());
    for (const Dissection::Part& part : dissection.parts)
        rows.push_back(
            {part.depth, qt_text(part.name), qt_text(part.value), part.bits, static_cast<int>(part.ink)});
    parts_.assign(std::move(rows));
    emit changed();
}

}  // namespace replab
