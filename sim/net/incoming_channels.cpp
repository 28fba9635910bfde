#include "sim/net/incoming_channels.h"

#include <algorithm>

#include "sim/base/invariant.h"

namespace replab {
namespace {

void release(const Bunch& bunch, std::span<const Message> messages, Inbox& ready) {
    if (bunch.is_last_piece()) ready.add_bunch(messages);
}

int calls_in(const Bunch& bunch, std::span<const Message> messages) {
    return bunch.is_last_piece() ? static_cast<int>(std::ranges::count_if(messages, &Message::is_call)) : 0;
}

}  // namespace

void IncomingChannels::receive(const Tick& tick, const Datagram& packet, Inbox& ready) {
    ready.keep(packet.shared);
    packet.for_each_item(
        [&](const PacketItem& item, const Message& message) {
            if (item.kind != PacketItem::Kind::shared) return ready.add_copy(message, item.ends_bunch);
            ready.add_shared({&item, 1}, *packet.shared);
        },
        [&](const Bunch& bunch, std::span<const Message> messages) {
            if (bunch.reliable) {
                receive_reliable(tick, bunch, messages, ready);
            } else if (completes_split_call(bunch)) {
                release(bunch, messages, ready);
            } else {
                note_calls(tick, client_, bunch, messages, Fate::lost);
            }
        },
        [&](std::span<const PacketItem> range) { ready.add_shared(range, *packet.shared); });
}

bool IncomingChannels::has_released(const Bunch& bunch) const {
    return bunch.channel < size_of(channels_) && bunch.sequence <= channels_[bunch.channel].released;
}

void IncomingChannels::receive_reliable(const Tick& tick, const Bunch& bunch,
                                        std::span<const Message> messages, Inbox& ready) {
    Channel& channel = grown_to(channels_, bunch.channel);
    invariant(bunch.sequence > channel.released, "a reliable bunch is released once");
    if (bunch.sequence != channel.released + 1) {
        const auto later = std::ranges::upper_bound(channel.held, bunch.sequence, {},
                                                    [](const Held& held) { return held.bunch.sequence; });
        channel.held.insert(later, {bunch, {messages.begin(), messages.end()}});
        calls_waiting_ += calls_in(bunch, messages);
        return note_calls(tick, client_, bunch, messages, Fate::waited);
    }

    release(bunch, messages, ready);
    ++channel.released;
    auto next = channel.held.begin();
    for (; next != channel.held.end() && next->bunch.sequence == channel.released + 1; ++next) {
        release(next->bunch, next->messages, ready);
        calls_waiting_ -= calls_in(next->bunch, next->messages);
        ++channel.released;
    }
    channel.held.erase(channel.held.begin(), next);
}

bool IncomingChannels::completes_split_call(const Bunch& piece) {
    if (piece.sequence != split_call_) pieces_received_ = 0;
    split_call_ = piece.sequence;
    return ++pieces_received_ == piece.pieces;
}

}  // namespace replab
