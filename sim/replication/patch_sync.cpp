#include "sim/replication/patch_sync.h"

#include <fmt/format.h>

namespace replab {

bool PatchSync::prepare(const Tick& tick, Message& property, State& state) const {
    const PropertyDecl& declaration = tick.scenario.properties[property.declaration];
    const Type& type = *declaration.code_type;
    const Datum& sent = (state.sent ? state.sent : declaration.initial_payload)->datum;
    Patch patch =
        patch_between(type, sent, property.payload->datum, state.owed, {tick.scenario.engine.vector_format});

    Journal& journal = tick.trace.causes.of(client_).updates.add(
        tick.actors.address_of(property.actor, property.declaration));
    if (patch.entries.empty()) {
        if (type.fast_items >= 0 && sent != property.payload->datum)
            journal.begin(
                {.reason = Reason::item_not_marked, .from = tick.now, .subject = property.declaration});
        return false;
    }
    if (patch.bits > max_payload_bits) {
        journal.begin({.reason = Reason::update_too_large,
                       .from = tick.now,
                       .subject = property.declaration,
                       .amount = to_setting(bytes_for(patch.bits))});
        tick.trace.log.write_seldom(tick.now, Topic::too_large, client_, [&] {
            return fmt::format(
                "Attempted to send bunch exceeding max allowed size. BunchSize={}, MaximumSize={} ({})",
                bytes_for(patch.bits), max_payload_bits / 8, declaration.name);
        });
        return false;
    }
    if (journal.present_state() == Reason::update_too_large) journal.end(tick.now);
    state.sent = property.payload;
    state.owed.clear();
    property.bits = patch.bits;
    property.payload = std::make_shared<const Payload>(Payload{&type, {}, property.bits, std::move(patch)});
    return true;
}

bool PatchSync::prepare_opening(const Tick& tick, Message& property, bool has_old_values) {
    State& state = states_[{property.actor, property.declaration}];
    // A newcomer gets every item of a fast array, whether or not it was ever marked.
    if (!has_old_values) state.owed = {{Patch::header}};
    return prepare(tick, property, state);
}

bool PatchSync::send(const Tick& tick, Message property, bool may_not_have_it, Connection& connection) {
    State& state = states_[{property.actor, property.declaration}];
    if (state.is_in_flight) return false;
    if (!prepare(tick, property, state)) return true;
    state.is_in_flight = connection.send_property(tick, property);
    if (!may_not_have_it || state.is_in_flight) return true;
    for (const Patch::Entry& entry : property.payload->patch.value().entries)
        state.premature.insert(entry.path);
    return true;
}

void PatchSync::forget(ActorId actor) {
    states_.erase(states_.lower_bound({actor, 0}), states_.lower_bound({actor + 1, 0}));
}

void PatchSync::note_opened(ActorId actor) {
    for (auto at = states_.lower_bound({actor, 0}); at != states_.end() && at->first.first == actor; ++at)
        at->second.owed.merge(std::exchange(at->second.premature, {}));
}

void PatchSync::note_lost(const SentProperty& lost) {
    if (!lost.payload || !lost.payload->patch) return;
    State& state = states_[{lost.actor, lost.property}];
    for (const Patch::Entry& entry : lost.payload->patch->entries) state.owed.insert(entry.path);
}

}  // namespace replab
