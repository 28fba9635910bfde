#include "sim/replication/replicator.h"

#include <algorithm>
#include <utility>

namespace replab {
namespace {

constexpr Time silence_that_pauses = 1500ms;
constexpr Time wait_that_starves = 300ms;

}  // namespace

void Replicator::receive(const Tick& tick, const ActorTable& actors, Link& incoming, Inbox& inbox) {
    connection_.receive(tick, incoming, inbox);
    for (const SentProperties& lost : inbox.lost) {
        properties_.note_lost(tick, actors, lost);
        parked_.erase(lost.actor);
    }
    for (const ActorId actor : inbox.opened) {
        if (--channels_[actor].openings_unacked == 0) properties_.note_opened(actors.actor(actor));
        parked_.erase(actor);
    }
}

void Replicator::replicate(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                           SharedSerialization& shared) {
    order_due_actors(tick, actors, queue);
    waiting_.clear();

    const bool paused = connection_.silence(tick.now) >= silence_that_pauses;
    order_.for_each([&](ActorId id) {
        if (connection_.budget().in_debt()) return hold_for_budget(tick, actors, id);
        send(tick, actors, queue, shared, id, paused);
    });
}

// Far actors and parked ones are passed over 64 at a time.
void Replicator::order_due_actors(const Tick& tick, const ActorTable& actors, MulticastQueue& queue) {
    channels_.resize(std::max(size_of(channels_), actors.id_limit()));
    properties_.make_room_for(actors);
    order_.restart(actors.id_limit());

    const Viewer viewer = actors.viewer(client_);
    const RelevancyGrid::Near near = actors.grid().near(viewer.position);
    for (int at = 0; at * IndexSet::word_bits < actors.id_limit(); ++at) {
        const IndexSet::Word updated = actors.updated().word(at);
        const IndexSet::Word in_reach =
            (near.in_column.word(at) & near.in_row.word(at)) | tracked_.word(at) | (kept_.word(at) & updated);
        const IndexSet::Word considered = in_reach & actors.due().word(at) & (updated | ~parked_.word(at));

        IndexSet::for_each_in(considered | waiting_.word(at), at, [&](ActorId id) {
            if ((considered >> (id % IndexSet::word_bits) & 1U) != 0)
                consider(tick, actors, queue, id, viewer);
            const ActorTable::Actor& actor = actors.actor(id);
            if (channels_[id].due)
                order_.add(id, priority_of(actor.net_priority, tick.now - channels_[id].last_sent,
                                           actor.relevancy, viewer));
        });
    }
}

inline void Replicator::consider(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                                 ActorId id, const Viewer& viewer) {
    const ActorTable::Actor& actor = actors.actor(id);
    Channel& channel = channels_[id];
    if (actor.relevancy.includes(client_, viewer.position)) {
        channel.last_relevant = tick.now;
        channel.wanted = true;
        if (channel.hold == Reason::out_of_range) set_hold(tick, actors, id, Reason::none);
    } else {
        consider_irrelevant(tick, actors, queue, id);
    }

    if (actors.updated().contains(id)) {
        if (channel.due && channel.wanted) {
            const int skipped = properties_.bits_skipped(actors, actor, channel.open);
            connection_.budget().note_skipped(tick, skipped);
            tick.trace.counters(client_).actors[tick.actors.class_of(id)].held_bits += skipped;
        }
        properties_.take_changes(actors, actor);
    }
    if (channel.due) return;

    const bool is_owed = !channel.open || properties_.owes(actors, actor);
    channel.due = (channel.wanted && is_owed) || channel.multicasts_queued > 0;
    channel.last_sent =
        std::max({channel.last_sent, connected_, actor.is_dormant ? tick.previous : actor.previous_update});
    if (actor.is_dormant) parked_.set(id, !is_owed && !channel.due);
}

// An open channel is kept up for a while, in case the actor comes back. A dormant actor's stays, and is
// silent.
void Replicator::consider_irrelevant(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                                     ActorId id) {
    const ActorTable::Actor& actor = actors.actor(id);
    Channel& channel = channels_[id];
    if (channel.open && !actor.is_dormant && tick.now - channel.last_relevant >= relevancy_timeout) {
        drop_multicasts(tick, queue, id, Fate::irrelevant, Reason::actor_irrelevant);
        close_channel(tick, id, actor.is_placed);
    }
    channel.wanted = channel.open && !actor.is_dormant;
    if (channel.wanted) return;

    set_hold(tick, actors, id, Reason::out_of_range);
    if (channel.multicasts_queued > 0) return;
    channel.due = false;
    if (!channel.open) tracked_.erase(id);
}

inline void Replicator::send(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                             SharedSerialization& shared, ActorId id, bool paused) {
    Channel& channel = channels_[id];
    channel.due = false;
    channel.last_sent = tick.now;
    if (channel.wanted) {
        if (const Reason hold = paused ? Reason::paused : Reason::none; hold != channel.hold)
            set_hold(tick, actors, id, hold);
        if (!paused && !channel.open) open_channel(tick, actors, id);
        if (!paused) properties_.send(tick, actors, id, channel.openings_unacked > 0, shared, connection_);
    }
    take_multicasts(queue, id, [&](MulticastQueue::Entry& entry) {
        connection_.send_call(tick, shared.messages(), entry.place_in(shared));
    });
}

void Replicator::hold_for_budget(const Tick& tick, const ActorTable& actors, ActorId id) {
    const Channel& channel = channels_[id];
    waiting_.insert(id);
    connection_.budget().note_held_back(tick);
    if (channel.wanted) set_hold(tick, actors, id, Reason::over_budget);

    // An actor with few net updates has had no reason to go for long, which is not the budget's doing.
    Time& held_since = grown_to(held_since_, id);
    if (held_since <= channel.last_sent) held_since = tick.now;
    const ClassId type = tick.actors.class_of(id);
    Time& longest = tick.trace.counters(client_).actors[type].wait_max;
    longest = std::max(longest, tick.now - held_since + tick.elapsed());
    if (tick.now - held_since < wait_that_starves) return;

    Incident starved{.kind = Incident::Kind::starved_actor,
                     .time = tick.now,
                     .client = client_,
                     .actor = id,
                     .began = held_since};
    if (!tick.trace.is_due(starved)) return;
    starved.causes = {{.reason = Reason::over_budget,
                       .from = held_since,
                       .to = never,
                       .amount = tick.scenario.engine.net_speed}};
    tick.note(std::move(starved));
}

void Replicator::set_hold(const Tick& tick, const ActorTable& actors, ActorId id, Reason reason) {
    if (std::exchange(channels_[id].hold, reason) == reason || !actors.actor(id).has_own_state) return;
    double amount = tick.scenario.engine.net_speed;
    if (reason == Reason::out_of_range)
        amount = distance(actors.position_of(id), actors.position_of(client_));
    if (reason == Reason::paused) amount = seconds(connection_.silence(tick.now));
    grown_to(tick.trace.causes.of(client_).channels, id)
        .begin({.reason = reason, .from = tick.now, .amount = amount});
}

std::vector<Replicator::Turn> Replicator::turns() const {
    std::vector<Turn> turns;
    for (ActorId actor = 0; actor < size_of(channels_); ++actor) {
        const Channel& channel = channels_[actor];
        if (channel.due || (channel.open && !parked_.contains(actor)))
            turns.push_back({actor, channel.due ? std::optional{channel.last_sent} : std::nullopt});
    }
    return turns;
}

}  // namespace replab
