#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/net/bunch_orderer.h"
#include "sim/net/link.h"
#include "sim/net/reliable_buffer.h"

namespace replab {

// What a frame's arrivals mean for the layer above.
struct Inbox {
    struct LostProperties {
        ActorId actor = no_actor;
        PropertyMask properties = 0;
    };

    std::vector<Message> messages;  // in the order that they are to run
    std::vector<LostProperties> lost;
    std::vector<ActorId> opened;  // channels whose opening the peer is now known to have run
};

// One end of a connection. A frame is receive, any number of sends, then flush.
// There is no resend timer: a loss comes to light when a later packet is acked.
class Connection {
public:
    Connection(ClientId client, Direction outgoing, Time now);

    void receive(const Tick& tick, Link& incoming, Inbox& inbox);

    // Written at once, whatever the budget. Dropping a call instead is the caller's decision.
    void send_call(const Tick& tick, const Message& call);
    void send_properties(const Tick& tick, std::span<Message> properties, PropertyMask mask);
    void send_channel_change(const Tick& tick, std::span<Message> open_or_close);

    void flush(const Tick& tick, Link& outgoing);

    void close(Kick kick);

    // After a close: settles the fate of every call that this end sent and `peer` has not run.
    void abandon(const Tick& tick, const Connection& peer);

    [[nodiscard]] const std::optional<Kick>& kick() const { return kick_; }
    [[nodiscard]] bool in_debt() const { return credit_bits_ < 0; }
    [[nodiscard]] Time silence(Time now) const { return now - last_received_; }
    [[nodiscard]] int fullest_buffer() const;
    [[nodiscard]] int slots_in_use(ChannelId channel) const;
    [[nodiscard]] int calls_waiting() const { return orderer_.calls_waiting(); }

private:
    // What to do about one bunch when its packet's verdict comes.
    struct Note {
        Sequence packet = 0;
        ChannelId channel = 0;
        PropertyMask properties = 0;  // none: a reliable bunch
        Sequence bunch = 0;
    };
    struct SentAcks {
        Sequence packet = 0;
        Sequence through = 0;
    };

    void refill_budget(const Tick& tick);
    void read_verdicts(const Tick& tick, const Acks& acks, Inbox& inbox);
    void resend(const Tick& tick, ReliableBuffer::Slot& slot);

    bool merge(const Tick& tick, ChannelId channel, Message call);
    void send_bunch(const Tick& tick, Bunch bunch, std::span<Message> messages);
    void write_slot(const Tick& tick, ReliableBuffer::Slot& slot);
    void write_bunch(const Tick& tick, const Bunch& bunch, std::span<const Message> messages);
    void write_message(const Tick& tick, const Message& message, bool whole);
    void start_packet();
    void overflow(const Tick& tick, const ReliableBuffer& buffer, const Message& last_straw);

    ClientId client_;
    Direction outgoing_;
    std::optional<Kick> kick_;
    double credit_bits_ = 0;

    std::vector<Packet> unsent_;
    Sequence last_packet_ = 0;
    Sequence last_split_call_ = 0;
    bool last_bunch_is_open_ = false;  // to merging
    Time last_sent_;
    Ring<Note> notes_;
    Ring<SentAcks> sent_acks_;
    std::vector<ReliableBuffer> buffers_;
    std::vector<ChannelId> busy_channels_;

    Acks acks_;
    bool owes_ack_ = false;
    Time last_received_;
    BunchOrderer orderer_;
};

}  // namespace replab
