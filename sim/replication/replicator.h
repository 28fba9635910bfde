#pragma once

#include <vector>

#include "sim/net/connection.h"
#include "sim/replication/actor_table.h"
#include "sim/replication/multicast_queue.h"
#include "sim/replication/send_order.h"

namespace replab {

// The server's dealings with one client: which actors it has, what it is owed, and in what order.
class Replicator {
public:
    Replicator(ClientId client, Time now) : client_(client), connection_(client, Direction::to_client, now) {}

    void receive(const Tick& tick, Link& incoming, Inbox& inbox);

    void send_client_call(const Tick& tick, const ActorTable& actors, const Message& call);
    // True if the call is now to be put in the queue for this client.
    bool send_multicast(const Tick& tick, const ActorTable& actors, const MulticastQueue& queue,
                        const Message& call, const Relevancy& relevancy);

    // Sends what is due, by priority, until the budget runs out.
    void replicate(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                   const SharedMessages& shared);

    void close_channel(const Tick& tick, MulticastQueue& queue, ActorId actor);
    void abandon_queued_calls(const Tick& tick, MulticastQueue& queue);

    // Opens every relevant channel without the wire, for a client that is there from the start.
    std::vector<Message> open_in_advance(const Tick& tick, const ActorTable& actors);

    // An actor that the client has, or is owed.
    struct Turn {
        ActorId actor = no_actor;
        std::optional<Time> waits_since{};  // set while the budget holds it back
    };
    [[nodiscard]] std::vector<Turn> turns() const;

    Connection& connection() { return connection_; }
    [[nodiscard]] const Connection& connection() const { return connection_; }

private:
    struct Channel {
        bool open = false;
        bool wanted = false;  // as of its actor's latest net update
        bool due = false;
        int openings_unacked = 0;
        int multicasts_queued = 0;
        PropertyMask dirty = 0;
        PropertyMask ahead = 0;      // opened with values that no net update had compared
        PropertyMask premature = 0;  // sent while the client may not have had the actor
        Time last_sent{};
        Time last_relevant{};
    };
    using Update = ActorTable::Update;

    void order_due_actors(const Tick& tick, const ActorTable& actors, MulticastQueue& queue);
    void consider(const Tick& tick, MulticastQueue& queue, const Update& update, Channel& channel,
                  bool relevant);
    [[nodiscard]] double priority_of(const Update& update, Time waited, double apart_squared) const;
    void send_properties(const Tick& tick, const SharedMessages& shared, const Update& update,
                         Channel& channel);
    void note_if_starved(const Tick& tick, ActorId actor) const;
    bool reserve_place(const Tick& tick, const MulticastQueue& queue, const Message& call);
    template <class Take>
    void take_multicasts(MulticastQueue& queue, ActorId actor, Channel& channel, Take take);
    void drop_multicasts(const Tick& tick, MulticastQueue& queue, ActorId actor, Fate fate);
    void open_channel(const Tick& tick, const ActorTable& actors, ActorId actor);
    void describe_opening(const Tick& tick, const ActorTable& actors, ActorId actor);

    ClientId client_;
    Connection connection_;
    std::vector<Channel> channels_;  // by actor
    SendOrder due_;                  // indices of ActorTable::updates()
    int multicasts_queued_ = 0;
    std::vector<Message> bunch_;  // reused for each opening
};

}  // namespace replab
