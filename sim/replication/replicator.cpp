#include "sim/replication/replicator.h"

#include <algorithm>
#include <utility>

#include "sim/replication/routing.h"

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

Message property_message(const ActorTable& actors, ActorId actor, PropertyId property,
                         const ActorTable::Version& version) {
    return {.kind = Message::Kind::property,
            .generation = actors.actor(actor).generation,
            .actor = actor,
            .declaration = property,
            .bits = version.encoded.bits,
            .time = version.written,
            .value = version.encoded.value};
}

// A placed actor that starts dormant comes with the level, so clients have it wherever they are.
bool comes_with_level(const Scenario& scenario, ActorId actor) {
    return scenario.declaration_of(actor).dormancy == Dormancy::initial;
}

}  // namespace

void Replicator::receive(const Tick& tick, Link& incoming, Inbox& inbox) {
    connection_.receive(tick, incoming, inbox);
    for (const auto& [actor, lost] : inbox.lost) {
        channels_[actor].dirty |= lost;
        for (const PropertyId property : tick.scenario.declaration_of(actor).properties) {
            if ((lost & bit_of(tick.scenario.properties[property].slot)) == 0) continue;
            ++tick.trace.counters(client_).properties[property].lost;
        }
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
    open_channel(tick, actors, call.actor);
    connection_.send_call(tick, call);
}

void Replicator::send_multicast(const Tick& tick, const ActorTable& actors, const Message& call) {
    const bool relevant = actors.is_relevant(tick.scenario, call.actor, client_);
    if (!relevant && tick.scenario.engine.multicast_to == MulticastTo::relevant) {
        return settle_at_once(tick, call, client_, Fate::irrelevant);
    }
    note_fate(tick, call, client_, Fate::addressed);
    if (relevant) open_channel(tick, actors, call.actor);
    if (call.reliable) return connection_.send_call(tick, call);
    queue_multicast(tick, call);
}

void Replicator::queue_multicast(const Tick& tick, const Message& call) {
    std::vector<Message>& queue = grown_to(channels_, call.actor).multicasts;
    const int cap = tick.scenario.engine.max_rpc_per_net_update;
    if (cap > 0 && std::ranges::count(queue, call.declaration, &Message::declaration) >= cap) {
        return note_fate(tick, call, client_, Fate::capped);
    }
    if (multicasts_queued_ == max_queued_multicasts) return note_fate(tick, call, client_, Fate::saturated);
    queue.push_back(call);
    ++multicasts_queued_;
}

void Replicator::drop_multicasts(const Tick& tick, Channel& channel, Fate fate) {
    for (const Message& call : channel.multicasts) note_fate(tick, call, client_, fate);
    multicasts_queued_ -= size_of(channel.multicasts);
    channel.multicasts.clear();
}

void Replicator::abandon_queued_calls(const Tick& tick) {
    for (Channel& channel : channels_) drop_multicasts(tick, channel, Fate::closed);
}

// Net updates

void Replicator::replicate(const Tick& tick, const ActorTable& actors,
                           const std::vector<ActorTable::Update>& updates) {
    channels_.resize(std::max(size_of(channels_), actors.id_limit()));
    for (const ActorTable::Update& update : updates) consider(tick, actors, update);

    for (Due& due : due_) due.priority = priority_of(tick, actors, due.actor);
    std::ranges::sort(due_, [](const Due& a, const Due& b) {
        return a.priority != b.priority ? a.priority > b.priority : a.actor < b.actor;
    });
    auto next = due_.begin();
    for (; next != due_.end() && !connection_.in_debt(); ++next) send_update(tick, actors, next->actor);
    due_.erase(due_.begin(), next);
    if (due_.empty()) return;
    const ActorId next_in_line = due_.front().actor;
    if (const Time since = channels_[next_in_line].last_sent; tick.now - since >= wait_that_starves) {
        tick.note({.kind = Incident::Kind::starved_actor,
                   .time = tick.now,
                   .client = client_,
                   .actor = next_in_line,
                   .began = since});
    }
}

void Replicator::consider(const Tick& tick, const ActorTable& actors, const ActorTable::Update& update) {
    Channel& channel = channels_[update.actor];
    const bool relevant = actors.is_relevant(tick.scenario, update.actor, client_);
    const bool dormant = tick.scenario.declaration_of(update.actor).dormancy != Dormancy::awake;
    if (relevant) channel.last_relevant = tick.now;
    if (channel.open && !dormant && tick.now - channel.last_relevant >= relevancy_timeout) {
        close_channel(tick, update.actor);
    }
    channel.wanted = relevant || (channel.open ? !dormant : comes_with_level(tick.scenario, update.actor));
    if (update.compared) channel.dirty |= update.changed | std::exchange(channel.ahead, 0);

    if (channel.due) return;
    channel.due = !channel.multicasts.empty() || (channel.wanted && (!channel.open || channel.dirty != 0));
    if (channel.due) {
        due_.push_back({.actor = update.actor});
    } else {
        channel.last_sent = tick.now;
    }
}

double Replicator::priority_of(const Tick& tick, const ActorTable& actors, ActorId actor) const {
    const double waited = seconds(tick.now - channels_[actor].last_sent);
    const double priority = tick.scenario.declaration_of(actor).net_priority * waited;
    if (tick.scenario.owner_of(actor) == client_) return priority * own_actor_boost;
    const double apart = distance_squared(actors.actor(actor).position, actors.actor(client_).position);
    return apart > far_distance * far_distance ? priority * far_penalty : priority;
}

void Replicator::send_update(const Tick& tick, const ActorTable& actors, ActorId actor) {
    Channel& channel = channels_[actor];
    channel.due = false;
    channel.last_sent = tick.now;
    if (channel.wanted && connection_.silence(tick.now) < silence_that_pauses) {
        open_channel(tick, actors, actor);
        send_properties(tick, actors, actor);
    }
    for (const Message& call : channel.multicasts) connection_.send_call(tick, call);
    multicasts_queued_ -= size_of(channel.multicasts);
    channel.multicasts.clear();
}

void Replicator::send_properties(const Tick& tick, const ActorTable& actors, ActorId actor) {
    Channel& channel = channels_[actor];
    PropertyMask sent = 0;
    bunch_.clear();
    for (const PropertyId property : tick.scenario.declaration_of(actor).properties) {
        const PropertyMask bit = bit_of(tick.scenario.properties[property].slot);
        if ((channel.dirty & bit) == 0 || !is_sent_to(tick.scenario, actor, property, client_)) continue;
        if (tick.scenario.properties[property].condition == Condition::initial_only) continue;
        bunch_.push_back(property_message(actors, actor, property,
                                          actors.property(tick.scenario, actor, property).compared));
        sent |= bit;
    }
    if (sent == 0) return;
    channel.dirty &= ~sent;
    if (channel.openings_unacked > 0) channel.premature |= sent;
    connection_.send_properties(tick, bunch_, sent);
}

// Opening and closing

void Replicator::open_channel(const Tick& tick, const ActorTable& actors, ActorId actor) {
    if (grown_to(channels_, actor).open) return;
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

    for (const PropertyId property : scenario.declaration_of(actor).properties) {
        const ActorTable::Property& state = actors.property(scenario, actor, property);
        const PropertyMask bit = bit_of(scenario.properties[property].slot);
        if (state.current.encoded.value != state.compared.encoded.value) channel.ahead |= bit;
        if (state.current.encoded.value == initial_value(scenario, property).value) continue;
        if (is_sent_to(scenario, actor, property, client_)) {
            bunch_.push_back(property_message(actors, actor, property, state.current));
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

void Replicator::close_channel(const Tick& tick, ActorId actor) {
    Channel& channel = grown_to(channels_, actor);
    channel.wanted = false;
    drop_multicasts(tick, channel, Fate::irrelevant);
    if (!std::exchange(channel.open, false)) return;
    Message close{.kind = Message::Kind::close, .reliable = true, .actor = actor, .time = tick.now};
    connection_.send_channel_change(tick, {&close, 1});
}

}  // namespace replab
