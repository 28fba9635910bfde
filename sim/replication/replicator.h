#pragma once

#include <optional>
#include <vector>

#include "sim/base/always_inline.h"
#include "sim/replication/common_updates.h"
#include "sim/replication/property_sync.h"
#include "sim/replication/send_order.h"

namespace replab {

// The server's dealings with one client: which actors it has, and which of them go out in each frame.
// Each test that can hold an actor back gives a reason, which is recorded for Why.
// Net updates are in replicator.cpp. Calls, and the opening and closing of channels, are in
// actor_channels.cpp.
class Replicator {
public:
    Replicator(ClientId client, Time now)
        : client_(client),

          connection_(client, Direction::to_client, now),
          properties_(client) {}

    void receive(const Tick& tick, const ActorTable& actors, Link& incoming, Inbox& inbox);

    // Sends what is due, by priority, until the budget runs out.
    void replicate(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                   SharedSerialization& shared, CommonUpdates& common);
    void after_change_of_settings() { parked_.clear(); }

    void send_client_call(const Tick& tick, const ActorTable& actors, const Message& call);
    // True if the call is now to be put in the queue for this client. `ordinal` is from
    // MulticastQueue::count_call().
    bool send_multicast(const Tick& tick, const ActorTable& actors, const MulticastQueue& queue,
                        const Message& call, int ordinal);
    // The usual case of that: an unreliable call under the cap, on an actor that is relevant. False if it is
    // not such a case after all. The caller is to count the call as addressed.
    REPLAB_ALWAYS_INLINE bool queue_multicast(ActorId actor, int bits) {
        if (multicasts_queued_ >= max_queued_multicasts || !confirmed_.contains(actor)) return false;
        count_as_queued(actor, bits);
        return true;
    }
    void abandon_queued_calls(const Tick& tick, MulticastQueue& queue);

    // These two take no wire. A client loads the placed actors with the level, and one that is there from the
    // start also has every relevant channel open.
    std::vector<Message> load_level(const ActorTable& actors);
    std::vector<Message> open_in_advance(const Tick& tick, const ActorTable& actors);
    void note_destroyed(const Tick& tick, MulticastQueue& queue, ActorId actor, bool is_announced);
    void tear_off(const Tick& tick, const ActorTable& actors, MulticastQueue& queue, ActorId actor);

    // An actor that the client has, or is owed.
    struct Turn {
        ActorId actor = no_actor;
        std::optional<Time> waits_since{};  // set while the budget holds it back
    };
    [[nodiscard]] std::vector<Turn> turns() const;
    [[nodiscard]] bool has_calls_queued(ActorId actor) const { return has_multicasts_.contains(actor); }

    Connection& connection() { return connection_; }
    [[nodiscard]] const Connection& connection() const { return connection_; }

private:
    // Without the cap a saturated connection would queue multicasts without end.
    static constexpr int max_queued_multicasts = 16'384;

    struct Channel {
        Time last_sent{};
        Time last_relevant{};
        int openings_unacked = 0;
        bool open = false;
        bool wanted = false;  // as of its actor's latest net update
        bool due = false;
        Reason hold = Reason::none;
    };

    void pick_actors(const ActorTable& actors);
    std::int64_t find_due(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                          const IndexSet& among);
    void send_steady(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                     SharedSerialization& shared, CommonUpdates& common);
    ActorId take_common_updates(Time now, std::span<const CommonUpdates::Update> updates, ActorId first,
                                Vec2 viewpoint);
    void send_alone(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                    SharedSerialization& shared, ActorId id, Vec2 viewpoint);
    void sort_by_priority(const Tick& tick, const ActorTable& actors);
    void consider(const Tick& tick, const ActorTable& actors, MulticastQueue& queue, ActorId id,
                  Vec2 viewpoint);
    void count_skipped_update(const Tick& tick, const ActorTable& actors, ActorId id);
    void consider_irrelevant(const Tick& tick, const ActorTable& actors, MulticastQueue& queue, ActorId id);
    void send(const Tick& tick, const ActorTable& actors, MulticastQueue& queue, SharedSerialization& shared,
              ActorId id, bool paused);
    void send_multicasts(const Tick& tick, MulticastQueue& queue, SharedSerialization& shared, ActorId id);
    void hold_for_budget(const Tick& tick, const ActorTable& actors, ActorId id);
    void set_hold(const Tick& tick, const ActorTable& actors, ActorId id, Reason reason);

    void count_as_queued(ActorId actor, int bits) {
        has_multicasts_.insert(actor);
        ++multicasts_queued_;
        multicast_bits_queued_ += plain_header_bits + bits;
    }
    bool reserve_place(const Tick& tick, const MulticastQueue& queue, const Message& call, int ordinal);
    void drop_multicasts(const Tick& tick, MulticastQueue& queue, ActorId actor, Fate fate, Reason reason);
    void open_channel(const Tick& tick, const ActorTable& actors, ActorId actor);
    void describe_opening(const Tick& tick, const ActorTable& actors, ActorId actor);
    void close_channel(const Tick& tick, ActorId actor, bool stays, bool is_torn_off = false);
    void put_off_later_stages(const Tick& tick);

    template <class Visit>
    void take_multicasts(MulticastQueue& queue, ActorId actor, Visit visit) {
        if (!has_multicasts_.contains(actor)) return;
        has_multicasts_.erase(actor);
        queue.take(actor, client_, [&](MulticastQueue::Entry& entry) {
            --multicasts_queued_;
            multicast_bits_queued_ -= plain_header_bits + entry.call.bits;
            visit(entry);
        });
    }

    ClientId client_;

    Connection connection_;
    PropertySync properties_;
    std::vector<Channel> channels_;  // by actor
    IndexSet tracked_;               // open, or with calls queued: considered at any distance
    IndexSet parked_;                // dormant, and owed nothing: not considered until that changes
    IndexSet waiting_;               // for the budget
    IndexSet put_off_;               // until a later frame of the client's join
    int frames_since_join_ = 0;
    IndexSet kept_;                 // placed actors that the client has, with or without a channel
    std::vector<Time> held_since_;  // by actor, for those that wait
    IndexSet has_multicasts_;
    IndexSet confirmed_;  // open, with the opening acked

    // Of this frame. A steady actor is a plain one on a confirmed channel that is not waiting.
    IndexSet steady_;
    IndexSet others_;
    std::vector<ActorId> due_;
    SendOrder order_;
    int multicasts_queued_ = 0;
    std::int64_t multicast_bits_queued_ = 0;
    std::vector<Message> bunch_;  // reused for each opening
};

}  // namespace replab
