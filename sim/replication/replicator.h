#pragma once

#include <vector>

#include "sim/net/connection.h"
#include "sim/replication/actor_table.h"

namespace replab {

// The server's dealings with one client: which actors it has, what it is owed, and in what order.
class Replicator {
public:
    Replicator(ClientId client, Time now) : client_(client), connection_(client, Direction::to_client, now) {}

    void receive(const Tick& tick, Link& incoming, Inbox& inbox);

    void send_client_call(const Tick& tick, const ActorTable& actors, const Message& call);
    void send_multicast(const Tick& tick, const ActorTable& actors, const Message& call);

    // Sends what is due, by priority, until the budget runs out.
    void replicate(const Tick& tick, const ActorTable& actors,
                   const std::vector<ActorTable::Update>& updates);

    void close_channel(const Tick& tick, ActorId actor);
    void abandon_queued_calls(const Tick& tick);

    // Opens every relevant channel without the wire, for a client that is there from the start.
    std::vector<Message> open_in_advance(const Tick& tick, const ActorTable& actors);

    Connection& connection() { return connection_; }
    [[nodiscard]] const Connection& connection() const { return connection_; }

private:
    struct Channel {
        bool open = false;
        bool wanted = false;  // as of its actor's latest net update
        bool due = false;
        int openings_unacked = 0;
        PropertyMask dirty = 0;
        PropertyMask ahead = 0;      // opened with values that no net update had compared
        PropertyMask premature = 0;  // sent while the client may not have had the actor
        Time last_sent{};
        Time last_relevant{};
        std::vector<Message> multicasts{};  // waiting for the net update
    };
    struct Due {
        double priority = 0;
        ActorId actor = no_actor;
    };

    void consider(const Tick& tick, const ActorTable& actors, const ActorTable::Update& update);
    [[nodiscard]] double priority_of(const Tick& tick, const ActorTable& actors, ActorId actor) const;
    void send_update(const Tick& tick, const ActorTable& actors, ActorId actor);
    void send_properties(const Tick& tick, const ActorTable& actors, ActorId actor);
    void queue_multicast(const Tick& tick, const Message& call);
    void drop_multicasts(const Tick& tick, Channel& channel, Fate fate);
    void open_channel(const Tick& tick, const ActorTable& actors, ActorId actor);
    void describe_opening(const Tick& tick, const ActorTable& actors, ActorId actor);

    ClientId client_;
    Connection connection_;
    std::vector<Channel> channels_;  // by actor
    std::vector<Due> due_;
    int multicasts_queued_ = 0;
    std::vector<Message> bunch_;  // reused for each bunch
};

}  // namespace replab
