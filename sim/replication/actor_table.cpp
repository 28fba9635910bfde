#include "sim/replication/actor_table.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace replab {
namespace {

constexpr int changes_remembered = 256;

// Frames fall on whole microseconds, so a period that is a whole number of frames may be short by one.
constexpr Time rounding_slack = 2us;

}  // namespace

void ActorTable::spawn(const Tick& tick, ActorId id, Vec2 position) {
    Actor& actor = grown_to(actors_, id);
    actor = {
        .exists = true, .generation = static_cast<std::uint8_t>(actor.generation + 1), .position = position};
    dirty_.touch_roster(tick.scenario, id);
    for (const PropertyId property : tick.scenario.declaration_of(id).properties) {
        Property& state = properties_.add(tick.scenario.place_of(id, property));
        const Version initial{initial_value(tick.scenario, property), tick.now, state.current.number + 1};
        state = {initial.encoded.value, initial};
        actor.compared.push_back(message_of(tick.scenario, id, property));
    }
    const auto place = std::ranges::lower_bound(updates_, id, {}, &Update::actor);
    if (place == updates_.end() || place->actor != id) updates_.insert(place, {.actor = id});
}

void ActorTable::destroy(ActorId id) {
    actors_[id].exists = false;
    dirty_.roster = true;
}

bool ActorTable::write(const Tick& tick, ActorId id, PropertyId property, const Value& value) {
    const Scenario& scenario = tick.scenario;
    const PropertyDecl& declaration = scenario.properties[property];
    const Encoded encoded = encode(declaration.type, value, scenario.engine.vector_format);
    Property& state = properties_[scenario.place_of(id, property)];
    PropertyCounters& counters = tick.trace.counters(scenario.owner_of(id)).properties[property];
    counters.size_bits = std::max<Count>(counters.size_bits, encoded.bits);
    state.exact = has_three_components(declaration.type) ? value : encoded.value;
    counters.rounding_max =
        std::max(counters.rounding_max, rounding_between(state.exact.vector, encoded.value.vector));
    if (encoded.value == state.current.encoded.value) return false;

    Actor& actor = actors_[id];
    ++counters.changes;
    if ((actor.written & bit_of(declaration.slot)) != 0) ++counters.overwritten;
    if (scenario.declaration_of(id).dormancy != Dormancy::awake && !actor.flush_asked) ++counters.dormant;
    actor.written |= bit_of(declaration.slot);
    dirty_.touch(scenario.place_of(id, property));

    state.current = {encoded, tick.now, state.current.number + 1};
    if (state.changes.empty() || state.changes.back() != tick.now) {
        if (state.changes.size() == changes_remembered) state.changes.pop_front();
        state.changes.push_back(tick.now);
    }
    return true;
}

void ActorTable::force_net_update(ActorId id) {
    actors_[id].update_forced = true;
    flush_dormancy(id);
}

void ActorTable::take_net_updates(const Tick& tick) {
    for (Update& update : updates_) update = take_net_update(tick, update.actor);
}

ActorTable::Update ActorTable::take_net_update(const Tick& tick, ActorId id) {
    const ActorDecl& declaration = tick.scenario.declaration_of(id);
    Update update{.actor = id,
                  .dormancy = declaration.dormancy,
                  .masks = {tick.scenario, tick.scenario.class_of(id)},
                  .relevancy = relevancy_of(tick.scenario, id),
                  .net_priority = declaration.net_priority};
    Actor& actor = actors_[id];
    if (!actor.exists) return update;
    const Time period = from_seconds(1 / declaration.net_update_frequency);
    update.is_due =
        std::exchange(actor.update_forced, false) || tick.now >= actor.last_update + period - rounding_slack;
    if (!update.is_due) return update;

    actor.last_update = tick.now;
    update.compared = std::exchange(actor.flush_asked, false) || declaration.dormancy == Dormancy::awake;
    actor.ever_flushed = actor.ever_flushed || update.compared;
    if (update.compared) update.changed = compare(tick, id);
    return update;
}

// Values in between are never seen: 100, 200, 100 is no change.
PropertyMask ActorTable::compare(const Tick& tick, ActorId id) {
    Actor& actor = actors_[id];
    PropertyMask changed = 0;
    for_each_slot(std::exchange(actor.written, 0), [&](int slot) {
        Message& compared = actor.compared[slot];
        const Message current = message_of(tick.scenario, id, compared.declaration);
        if (current.value != compared.value) changed |= bit_of(slot);
        compared = current;
    });
    return changed;
}

void ActorTable::publish(std::vector<Message>& shared) {
    for (Update& update : updates_) {
        const Actor& actor = actors_[update.actor];
        update.first_place = size_of(shared);
        if (actor.exists) shared.insert(shared.end(), actor.compared.begin(), actor.compared.end());
    }
}

Message ActorTable::message_of(const Scenario& scenario, ActorId id, PropertyId property) const {
    const Version& current = properties_[scenario.place_of(id, property)].current;
    return {.kind = Message::Kind::property,
            .generation = actors_[id].generation,
            .actor = id,
            .declaration = property,
            .bits = current.encoded.bits,
            .serial = current.number,
            .time = current.written,
            .value = current.encoded.value};
}

Relevancy ActorTable::relevancy_of(const Scenario& scenario, ActorId id) const {
    const ActorDecl& declaration = scenario.declaration_of(id);
    const double reach =
        declaration.always_relevant ? std::numeric_limits<double>::infinity() : declaration.cull_distance;
    return {actors_[id].position, reach * reach, scenario.owner_of(id)};
}

Encoded initial_value(const Scenario& scenario, PropertyId property) {
    const PropertyDecl& declaration = scenario.properties[property];
    return encode(declaration.type, declaration.initial, scenario.engine.vector_format);
}

}  // namespace replab
