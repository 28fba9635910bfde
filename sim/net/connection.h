#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/base/always_inline.h"
#include "sim/net/budget.h"
#include "sim/net/inbox.h"
#include "sim/net/incoming_channels.h"
#include "sim/net/link.h"
#include "sim/net/outgoing_channels.h"

namespace replab {

// One end of a connection. A frame is receive, any number of sends, then flush.
// There is no resend timer: a loss comes to light when a later packet is acked.
class Connection {
public:
    Connection(ClientId client, Direction outgoing, Time now);

    void receive(const Tick& tick, Link& incoming, Inbox& inbox);

    // Written at once, whatever the budget. Dropping a call instead is the caller's decision.
    void send_call(const Tick& tick, const Message& call);
    // These two refer to shared messages.
    void send_call(const Tick& tick, const SharedMessages& shared, int place);
    void send_properties(const Tick& tick, const SharedMessages& shared, const SharedProperties& properties,
                         ActorId actor, int group);
    // It must fit room_for_range(), and not begin with the actor of the open bunch, which it could have
    // merged into. The caller counts its bits.
    void send_range(const SharedMessages& shared, BunchRange range, const TrafficCounts& contents);
    [[nodiscard]] int room_for_range() const { return kick_ ? 0 : room_bits_; }
    [[nodiscard]] ActorId actor_of_open_bunch() const { return open_bunch_.actor; }
    void send_channel_change(const Tick& tick, std::span<Message> open_or_close);
    // An update that is for this client alone. True if it was large enough to be made reliable.
    bool send_property(const Tick& tick, const Message& property);

    void flush(const Tick& tick, Link& outgoing);

    void close(Kick kick);

    // After a close: settles the fate of every call that this end sent and `peer` has not run.
    void abandon(const Tick& tick, const Connection& peer);

    [[nodiscard]] const std::optional<Kick>& kick() const { return kick_; }
    Budget& budget() { return budget_; }
    [[nodiscard]] const Budget& budget() const { return budget_; }
    [[nodiscard]] const OutgoingChannels& channels() const { return outgoing_channels_; }
    [[nodiscard]] Time silence(Time now) const { return now - last_received_; }
    // From sending the latest packet that has been acked to reading its ack.
    [[nodiscard]] Time round_trip() const { return round_trip_; }
    [[nodiscard]] int calls_waiting() const { return incoming_channels_.calls_waiting(); }

private:
    // These two and SentProperty say what to do when a packet's verdict comes.
    struct SentPacket {
        Sequence sequence = 0;
        Sequence acks_through = 0;
        Time sent{};
        int properties = 0;  // of those in `sent_properties_`
    };
    struct SentReliable {
        Sequence packet = 0;
        ChannelId channel = 0;
        Sequence bunch = 0;
    };

    // The latest bunch, while a call can still merge into it.
    struct OpenBunch {
        ChannelId channel = 0;
        ActorId actor = no_actor;  // none once it is closed
        bool reliable = false;
        bool has_properties = false;
    };

    [[nodiscard]] Direction incoming_direction() const {
        return outgoing_ == Direction::to_client ? Direction::to_server : Direction::to_client;
    }
    void read_packet(const Tick& tick, const Datagram& packet, Inbox& inbox);
    void read_verdicts(Time now, const Acks& acks, Inbox& inbox);
    void read_reliable_verdicts(const Tick& tick, const Acks& acks, Inbox& inbox);
    void resend(const Tick& tick, ReliableBuffer::Slot& slot);

    [[nodiscard]] bool can_merge(const Tick& tick, ChannelId channel, const Message& call) const;
    void write_plain_call(const Tick& tick, const Message& call);
    void merge_reliable_call(const Tick& tick, Message call);
    bool send_in_pieces(const Tick& tick, const Message& message);
    void send_bunch(const Tick& tick, Bunch bunch, std::span<Message> messages);
    void write_slot(const Tick& tick, ReliableBuffer::Slot& slot);
    void write_bunch(const Tick& tick, const Bunch& bunch, std::span<const Message> messages);
    void write_message(const Tick& tick, const Message& message, bool whole);
    void spend(int bits) {
        room_bits_ -= bits;
        budget_.spend(bits);
    }
    void make_room_for(int bits) {
        if (bits > room_bits_) start_packet();
    }
    void start_packet();
    void put_aside_open_packet();
    void overflow(const Tick& tick, const ReliableBuffer& buffer, const Message& last_straw);

    ClientId client_;
    Direction outgoing_;
    std::optional<Kick> kick_;
    Budget budget_;

    Datagram open_packet_;
    int room_bits_ = 0;      // left in it; none before it is started
    Ring<Datagram> unsent_;  // its free cells hold cleared datagrams
    Sequence last_packet_ = 0;
    Sequence last_split_call_ = 0;
    OpenBunch open_bunch_;
    Time last_sent_;
    Ring<SentPacket> sent_packets_;
    Ring<SentProperty> sent_properties_;
    Ring<SentReliable> sent_reliables_;
    OutgoingChannels outgoing_channels_;

    Acks acks_;
    bool owes_ack_ = false;
    Time last_received_;
    Time round_trip_{};
    IncomingChannels incoming_channels_;
};

// These run for every actor on every connection, so they are here, where the replicator's loop can take them
// in.

REPLAB_ALWAYS_INLINE void Connection::send_call(const Tick& tick, const SharedMessages& shared, int place) {
    const Message& call = shared->messages[place];
    if (kick_ || !call.is_plain()) return send_call(tick, call);
    write_plain_call(tick, call);
    open_packet_.items.back().place = place;
    if (!open_packet_.shared) open_packet_.shared = shared;
}

inline bool Connection::can_merge(const Tick& tick, ChannelId channel, const Message& call) const {
    return tick.scenario.engine.merge_bunches && open_bunch_.actor == call.actor &&
           open_bunch_.channel == channel && open_bunch_.reliable == call.reliable &&
           call.bits <= max_piece_bits && item_header_bits + call.bits <= room_bits_;
}

// The caller is to say where the new item's message is.
REPLAB_ALWAYS_INLINE void Connection::write_plain_call(const Tick& tick, const Message& call) {
    const bool merges = can_merge(tick, channel_of(call.actor), call);
    const std::int16_t header_bits = merges ? item_header_bits : plain_header_bits;
    make_room_for(header_bits + call.bits);
    if (merges) open_packet_.items.back().ends_bunch = false;
    open_bunch_ = {channel_of(call.actor), call.actor};
    open_packet_.count(call.traffic());
    spend(header_bits + call.bits);
    tick.trace.counters(client_).rpcs[call.declaration].bits += header_bits + call.bits;

    PacketItem& item = open_packet_.items.emplace_back();
    item.header_bits = header_bits;
    item.ends_bunch = true;
}

REPLAB_ALWAYS_INLINE void Connection::send_properties(const Tick& tick, const SharedMessages& shared,
                                                      const SharedProperties& properties, ActorId actor,
                                                      int group) {
    if (kick_) return;

    // An actor's groups share a bunch for as long as they fit the packet.
    std::int16_t header_bits = plain_header_bits;
    if (group > 0 && open_bunch_.actor == actor && open_bunch_.has_properties &&
        properties.bits <= room_bits_) {
        header_bits = 0;
        open_packet_.items.back().ends_bunch = false;
    }
    make_room_for(header_bits + properties.bits);
    spend(header_bits + properties.bits);
    if (!open_packet_.shared) open_packet_.shared = shared;

    PropertyCounters* const counters = tick.trace.counters(client_).properties.data();
    int place = properties.place;
    for (PropertyMask left = properties.mask; left != 0; header_bits = 0, ++place) {
        left &= left - 1;
        open_packet_.items.push_back({place, header_bits, PacketItem::Kind::shared, left == 0});
        counters[shared->messages[place].declaration].bits += header_bits + shared->messages[place].bits;
    }
    open_packet_.count(Traffic::property, place - properties.place);
    open_bunch_ = {channel_of(actor), actor, false, true};
}

}  // namespace replab
