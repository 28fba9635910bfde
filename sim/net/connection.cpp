#include "sim/net/connection.h"

#include <fmt/core.h>

#include <algorithm>

namespace replab {
namespace {

constexpr Time keep_alive = 200ms;
constexpr int frames_of_credit = 2;

Traffic traffic_of(const Message& message) {
    if (message.kind == Message::Kind::property) return Traffic::property;
    if (message.reliable) return Traffic::reliable;
    return message.declaration == builtin::multicast_cue ? Traffic::cue : Traffic::unreliable;
}

}  // namespace

Connection::Connection(ClientId client, Direction outgoing, Time now)
    : client_(client), outgoing_(outgoing), last_sent_(now), last_received_(now), orderer_(client) {}

// Receiving

void Connection::receive(const Tick& tick, Link& incoming, Inbox& inbox) {
    inbox.messages.clear();
    inbox.lost.clear();
    inbox.opened.clear();
    refill_budget(tick);

    while (const std::optional<Packet> packet = incoming.take_arrival(tick.now)) {
        if (!acks_.accept(packet->sequence)) {
            if (packet->duplicate) continue;
            const bool at_server = outgoing_ == Direction::to_client;
            tick.trace.note_discarded(
                tick.now, client_, at_server ? Direction::to_server : Direction::to_client, packet->sequence);
            note_unreliable_calls(tick, client_, *packet, Fate::lost);
            continue;
        }
        last_received_ = tick.now;
        owes_ack_ = true;
        read_verdicts(tick, packet->acks, inbox);
        packet->for_each_bunch([&](const Bunch& bunch, std::span<const Message> messages) {
            orderer_.receive(tick, bunch, messages, inbox.messages);
        });
    }

    if (silence(tick.now) >= tick.scenario.engine.timeout) {
        close({tick.now, client_, CloseReason::timeout,
               "UNetConnection::Tick: Connection TIMED OUT. Closing connection."});
    }
}

// A token bucket: credit is capped, and debt is not.
void Connection::refill_budget(const Tick& tick) {
    const EngineSettings& engine = tick.scenario.engine;
    const double bits_per_second = 8 * engine.net_speed;
    const double frame_bits =
        bits_per_second / (outgoing_ == Direction::to_client ? engine.tick_rate : engine.client_fps);
    const double earned = std::max(frame_bits, bits_per_second * seconds(tick.elapsed()));
    credit_bits_ = std::min(credit_bits_ + earned, frames_of_credit * frame_bits);
}

void Connection::read_verdicts(const Tick& tick, const Acks& acks, Inbox& inbox) {
    while (!sent_acks_.empty() && sent_acks_.front().packet <= acks.latest()) {
        const SentAcks sent = sent_acks_.pop_front();
        if (!acks.was_lost(sent.packet)) acks_.forget_through(sent.through);
    }
    while (!notes_.empty() && notes_.front().packet <= acks.latest()) {
        const Note note = notes_.pop_front();
        const bool lost = acks.was_lost(note.packet);
        if (note.properties != 0) {
            if (lost) inbox.lost.push_back({note.channel - channel_of(0), note.properties});
        } else if (lost) {
            resend(tick, buffers_[note.channel].slot(note.bunch));
        } else {
            buffers_[note.channel].acknowledge(note.bunch, [&](const ReliableBuffer::Slot& freed) {
                const Message& first = freed.messages.front();
                if (first.kind == Message::Kind::open) inbox.opened.push_back(first.actor);
            });
            if (buffers_[note.channel].slots_in_use() == 0) std::erase(busy_channels_, note.channel);
        }
    }
}

void Connection::resend(const Tick& tick, ReliableBuffer::Slot& slot) {
    slot.lost.push_back(slot.latest);
    note_calls(tick, client_, slot.bunch, slot.messages, Fate::resent);
    write_slot(tick, slot);
    unsent_.back().carries_resend = true;
    last_bunch_is_open_ = false;
}

// Sending

void Connection::send_call(const Tick& tick, const Message& call) {
    if (kick_) return tick.trace.note_fate(tick.scenario, tick.now, call.tag(), client_, Fate::closed);
    if (call.bits > max_payload_bits) {
        if (tick.trace.log.has_room_for(tick.now, Topic::too_large, client_)) {
            tick.trace.log.write(
                tick.now, Topic::too_large, client_,
                fmt::format("'{}' was not sent: its {} bytes are over the 64 KB that a bunch can hold.",
                            purpose_of(tick.scenario, call), bytes_for(call.bits)));
        }
        return tick.trace.note_fate(tick.scenario, tick.now, call.tag(), client_, Fate::too_large);
    }

    Bunch bunch{
        .channel = call.reliable ? reliable_channel_of(tick.scenario, call.actor) : channel_of(call.actor),
        .reliable = call.reliable};
    if (tick.scenario.engine.merge_bunches && merge(tick, bunch.channel, call)) return;

    bunch.pieces = std::max(1, (call.bits + max_piece_bits - 1) / max_piece_bits);
    if (bunch.pieces > 1) bunch.sequence = ++last_split_call_;
    for (; bunch.piece < bunch.pieces && !kick_; ++bunch.piece) {
        Message piece = call;
        piece.bits = std::min(max_piece_bits, call.bits - bunch.piece * max_piece_bits);
        send_bunch(tick, bunch, {&piece, 1});
    }
    if (kick_) tick.trace.note_fate(tick.scenario, tick.now, call.tag(), client_, Fate::closed);
}

void Connection::send_properties(const Tick& tick, std::span<Message> properties, PropertyMask mask) {
    if (kick_) return;
    const ChannelId channel = channel_of(properties.front().actor);
    send_bunch(tick, {.channel = channel}, properties);
    notes_.push_back({last_packet_, channel, mask});
}

void Connection::send_channel_change(const Tick& tick, std::span<Message> open_or_close) {
    if (kick_) return;
    send_bunch(tick, {.channel = channel_of(open_or_close.front().actor), .reliable = true}, open_or_close);
    last_bunch_is_open_ = false;
}

bool Connection::merge(const Tick& tick, ChannelId channel, Message call) {
    if (!last_bunch_is_open_ || call.bits > max_piece_bits) return false;
    Packet& packet = unsent_.back();
    Bunch& last = packet.bunches.back();
    call.bits += item_header_bits;
    if (last.channel != channel || last.reliable != call.reliable ||
        packet.messages.back().actor != call.actor || packet.bits + call.bits > max_packet_bits) {
        return false;
    }
    ++last.message_count;
    write_message(tick, call, true);
    if (call.reliable) {
        ReliableBuffer::Slot& slot = buffers_[channel].slot(last.sequence);
        slot.bunch = last;
        slot.messages.push_back(call);
    }
    return true;
}

void Connection::send_bunch(const Tick& tick, Bunch bunch, std::span<Message> messages) {
    bunch.message_count = size_of(messages);
    messages.front().bits += bunch_header_bits(bunch.reliable) + (bunch.piece == 0 ? item_header_bits : 0);
    if (!bunch.reliable) return write_bunch(tick, bunch, messages);

    ReliableBuffer& buffer = grown_to(buffers_, bunch.channel);
    if (buffer.slots_in_use() + 1 >= tick.scenario.engine.reliable_buffer)
        return overflow(tick, buffer, messages.front());
    if (buffer.slots_in_use() == 0) busy_channels_.push_back(bunch.channel);
    write_slot(tick, buffer.take_slot(bunch, messages));
}

void Connection::write_slot(const Tick& tick, ReliableBuffer::Slot& slot) {
    write_bunch(tick, slot.bunch, slot.messages);
    slot.latest = {tick.now, last_packet_};
    notes_.push_back({.packet = last_packet_, .channel = slot.bunch.channel, .bunch = slot.bunch.sequence});
}

void Connection::write_bunch(const Tick& tick, const Bunch& bunch, std::span<const Message> messages) {
    int bits = 0;
    for (const Message& message : messages) bits += message.bits;
    if (unsent_.empty() || unsent_.back().bits + bits > max_packet_bits) start_packet();
    unsent_.back().bunches.push_back(bunch);
    for (const Message& message : messages) write_message(tick, message, bunch.is_last_piece());
    last_bunch_is_open_ = bunch.pieces == 1;
}

void Connection::write_message(const Tick& tick, const Message& message, bool whole) {
    Packet& packet = unsent_.back();
    packet.messages.push_back(message);
    packet.bits += message.bits;
    if (whole || message.reliable) ++packet.contents[static_cast<std::size_t>(traffic_of(message))];
    credit_bits_ -= message.bits;
    Counters& counters = tick.trace.counters(client_);
    if (message.is_call()) counters.rpcs[message.declaration].bits += message.bits;
    if (message.kind == Message::Kind::property)
        counters.properties[message.declaration].bits += message.bits;
}

void Connection::start_packet() {
    unsent_.push_back({.sequence = ++last_packet_});
    credit_bits_ -= packet_header_bits + 8 * udp_overhead_bytes;
}

void Connection::flush(const Tick& tick, Link& outgoing) {
    if (kick_) return;
    if (unsent_.empty() && (owes_ack_ || tick.now - last_sent_ >= keep_alive)) start_packet();
    for (Packet& packet : unsent_) {
        packet.acks = acks_;
        sent_acks_.push_back({packet.sequence, acks_.latest()});
        outgoing.carry(tick, std::move(packet));
        last_sent_ = tick.now;
    }
    unsent_.clear();
    owes_ack_ = false;
    last_bunch_is_open_ = false;
}

// Closing

void Connection::overflow(const Tick& tick, const ReliableBuffer& buffer, const Message& last_straw) {
    close({tick.now, client_, CloseReason::overflow,
           fmt::format("Closing connection. Can't send function '{}' on '{}': Reliable buffer overflow.",
                       purpose_of(tick.scenario, last_straw), tick.scenario.actor_name(last_straw.actor)),
           buffer.freeze(tick.scenario, outgoing_, last_straw)});
}

void Connection::close(Kick kick) {
    if (!kick_) kick_ = std::move(kick);
}

void Connection::abandon(const Tick& tick, const Connection& peer) {
    for (const Packet& packet : unsent_) note_unreliable_calls(tick, client_, packet, Fate::closed);
    for (const ChannelId channel : busy_channels_) {
        for (const ReliableBuffer::Slot& slot : buffers_[channel].in_use()) {
            if (!peer.orderer_.has_released(slot.bunch))
                note_calls(tick, client_, slot.bunch, slot.messages, Fate::closed);
        }
    }
}

int Connection::fullest_buffer() const {
    int fullest = 0;
    for (const ChannelId channel : busy_channels_)
        fullest = std::max(fullest, buffers_[channel].slots_in_use());
    return fullest;
}

int Connection::slots_in_use(ChannelId channel) const {
    return channel < size_of(buffers_) ? buffers_[channel].slots_in_use() : 0;
}

}  // namespace replab
