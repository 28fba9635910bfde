#include "sim/replication/actor_table.h"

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
    for (const PropertyId property : tick.scenario.declaration_of(id).properties) {
        const Version initial{initial_value(tick.scenario, property), tick.now};
        grown_to(properties_, tick.scenario.value_index(id, property)) = {initial.encoded.value, initial,
                                                                          initial};
    }
}

bool ActorTable::write(const Tick& tick, ActorId id, PropertyId property, const Value& value) {
    const Scenario& scenario = tick.scenario;
    const PropertyDecl& declaration = scenario.properties[property];
    const Encoded encoded = encode_property(declaration.type, value, scenario.engine.vector_format);
    Property& state = properties_[scenario.value_index(id, property)];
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

    state.current = {encoded, tick.now};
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

const std::vector<ActorTable::Update>& ActorTable::take_net_updates(const Tick& tick) {
    updates_.clear();
    for (ActorId id = 0; id < id_limit(); ++id) {
        Actor& actor = actors_[id];
        if (!actor.exists) continue;
        const ActorDecl& declaration = tick.scenario.declaration_of(id);
        const Time period = from_seconds(1 / declaration.net_update_frequency);
        if (!std::exchange(actor.update_forced, false) &&
            tick.now < actor.last_update + period - rounding_slack)
            continue;

        actor.last_update = tick.now;
        const bool awake = std::exchange(actor.flush_asked, false) || declaration.dormancy == Dormancy::awake;
        actor.ever_flushed = actor.ever_flushed || awake;
        updates_.push_back({id, awake, awake ? compare(tick, id) : 0});
    }
    return updates_;
}

// Values in between are never seen: 100, 200, 100 is no change.
PropertyMask ActorTable::compare(const Tick& tick, ActorId id) {
    const PropertyMask written = std::exchange(actors_[id].written, 0);
    PropertyMask changed = 0;
    for (const PropertyId property : tick.scenario.declaration_of(id).properties) {
        const PropertyMask bit = bit_of(tick.scenario.properties[property].slot);
        if ((written & bit) == 0) continue;
        Property& state = properties_[tick.scenario.value_index(id, property)];
        if (state.current.encoded.value != state.compared.encoded.value) changed |= bit;
        state.compared = state.current;
    }
    return changed;
}

Encoded initial_value(const Scenario& scenario, PropertyId property) {
    const PropertyDecl& declaration = scenario.properties[property];
    return encode_property(declaration.type, declaration.initial, scenario.engine.vector_format);
}

}  // namespace replab
