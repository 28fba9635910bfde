// The part of Replicator that sends calls, and opens and closes the channels that they go on.

#include <utility>

#include "sim/replication/replicator.h"
#include "sim/replication/rpc_routing.h"

namespace replab {
namespace {

// A spawned actor's class and place, or the name of one that is in the level.
constexpr int spawn_bits = 128;
constexpr int placed_bits = 32;

Message opening_of(const ActorTable& actors, ActorId actor, Time time, int bits) {
    return {.kind = Message::Kind::open,
            .reliable = true,
            .generation = actors.actor(actor).generation,
            .actor = actor,
            .bits = bits,
            .time = time,
            .value = {standing_at(actors.position_of(actor))}};
}

}  // namespace

// Calls

void Replicator::send_client_call(const Tick& tick, const ActorTable& actors, const Message& call) {
    if (!call.reliable && connection_.budget().in_debt())
        return drop_for_budget(tick, call, client_, connection_.budget());
    note_fate(tick, call, client_, Fate::addressed);
    if (!grown_to(channels_, call.actor).open) open_channel(tick, actors, call.actor);
    connection_.send_call(tick, call);
}

bool Replicator::send_multicast(const Tick& tick, const ActorTable& actors, const MulticastQueue& queue,
                                const Message& call, int ordinal) {
    const bool relevant = actors.actor(call.actor).relevancy.includes(client_, actors.viewpoint_of(client_));
    if (!relevant && tick.scenario.engine.multicast_to == MulticastTo::relevant) {
        settle_at_once(tick, call, client_, Fate::irrelevant, Reason::actor_irrelevant);
        return false;
    }
    note_fate(tick, call, client_, Fate::addressed);
    if (!grown_to(channels_, call.actor).open)
        relevant ? open_channel(tick, actors, call.actor) : tracked_.insert(call.actor);
    if (!call.reliable) return reserve_place(tick, queue, call, ordinal);
    connection_.send_call(tick, call);
    return false;
}

bool Replicator::reserve_place(const Tick& tick, const MulticastQueue& queue, const Message& call,
                               int ordinal) {
    const int cap = tick.scenario.engine.max_rpc_per_net_update;
    const bool capped =
        cap > 0 && has_multicasts_.contains(call.actor) && queue.count_alike(call, client_) >= cap;
    if (!capped && multicasts_queued_ < max_queued_multicasts) {
        count_as_queued(call.actor, call.bits);
        return true;
    }

    // The cap would have had room if the budget had let the actor's earlier net updates go.
    const bool is_for_budget = waiting_.contains(call.actor) && (!capped || ordinal < cap);
    if (is_for_budget) connection_.budget().note_dropped(tick, call);
    const Reason otherwise = capped ? Reason::none : Reason::queue_full;
    note_fate(tick, call, client_, capped ? Fate::capped : Fate::saturated,
              is_for_budget ? Reason::over_budget : otherwise);
    return false;
}

void Replicator::drop_multicasts(const Tick& tick, MulticastQueue& queue, ActorId actor, Fate fate,
                                 Reason reason) {
    take_multicasts(queue, actor, [&](const MulticastQueue::Entry& entry) {
        note_fate(tick, entry.call, client_, fate, reason);
    });
}

void Replicator::abandon_queued_calls(const Tick& tick, MulticastQueue& queue) {
    for (ActorId actor = 0; actor < size_of(channels_); ++actor)
        drop_multicasts(tick, queue, actor, Fate::closed, Reason::none);
}

// Opening and closing

std::vector<Message> Replicator::load_level(const ActorTable& actors) {
    std::vector<Message> messages;
    for (ActorId actor = 0; actor < actors.id_limit(); ++actor) {
        if (!actors.exists(actor) || !actors.actor(actor).is_placed || actors.actor(actor).is_torn_off)
            continue;
        kept_.insert(actor);
        tracked_.insert(
            actor);  // until it has been considered once, and any reason to hold it back is recorded
        messages.push_back(opening_of(actors, actor, long_ago, 0));
    }
    return messages;
}

std::vector<Message> Replicator::open_in_advance(const Tick& tick, const ActorTable& actors) {
    std::vector<Message> messages;
    for (ActorId actor = 0; actor < actors.id_limit(); ++actor) {
        if (!actors.exists(actor) || actors.is_untouched(actor)) continue;
        if (!actors.actor(actor).relevancy.includes(client_, actors.viewpoint_of(client_))) continue;
        describe_opening(tick, actors, actor);
        confirmed_.insert(actor);
        messages.insert(messages.end(), bunch_.begin(), bunch_.end());
    }
    return messages;
}

void Replicator::open_channel(const Tick& tick, const ActorTable& actors, ActorId actor) {
    describe_opening(tick, actors, actor);
    ++channels_[actor].openings_unacked;
    connection_.send_channel_change(tick, bunch_);
}

// Marks the channel open, and fills `bunch_` with the actor and its values.
void Replicator::describe_opening(const Tick& tick, const ActorTable& actors, ActorId actor) {
    Channel& channel = grown_to(channels_, actor);
    channel.open = true;
    channel.last_relevant = tick.now;
    tracked_.insert(actor);
    parked_.erase(actor);
    bunch_ = {opening_of(actors, actor, tick.now, kept_.contains(actor) ? placed_bits : spawn_bits)};
    properties_.describe_opening(tick, actors, actor, kept_.contains(actor), bunch_);
}

void Replicator::note_destroyed(const Tick& tick, MulticastQueue& queue, ActorId actor, bool is_announced) {
    Channel& channel = grown_to(channels_, actor);
    drop_multicasts(tick, queue, actor, Fate::irrelevant, Reason::actor_not_there);
    if (channel.open || (kept_.contains(actor) && is_announced)) close_channel(tick, actor, false);
    kept_.erase(actor);
    channel.wanted = channel.due = false;
    tracked_.erase(actor);
    parked_.erase(actor);
}

// Its last values go reliably, as in an opening.
void Replicator::tear_off(const Tick& tick, const ActorTable& actors, MulticastQueue& queue, ActorId actor) {
    if (grown_to(channels_, actor).open || kept_.contains(actor)) {
        kept_.insert(actor);
        open_channel(tick, actors, actor);
        close_channel(tick, actor, true, true);
    }
    note_destroyed(tick, queue, actor, false);
}

void Replicator::close_channel(const Tick& tick, ActorId actor, bool stays, bool is_torn_off) {
    channels_[actor].open = false;
    confirmed_.erase(actor);
    kept_.set(actor, stays);
    Message close{.kind = Message::Kind::close,
                  .reliable = true,
                  .stays = stays,
                  .is_torn_off = is_torn_off,
                  .actor = actor,
                  .time = tick.now};
    connection_.send_channel_change(tick, {&close, 1});
}

}  // namespace replab
