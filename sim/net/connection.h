#pragma once

#include <optional>
#include <span>
#include <vector>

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
    // These two refer to shared messages. `places` says where each of a group's properties is among them.
    void send_call(const Tick& tick, const SharedMessages& shared, int place);
    void send_properties(const Tick& tick, const SharedMessages& shared, const int* places,
                         SentProperties which);
    void send_channel_change(const Tick& tick, std::span<Message> open_or_close);

    void flush(const Tick& tick, Link& outgoing);

    void close(Kick kick);

    // After a close: settles the fate of every call that this end sent and `peer` has not run.
    void abandon(const Tick& tick, const Connection& peer);

    [[nodiscard]] const std::optional<Kick>& kick() const { return kick_; }
    Budget& budget() { return budget_; }
    [[nodiscard]] const Budget& budget() const { return budget_; }
    [[nodiscard]] const OutgoingChannels& channels() const { return outgoing_channels_; }
    [[nodiscard]] Time silence(Time now) const { return now - last_received_; }
    [[nodiscard]] int calls_waiting() const { return incoming_channels_.calls_waiting(); }

private:
    // These two and SentProperties say what to do when a packet's verdict comes.
    struct SentPacket {
        Sequence sequence = 0;
        Sequence acks_through = 0;
        int property_bunches = 0;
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
    void read_verdicts(const Acks& acks, Inbox& inbox);
    void read_reliable_verdicts(const Tick& tick, const Acks& acks, Inbox& inbox);
    void resend(const Tick& tick, ReliableBuffer::Slot& slot);

    [[nodiscard]] bool can_merge(const Tick& tick, ChannelId channel, const Message& call) const;
    void write_plain_call(const Tick& tick, const Message& call);
    void merge_reliable_call(const Tick& tick, Message call);
    void send_bunch(const Tick& tick, Bunch bunch, std::span<Message> messages);
    void write_slot(const Tick& tick, ReliableBuffer::Slot& slot);
    void write_bunch(const Tick& tick, const Bunch& bunch, std::span<const Message> messages);
    void write_message(const Tick& tick, const Message& message, bool whole);
    void spend(int bits);
    void make_room_for(int bits);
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
    Ring<SentProperties> sent_properties_;
    Ring<SentReliable> sent_reliables_;
    OutgoingChannels outgoing_channels_;

    Acks acks_;
    bool owes_ack_ = false;
    Time last_received_;
    IncomingChannels incoming_channels_;
};

}  // namespace replab
