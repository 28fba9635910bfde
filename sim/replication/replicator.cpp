#include "sim/replication/replicator.h"

#include <algorithm>
#include <utility>

#include "sim/replication/rpc_routing.h"

namespace replab {
namespace {

constexpr Time relevancy_timeout = 5s;
constexpr Time silence_that_pauses = 1500ms;
constexpr Time wait_that_starves = 300ms;
constexpr double own_actor_boost = 4;
constexpr double far_distance = 3162;
constexpr double far_penalty = 0.4;
constexpr int spawn_bits = 128;

// Without the cap a saturated connection would queue multicasts without end.
constexpr int max_queued_multicasts = 16'384;

// A placed actor that starts dormant comes with the level, so clients have it wherever they are.
bool comes_with_level(const Scenario& scenario, ActorId actor) {
    return scenario.declaration_of(actor).dormancy == Dormancy::initial;
}

}  // namespace

void Replicator::receive(const Tick& tick, Link& incoming, Inbox& inbox) {
    connection_.receive(tick, incoming, inbox);
    for (const auto& [actor, lost] : inbox.lost) {
        channels_[actor].dirty |= lost;
        const std::vector<PropertyId>& by_slot = tick.scenario.declaration_of(actor).properties;
        for_each_slot(lost, [&](int slot) { ++tick.trace.counters(client_).properties[by_slot[slot]].lost; });
    }
    for (const ActorId actor : inbox.opened) {
        Channel& channel = channels_[actor];
        if (--channel.openings_unacked == 0) channel.dirty |= std::exchange(channel.premature, 0);
    }
}

// Calls

void Replicator::send_client_call(const Tick& tick, const ActorTable& actors, const Message& call) {
    if (!call.reliable && connection_.in_debt()) return settle_at_once(tick, call, client_, Fate::saturated);
    note_fate(tick, call, client_, Fate::addressed);
    if (!grown_to(channels_, call.actor).open) open_channel(tick, actors, call.actor);
    connection_.send_call(tick, call);
}

bool Replicator::send_multicast(const Tick& tick, const ActorTable& actors, const MulticastQueue& queue,
                                const Message& call, const Relevancy& relevancy) {
    const bool relevant = relevancy.includes(client_, actors.actor(client_).position);
    if (!relevant && tick.scenario.engine.multicast_to == MulticastTo::relevant) {
        settle_at_once(tick, call, client_, Fate::irrelevant);
        return false;
    }
    note_fate(tick, call, client_, Fate::addressed);
    if (!grown_to(channels_, call.actor).open && relevant) open_channel(tick, actors, call.actor);
    if (!call.reliable) return reserve_place(tick, queue, call);
    connection_.send_call(tick, call);
    return false;
}

inline bool Replicator::reserve_place(const Tick& tick, const MulticastQueue& queue, const Message& call) {
    Channel& channel = channels_[call.actor];
    const int cap = tick.scenario.engine.max_rpc_per_net_update;
    const bool capped =
        cap > 0 && channel.multicasts_queued >= cap && queue.count_alike(call, client_) >= cap;
    if (capped || multicasts_queued_ == max_queued_multicasts) {
        note_fate(tick, call, client_, capped ? Fate::capped : Fate::saturated);
        return false;
    }
    ++channel.multicasts_queued;
    ++multicasts_queued_;
    return true;
}

template <class Take>
void Replicator::take_multicasts(MulticastQueue& queue, ActorId actor, Channel& channel, Take take) {
    if (channel.multicasts_queued == 0) return;
    multicasts_queued_ -= std::exchange(channel.multicasts_queued, 0);
    queue.take(actor, client_, take);
}

void Replicator::drop_multicasts(const Tick& tick, MulticastQueue& queue, ActorId actor, Fate fate) {
    take_multicasts(queue, actor, channels_[actor],
                    [&](const MulticastQueue::Entry& entry) { note_fate(tick, entry.call, client_, fate); });
}

void Replicator::abandon_queued_calls(const Tick& tick, MulticastQueue& queue) {
    for (ActorId actor = 0; actor < size_of(channels_); ++actor)
        drop_multicasts(tick, queue, actor, Fate::closed);
}

// Net updates

void Replicator::replicate(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                           const SharedMessages& shared) {
    order_due_actors(tick, actors, queue);
    const std::span<const Update> updates{actors.updates()};
    const bool paused = connection_.silence(tick.now) >= silence_that_pauses;
    due_.visit_while([&](int index) {
        const Update& update = updates[index];
        if (connection_.in_debt()) {
            note_if_starved(tick, update.actor);
            return false;
        }
        Channel& channel = channels_[update.actor];
        channel.due = false;
        channel.last_sent = tick.now;
        if (channel.wanted && !paused) {
            if (!channel.open) open_channel(tick, actors, update.actor);
            send_properties(tick, shared, update, channel);
        }
        take_multicasts(queue, update.actor, channel, [&](const MulticastQueue::Entry& entry) {
            connection_.send_call(tick, shared, entry.place);
        });
        return true;
    });
}

void Replicator::order_due_actors(const Tick& tick, const ActorTable& actors, MulticastQueue& queue) {
    channels_.resize(std::max(size_of(channels_), actors.id_limit()));
    const std::span<Channel> channels{channels_};
    const std::span<const Update> updates{actors.updates()};
    const Vec2 viewpoint = actors.actor(client_).position;
    due_.restart(size_of(updates));
    for (int index = 0; index < size_of(updates); ++index) {
        const Update& update = updates[index];
        Channel& channel = channels[update.actor];
        const double apart_squared = distance_squared(update.relevancy.position, viewpoint);
        if (update.is_due)
            consider(tick, queue, update, channel, update.relevancy.includes(client_, apart_squared));
        if (channel.due) due_.add(index, priority_of(update, tick.now - channel.last_sent, apart_squared));
    }
}

inline void Replicator::consider(const Tick& tick, MulticastQueue& queue, const Update& update,
                                 Channel& channel, bool relevant) {
    if (relevant) {
        channel.last_relevant = tick.now;
        channel.wanted = true;
    } else {
        const bool dormant = update.dormancy != Dormancy::awake;
        if (channel.open && !dormant && tick.now - channel.last_relevant >= relevancy_timeout)
            close_channel(tick, queue, update.actor);
        channel.wanted = channel.open ? !dormant : comes_with_level(tick.scenario, update.actor);
    }
    if (update.compared) channel.dirty |= update.changed | std::exchange(channel.ahead, 0);

    if (channel.due) return;
    channel.due = (channel.wanted && (channel.dirty != 0 || !channel.open)) || channel.multicasts_queued > 0;
    if (!channel.due) channel.last_sent = tick.now;
}

inline double Replicator::priority_of(const Update& update, Time waited, double apart_squared) const {
    const double priority = update.net_priority * seconds(waited);
    if (update.relevancy.owner == client_) return priority * own_actor_boost;
    return apart_squared > far_distance * far_distance ? priority * far_penalty : priority;
}

inline void Replicator::send_properties(const Tick& tick, const SharedMessages& shared, const Update& update,
                                        Channel& channel) {
    const PropertyMask sent =
        channel.dirty & update.masks.updated & update.masks.meant_for(update.relevancy.owner == client_);
    if (sent == 0) return;
    channel.dirty &= ~sent;
    if (channel.openings_unacked > 0) channel.premature |= sent;
    connection_.send_properties(tick, shared, update.first_place, {update.actor, sent});
}

void Replicator::note_if_starved(const Tick& tick, ActorId actor) const {
    const Time since = channels_[actor].last_sent;
    if (tick.now - since < wait_that_starves) return;
    tick.note({.kind = Incident::Kind::starved_actor,
               .time = tick.now,
               .client = client_,
               .actor = actor,
               .began = since});
}

std::vector<Replicator::Turn> Replicator::turns() const {
    std::vector<Turn> turns;
    for (ActorId actor = 0; actor < size_of(channels_); ++actor) {
        const Channel& channel = channels_[actor];
        if (channel.open || channel.due)
            turns.push_back({actor, channel.due ? std::optional{channel.last_sent} : std::nullopt});
    }
    return turns;
}

// Opening and closing

void Replicator::open_channel(const Tick& tick, const ActorTable& actors, ActorId actor) {
    describe_opening(tick, actors, actor);
    ++channels_[actor].openings_unacked;
    connection_.send_channel_change(tick, bunch_);
}

// Marks the channel open, and fills `bunch_` with the actor and each value that is not at its default.
void Replicator::describe_opening(const Tick& tick, const ActorTable& actors, ActorId actor) {
    const Scenario& scenario = tick.scenario;
    Channel& channel = grown_to(channels_, actor);
    channel.open = true;
    channel.last_relevant = tick.now;
    channel.dirty = channel.ahead = 0;
    bunch_ = {{.kind = Message::Kind::open,
               .reliable = true,
               .generation = actors.actor(actor).generation,
               .actor = actor,
               .bits = spawn_bits,
               .time = tick.now}};
    if (comes_with_level(scenario, actor) && !actors.actor(actor).ever_flushed) return;

    for (const Message& compared : actors.actor(actor).compared) {
        const PropertyId property = compared.declaration;
        const Value& current = actors.value(scenario, actor, property);
        const PropertyMask bit = bit_of(scenario.properties[property].slot);
        if (current != compared.value) channel.ahead |= bit;
        if (current == initial_value(scenario, property).value) continue;
        if (is_sent_to(scenario, actor, property, client_)) {
            bunch_.push_back(actors.message_of(scenario, actor, property));
        } else {
            channel.dirty |= bit;  // owed, should the condition or the owner change
        }
    }
}

std::vector<Message> Replicator::open_in_advance(const Tick& tick, const ActorTable& actors) {
    std::vector<Message> messages;
    for (ActorId actor = 0; actor < actors.id_limit(); ++actor) {
        if (!actors.exists(actor)) continue;
        if (!actors.is_relevant(tick.scenario, actor, client_) && !comes_with_level(tick.scenario, actor))
            continue;
        describe_opening(tick, actors, actor);
        messages.insert(messages.end(), bunch_.begin(), bunch_.end());
        messages.back().ends_bunch = true;
    }
    return messages;
}

void Replicator::close_channel(const Tick& tick, MulticastQueue& queue, ActorId actor) {
    Channel& channel = grown_to(channels_, actor);
    channel.wanted = false;
    drop_multicasts(tick, queue, actor, Fate::irrelevant);
    if (!std::exchange(channel.open, false)) return;
    Message close{.kind = Message::Kind::close, .reliable = true, .actor = actor, .time = tick.now};
    connection_.send_channel_change(tick, {&close, 1});
}

}  // namespace replab
