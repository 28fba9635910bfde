#include "sim/net/connection.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace replab {
namespace {

constexpr Time keep_alive = 200ms;

int pieces_for(int bits) {
    return std::max(1, (bits + max_piece_bits - 1) / max_piece_bits);
}

}  // namespace

Connection::Connection(ClientId client, Direction outgoing, Time now)
    : client_(client),
      outgoing_(outgoing),
      budget_(client, outgoing),
      last_sent_(now),
      last_received_(now),
      incoming_channels_(client) {}

// Receiving

void Connection::receive(const Tick& tick, Link& incoming, Inbox& inbox) {
    inbox.clear();
    budget_.refill(tick);
    incoming.deliver_arrivals(tick.now, [&](const Datagram& packet) { read_packet(tick, packet, inbox); });

    if (silence(tick.now) >= tick.scenario.engine.timeout) {
        close({.time = tick.now,
               .client = client_,
               .reason = CloseReason::timeout,
               .log_line = "UNetConnection::Tick: Connection TIMED OUT. Closing connection.",
               .silent = incoming_direction()});
    }
}

void Connection::read_packet(const Tick& tick, const Datagram& packet, Inbox& inbox) {
    if (!acks_.accept(packet.sequence)) {
        if (packet.duplicate) return;
        const Cause loss{.reason = Reason::packets_lost,
                         .from = packet.sent,
                         .hazard = Hazard::overtaken,
                         .direction = incoming_direction(),
                         .packet = packet.sequence};
        tick.trace.note_discarded(client_, loss);
        note_trouble_with_contents(tick, client_, packet, loss);
        return note_unreliable_calls(tick, client_, packet, Fate::lost);
    }
    last_received_ = tick.now;
    owes_ack_ = true;
    read_verdicts(tick.now, packet.acks, inbox);
    read_reliable_verdicts(tick, packet.acks, inbox);
    incoming_channels_.receive(tick, packet, inbox);
}

void Connection::read_verdicts(Time now, const Acks& acks, Inbox& inbox) {
    while (!sent_packets_.empty() && sent_packets_.front().sequence <= acks.latest()) {
        const SentPacket sent = sent_packets_.pop_front();
        if (acks.was_lost(sent.sequence)) {
            for (int index = 0; index < sent.properties; ++index)
                inbox.lost.push_back(sent_properties_[index]);
        } else {
            acks_.forget_through(sent.acks_through);
            round_trip_ = now - sent.sent;
        }
        sent_properties_.drop_front(sent.properties);
    }
}

void Connection::read_reliable_verdicts(const Tick& tick, const Acks& acks, Inbox& inbox) {
    while (!sent_reliables_.empty() && sent_reliables_.front().packet <= acks.latest()) {
        const SentReliable sent = sent_reliables_.pop_front();
        if (acks.was_lost(sent.packet)) {
            resend(tick, outgoing_channels_.buffer(sent.channel).slot(sent.bunch));
        } else {
            outgoing_channels_.acknowledge(sent.channel, sent.bunch, [&](const ReliableBuffer::Slot& freed) {
                const Message& first = freed.messages.front();
                if (!freed.bunch.is_last_piece()) return;
                if (first.kind == Message::Kind::open) inbox.opened.push_back(first.actor);
                if (first.kind == Message::Kind::property)
                    inbox.delivered.push_back({first.actor, first.declaration});
            });
        }
    }
}

void Connection::resend(const Tick& tick, ReliableBuffer::Slot& slot) {
    slot.lost.push_back(slot.latest);
    note_calls(tick, client_, slot.bunch, slot.messages, Fate::resent);
    write_slot(tick, slot);
    open_packet_.carries_resend = true;
    open_bunch_ = {};
}

// Sending

void Connection::send_call(const Tick& tick, const Message& call) {
    if (kick_) return note_fate(tick, call, client_, Fate::closed);
    if (call.bits > max_payload_bits) {
        tick.trace.log.write_seldom(tick.now, Topic::too_large, client_, [&] {
            return fmt::format("'{}' was not sent: its {} bytes are over the 64 KB that a bunch can hold.",
                               purpose_of(tick.scenario, call), bytes_for(call.bits));
        });
        return note_fate(tick, call, client_, Fate::too_large);
    }

    if (call.is_plain()) {
        write_plain_call(tick, call);
        open_packet_.items.back().kind = PacketItem::Kind::message;
        open_packet_.items.back().place = size_of(open_packet_.messages);
        return open_packet_.messages.push_back(call);
    }

    send_in_pieces(tick, call);
    if (kick_) note_fate(tick, call, client_, Fate::closed);
}

void Connection::send_range(const SharedMessages& shared, BunchRange range, const TrafficCounts& contents) {
    if (range.end == range.first) return;
    spend(range.bits);
    if (!open_packet_.shared) open_packet_.shared = shared;
    open_packet_.items.push_back(
        {.place = range.first, .kind = PacketItem::Kind::range, .length = range.end - range.first});
    std::ranges::transform(open_packet_.contents, contents, open_packet_.contents.begin(), std::plus{});
    open_bunch_ = {};
}

// True if they are reliable.
bool Connection::send_in_pieces(const Tick& tick, const Message& message) {
    const int pieces = pieces_for(message.bits);
    const int threshold = tick.scenario.engine.partial_reliable_threshold;
    const bool reliable = message.reliable || (threshold > 0 && pieces >= threshold);
    Bunch bunch{
        .channel = reliable ? reliable_channel_of(tick.scenario, message.actor) : channel_of(message.actor),
        .reliable = reliable,
        .pieces = pieces};
    if (can_merge(tick, bunch.channel, message)) {
        merge_reliable_call(tick, message);
        return true;
    }
    if (bunch.pieces > 1) bunch.sequence = ++last_split_call_;
    for (; bunch.piece < bunch.pieces && !kick_; ++bunch.piece) {
        Message piece = message;
        piece.reliable = reliable;
        piece.bits = std::min(max_piece_bits, message.bits - bunch.piece * max_piece_bits);
        send_bunch(tick, bunch, {&piece, 1});
    }
    return reliable;
}

// It joins the bunch of its actor's other properties, if there is room.
bool Connection::send_property(const Tick& tick, const Message& property) {
    if (kick_) return false;
    if (!property.is_plain()) return send_in_pieces(tick, property);
    const bool joins =
        open_bunch_.actor == property.actor && open_bunch_.has_properties && property.bits <= room_bits_;
    const std::int16_t header_bits = joins ? 0 : plain_header_bits;
    if (joins) open_packet_.items.back().ends_bunch = false;
    make_room_for(header_bits + property.bits);
    spend(header_bits + property.bits);
    open_packet_.items.push_back(
        {size_of(open_packet_.messages), header_bits, PacketItem::Kind::message, true});
    open_packet_.messages.push_back(property);
    open_packet_.count(Traffic::property);
    tick.trace.counters(client_).properties[property.declaration].bits += header_bits + property.bits;
    open_bunch_ = {channel_of(property.actor), property.actor, false, true};
    return false;
}

// An opening that is too large for one packet is split like a call. Each piece holds its share of the bits,
// and the last one names every value, since they all take effect with it.
void Connection::send_channel_change(const Tick& tick, std::span<Message> open_or_close) {
    int bits = 0;
    for (const Message& message : open_or_close) bits += message.bits;
    Bunch bunch{
        .channel = channel_of(open_or_close.front().actor), .reliable = true, .pieces = pieces_for(bits)};
    for (; !bunch.is_last_piece() && !kick_; ++bunch.piece) {
        std::vector<Message> shares;
        int room = max_piece_bits;
        for (Message& message : open_or_close) {
            const int share = std::min(room, message.bits);
            if (share > 0) shares.emplace_back(message).bits = share;
            message.bits -= share;
            room -= share;
        }
        send_bunch(tick, bunch, shares);
    }
    if (!kick_) send_bunch(tick, bunch, open_or_close);
    open_bunch_ = {};
}

void Connection::merge_reliable_call(const Tick& tick, Message call) {
    call.bits += item_header_bits;
    write_message(tick, call, true);
    Bunch& last = open_packet_.bunches.back();
    ++last.message_count;
    ReliableBuffer::Slot& slot = outgoing_channels_.buffer(last.channel).slot(last.sequence);
    slot.bunch = last;
    slot.messages.push_back(call);
}

void Connection::send_bunch(const Tick& tick, Bunch bunch, std::span<Message> messages) {
    bunch.message_count = size_of(messages);
    messages.front().bits += bunch_header_bits(bunch.reliable) + (bunch.piece == 0 ? item_header_bits : 0);
    if (!bunch.reliable) return write_bunch(tick, bunch, messages);

    if (outgoing_channels_.slots_in_use(bunch.channel) + 1 >= tick.scenario.engine.reliable_buffer)
        return overflow(tick, outgoing_channels_.buffer(bunch.channel), messages.front());
    write_slot(tick, outgoing_channels_.take_slot(bunch, messages));
}

void Connection::write_slot(const Tick& tick, ReliableBuffer::Slot& slot) {
    write_bunch(tick, slot.bunch, slot.messages);
    slot.latest = {tick.now, last_packet_};
    sent_reliables_.push_back({last_packet_, slot.bunch.channel, slot.bunch.sequence});
}

void Connection::write_bunch(const Tick& tick, const Bunch& bunch, std::span<const Message> messages) {
    int bits = 0;
    for (const Message& message : messages) bits += message.bits;
    make_room_for(bits);
    open_packet_.items.push_back({.place = size_of(open_packet_.messages), .kind = PacketItem::Kind::bunch});
    open_packet_.bunches.push_back(bunch);
    for (const Message& message : messages) write_message(tick, message, bunch.is_last_piece());
    open_bunch_ = {bunch.channel, bunch.pieces == 1 ? messages.back().actor : no_actor, bunch.reliable};
}

void Connection::write_message(const Tick& tick, const Message& message, bool whole) {
    open_packet_.messages.push_back(message);
    if (whole || message.reliable) open_packet_.count(message.traffic());
    spend(message.bits);
    Counters& counters = tick.trace.counters(client_);
    if (message.is_call()) {
        counters.rpcs[message.declaration].bits += message.bits;
    } else if (message.kind == Message::Kind::property) {
        counters.properties[message.declaration].bits += message.bits;
    } else {
        counters.actors[tick.actors.class_of(message.actor)].channel_bits += message.bits;
    }
}

void Connection::start_packet() {
    put_aside_open_packet();
    open_packet_.sequence = ++last_packet_;
    room_bits_ = max_packet_bits - packet_header_bits;
    budget_.spend(packet_header_bits + 8 * udp_overhead_bytes);
}

void Connection::put_aside_open_packet() {
    if (!open_packet_.is_started()) return;
    open_packet_.bits = max_packet_bits - std::exchange(room_bits_, 0);
    swap(open_packet_, unsent_.reuse_back());
}

void Connection::flush(const Tick& tick, Link& outgoing) {
    if (kick_) return;
    if (!open_packet_.is_started() && (owes_ack_ || tick.now - last_sent_ >= keep_alive)) start_packet();
    put_aside_open_packet();
    for (; !unsent_.empty(); unsent_.drop_front(1)) {
        Datagram& packet = unsent_.front();
        packet.acks = acks_;
        const Sequence sequence = packet.sequence;
        const int listed_before = sent_properties_.size();
        outgoing.carry(tick, packet, sent_properties_);
        sent_packets_.push_back(
            {sequence, acks_.latest(), tick.now, sent_properties_.size() - listed_before});
        last_sent_ = tick.now;
    }
    owes_ack_ = false;
    open_bunch_ = {};
}

// Closing

void Connection::overflow(const Tick& tick, const ReliableBuffer& buffer, const Message& last_straw) {
    close({tick.now, client_, CloseReason::overflow,
           fmt::format("Closing connection. Can't send function '{}' on '{}': Reliable buffer overflow.",
                       purpose_of(tick.scenario, last_straw), tick.name_of(last_straw.actor)),
           buffer.freeze(tick, outgoing_, last_straw)});
}

void Connection::close(Kick kick) {
    if (!kick_) kick_ = std::move(kick);
}

void Connection::abandon(const Tick& tick, const Connection& peer) {
    for (const Datagram& packet : unsent_) note_unreliable_calls(tick, client_, packet, Fate::closed);
    note_unreliable_calls(tick, client_, open_packet_, Fate::closed);
    for (const OutgoingChannels::Busy& busy : outgoing_channels_.busy()) {
        for (const ReliableBuffer::Slot& slot : busy.buffer.in_use()) {
            if (!peer.incoming_channels_.has_released(slot.bunch))
                note_calls(tick, client_, slot.bunch, slot.messages, Fate::closed);
        }
    }
}

}  // namespace replab
