#include "sim/replication/replicator.h"

#include <algorithm>
#include <utility>

namespace replab {
namespace {

constexpr Time silence_that_pauses = 1500ms;
constexpr Time wait_that_starves = 300ms;

// An opening has more headers than an update, and newer values, but is never this many times as large.
constexpr int opening_factor = 8;

// A wait this short is no cause of anything, and nearly every actor on a full connection has one.
constexpr Time wait_worth_recording = 200ms;

}  // namespace

void Replicator::receive(const Tick& tick, const ActorTable& actors, Link& incoming, Inbox& inbox) {
    connection_.receive(tick, incoming, inbox);
    for (const SentProperty& lost : inbox.lost) {
        properties_.note_lost(tick, actors, lost);
        parked_.erase(lost.actor);
    }
    for (const SentProperty& update : inbox.delivered) properties_.note_delivered(update);
    for (const ActorId actor : inbox.opened) {
        if (--channels_[actor].openings_unacked > 0) continue;
        properties_.note_opened(actors, actor);
        confirmed_.set(actor, channels_[actor].open);
        parked_.erase(actor);
    }
}

// Priority only decides who waits. Where all are sure to fit, they go unranked, which is far quicker.
void Replicator::replicate(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                           SharedSerialization& shared, CommonUpdates& common) {
    pick_actors(actors);
    due_.clear();
    const std::int64_t bits_of_others = find_due(tick, actors, queue, others_);
    const bool paused = connection_.silence(tick.now) >= silence_that_pauses;
    if (!paused &&
        connection_.budget().covers(bits_of_others + actors.most_plain_bits() + multicast_bits_queued_)) {
        send_steady(tick, actors, queue, shared, common);
    } else {
        find_due(tick, actors, queue, steady_);
        sort_by_priority(tick, actors);
    }

    if (tick.scenario.program) put_off_later_stages(tick);
    waiting_.clear();
    for (const ActorId id : due_) {
        if (connection_.budget().in_debt()) {
            hold_for_budget(tick, actors, id);
        } else {
            send(tick, actors, queue, shared, id, paused);
        }
    }
}

// So that a lost packet can change the order in which a newcomer gets the framework's actors.
void Replicator::put_off_later_stages(const Tick& tick) {
    put_off_.clear();
    if (frames_since_join_ >= static_cast<int>(JoinStage::the_rest)) return;
    std::erase_if(due_, [&](ActorId id) {
        put_off_.set(id, static_cast<int>(tick.declaration_of(id).join_stage) > frames_since_join_);
        return put_off_.contains(id);
    });
    ++frames_since_join_;
}

// Far actors and parked ones are passed over 64 at a time.
void Replicator::pick_actors(const ActorTable& actors) {
    channels_.resize(std::max(size_of(channels_), actors.id_limit()));
    properties_.make_room_for(actors);

    const RelevancyGrid::Near near = actors.grid().near(actors.viewpoint_of(client_));
    for (int at = 0; at * IndexSet::word_bits < actors.id_limit(); ++at) {
        const IndexSet::Word updated = actors.updated().word(at);
        const IndexSet::Word in_reach =
            (near.in_column.word(at) & near.in_row.word(at)) | tracked_.word(at) | (kept_.word(at) & updated);
        const IndexSet::Word considered = in_reach & actors.due().word(at) & (updated | ~parked_.word(at));
        steady_.set_word(at, actors.plain().word(at) & confirmed_.word(at) & ~waiting_.word(at));
        others_.set_word(at, (considered | waiting_.word(at) | put_off_.word(at)) & ~steady_.word(at));
    }
}

// Adds those that have something to send to `due_`, and gives the most bits that they can take.
std::int64_t Replicator::find_due(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                                  const IndexSet& among) {
    std::int64_t most_bits = 0;
    const Vec2 viewpoint = actors.viewpoint_of(client_);
    among.for_each([&](ActorId id) {
        if (actors.due().contains(id)) consider(tick, actors, queue, id, viewpoint);
        if (!channels_[id].due) return;
        due_.push_back(id);
        most_bits += (channels_[id].open ? 1 : opening_factor) * actors.actor(id).most_bits;
    });
    return most_bits;
}

// For when all are sure to fit.
void Replicator::send_steady(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                             SharedSerialization& shared, CommonUpdates& common) {
    const Vec2 viewpoint = actors.viewpoint_of(client_);
    const std::span<const CommonUpdates::Update> updates = common.updates(tick, actors, queue, shared);
    steady_.for_each_range([&](ActorId first, ActorId end) {
        while (first < end) {
            const ActorId other = take_common_updates(tick.now, updates.first(end), first, viewpoint);
            if (other > first) {
                const BunchRange range = common.range_of(first, other);
                connection_.send_range(shared.frame(), range,
                                       common.count(range, tick.trace.counters(client_)));
                has_multicasts_.for_each_between(first, other, [&](ActorId id) {
                    take_multicasts(queue, id, [](const MulticastQueue::Entry& /*entry*/) {});
                });
            }
            if (other < end) send_alone(tick, actors, queue, shared, other, viewpoint);
            first = other + 1;
        }
    });
}

// Takes in the net updates from `first` on, for as long as this client is owed just the common bunches and
// they fit its open packet. Gives the first actor that is left.
ActorId Replicator::take_common_updates(Time now, std::span<const CommonUpdates::Update> updates,
                                        ActorId first, Vec2 viewpoint) {
    const int most_bits = updates[first].bits_before + connection_.room_for_range();
    const ActorId may_merge = connection_.actor_of_open_bunch();
    const ActorId end = may_merge >= first ? std::min(may_merge, size_of(updates)) : size_of(updates);
    const ClientId client = client_;
    const std::span<Channel> channels{channels_};
    ActorId id = first;
    for (; id < end; ++id) {
        const CommonUpdates::Update& update = updates[id];
        if (update.bits_after > most_bits || !update.receivers[client] || channels[id].hold != Reason::none ||
            !update.relevancy.reaches(viewpoint) || !properties_.take_common_update(update))
            break;
        channels[id].last_relevant = now;
    }
    return id;
}

// consider() and send() in one, where the actor is relevant and nothing holds it back.
void Replicator::send_alone(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                            SharedSerialization& shared, ActorId id, Vec2 viewpoint) {
    const ActorTable::Actor& actor = actors.actor(id);
    Channel& channel = channels_[id];
    if (!actor.relevancy.includes(client_, viewpoint) || channel.hold != Reason::none) {
        consider(tick, actors, queue, id, viewpoint);
        if (channel.due) due_.push_back(id);
        return;
    }
    channel.last_relevant = tick.now;
    const int group = actor.first_group;
    if (const PropertyMask sent =
            properties_.take_update(actors.groups()[group], group, actor.relevancy.owner == client_);
        sent != 0)
        connection_.send_properties(tick, shared.frame(), shared.properties(actors, group, sent), id, 0);
    if (has_multicasts_.contains(id)) send_multicasts(tick, queue, shared, id);
}

void Replicator::send_multicasts(const Tick& tick, MulticastQueue& queue, SharedSerialization& shared,
                                 ActorId id) {
    take_multicasts(queue, id, [&](MulticastQueue::Entry& entry) {
        connection_.send_call(tick, shared.frame(), entry.place_in(shared));
    });
}

void Replicator::sort_by_priority(const Tick& tick, const ActorTable& actors) {
    const Viewer viewer = actors.viewer(client_);
    order_.restart(actors.id_limit());
    for (const ActorId id : due_) {
        const ActorTable::Actor& actor = actors.actor(id);
        order_.add(
            id, priority_of(actor.net_priority, tick.now - channels_[id].last_sent, actor.relevancy, viewer));
    }
    due_.clear();
    order_.for_each([&](ActorId id) { due_.push_back(id); });
}

inline void Replicator::consider(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                                 ActorId id, Vec2 viewpoint) {
    const ActorTable::Actor& actor = actors.actor(id);
    Channel& channel = channels_[id];
    if (actor.relevancy.includes(client_, viewpoint)) {
        channel.last_relevant = tick.now;
        channel.wanted = true;
        if (channel.hold == Reason::out_of_range) set_hold(tick, actors, id, Reason::none);
    } else {
        consider_irrelevant(tick, actors, queue, id);
    }

    if (channel.due && channel.wanted && actor.is_updated && !put_off_.contains(id))
        count_skipped_update(tick, actors, id);
    const bool is_owed = properties_.take_changes(actors, actor) || !channel.open;
    if (channel.due) return;

    channel.due = (channel.wanted && is_owed) || has_multicasts_.contains(id);
    channel.last_sent = std::max(channel.last_sent, actor.is_dormant ? tick.previous : actor.previous_update);
    if (actor.is_dormant) parked_.set(id, !is_owed && !channel.due);
}

void Replicator::count_skipped_update(const Tick& tick, const ActorTable& actors, ActorId id) {
    const int bits = properties_.bits_skipped(actors, actors.actor(id), channels_[id].open);
    connection_.budget().note_skipped(tick, bits);
    tick.trace.counters(client_).actors[tick.actors.class_of(id)].held_bits += bits;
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
    if (has_multicasts_.contains(id)) return;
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
    if (has_multicasts_.contains(id)) send_multicasts(tick, queue, shared, id);
}

void Replicator::hold_for_budget(const Tick& tick, const ActorTable& actors, ActorId id) {
    const Channel& channel = channels_[id];
    waiting_.insert(id);
    connection_.budget().note_held_back(tick);

    // An actor with few net updates has had no reason to go for long, which is not the budget's doing.
    Time& held_since = grown_to(held_since_, id);
    if (held_since <= channel.last_sent) held_since = tick.now;
    const ClassId type = tick.actors.class_of(id);
    Time& longest = tick.trace.counters(client_).actors[type].wait_max;
    longest = std::max(longest, tick.now - held_since + tick.elapsed());
    if (channel.wanted && tick.now - held_since >= wait_worth_recording)
        set_hold(tick, actors, id, Reason::over_budget);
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
        amount = distance(actors.position_of(id), actors.viewpoint_of(client_));
    if (reason == Reason::paused) amount = seconds(connection_.silence(tick.now));
    grown_to(tick.trace.causes.of(client_).channels, id)
        .begin({.reason = reason,
                .from = reason == Reason::over_budget ? held_since_[id] : tick.now,
                .amount = amount});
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
