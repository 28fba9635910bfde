#include "sim/net/datagram.h"

namespace replab {

void Datagram::clear() {
    sequence = 0;
    bits = 0;
    carries_resend = duplicate = false;
    contents = {};
    shared.reset();
    items.clear();
    messages.clear();
    bunches.clear();
}

Packet Datagram::spelled_out() const {
    Packet packet{.sequence = sequence, .acks = acks, .bits = bits};
    packet.bunches.reserve(items.size());
    packet.messages.reserve(items.size());
    bool starts_bunch = true;
    for_each_item(
        [&](const PacketItem& item, const Message& message) {
            if (starts_bunch) packet.bunches.push_back({.channel = channel_of(message.actor)});
            starts_bunch = item.ends_bunch;
            ++packet.bunches.back().message_count;
            packet.messages.emplace_back(message).bits += item.header_bits;
        },
        [&](const Bunch& bunch, std::span<const Message> contained) {
            packet.bunches.push_back(bunch);
            packet.messages.insert(packet.messages.end(), contained.begin(), contained.end());
        });
    return packet;
}

void note_trouble_with_contents(const Tick& tick, ClientId client, const Datagram& datagram,
                                const Cause& trouble) {
    if (tick.scenario.rules.empty() && !tick.scenario.program)
        return;  // nothing else changes a lesson's values
    const bool is_lost = trouble.reason == Reason::packets_lost;
    CauseLog::Record& record = tick.trace.causes.of(client);
    const auto note = [&](const Message& message) {
        const PropertyAddress address = tick.actors.address_of(message.actor, message.declaration);
        Cause cause = trouble;
        cause.subject = message.declaration;
        if (message.kind == Message::Kind::property && tick.scenario.is_own_state(message.declaration)) {
            cause.reason = is_lost ? Reason::update_lost : Reason::update_delayed;
            record.updates.add(address).add(cause);
        } else if (message.is_call() && tick.trace.carries_state(message.declaration) &&
                   (message.reliable || !is_lost)) {
            cause.reason = is_lost ? Reason::call_lost_for_now : Reason::call_delayed;
            cause.to = never;
            record.calls.add(address).add(cause);
        }
    };
    datagram.for_each_item([&](const PacketItem& /*item*/, const Message& message) { note(message); },
                           [&](const Bunch& /*bunch*/, std::span<const Message> messages) {
                               std::ranges::for_each(messages, note);
                           });
}

void note_unreliable_calls(const Tick& tick, ClientId client, const Datagram& datagram, Fate fate) {
    datagram.for_each_item(
        [&](const PacketItem& /*item*/, const Message& message) {
            if (message.is_call()) note_fate(tick, message, client, fate);
        },
        [&](const Bunch& bunch, std::span<const Message> messages) {
            if (!bunch.reliable) note_calls(tick, client, bunch, messages, fate);
        });
}

}  // namespace replab
