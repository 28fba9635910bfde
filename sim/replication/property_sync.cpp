#include "sim/replication/property_sync.h"

#include "sim/scenario/level.h"

namespace replab {

void PropertySync::describe_opening(const Tick& tick, const ActorTable& actors, ActorId id,
                                    bool has_old_values, std::vector<Message>& bunch) {
    make_room_for(actors);
    const ActorTable::Actor& actor = actors.actor(id);
    for (int group = actor.first_group; group < actor.first_group + actor.groups; ++group)
        groups_[group].dirty = groups_[group].ahead = 0;
    if (!has_old_values) patches_.forget(id);
    if (actors.is_untouched(id)) return;

    for (const PropertyId property : tick.declaration_of(id).properties) {
        const PropertyDecl& declaration = tick.scenario.properties[property];
        const int group = actor.first_group + declaration.slot / slots_per_group;
        const Value& current = actors.value(id, property);
        if (current != actors.compared(actors.groups()[group], declaration.slot % slots_per_group).value)
            groups_[group].ahead |= bit_of(declaration.slot);

        const bool has_it =
            has_old_values
                ? actors.property(id, property).changes.empty()
                : current == initial_value(tick.scenario, tick.actors.address_of(id, property)).value;
        if (has_it) continue;
        if (is_sent_to(tick.scenario, declaration, actor.relevancy.owner == client_)) {
            Message value = actors.message_of(id, property);
            if (!declaration.is_patched() || patches_.prepare_opening(tick, value, has_old_values))
                bunch.push_back(std::move(value));
        } else {
            groups_[group].dirty |=
                bit_of(declaration.slot);  // owed, should the condition or the owner change
        }
    }
}

void PropertySync::note_opened(const ActorTable& actors, ActorId id) {
    const ActorTable::Actor& actor = actors.actor(id);
    patches_.note_opened(id);
    for (int group = actor.first_group; group < actor.first_group + actor.groups; ++group)
        groups_[group].dirty |= std::exchange(groups_[group].premature, 0);
}

void PropertySync::note_lost(const Tick& tick, const ActorTable& actors, const SentProperty& lost) {
    const int slot = tick.scenario.properties[lost.property].slot;
    groups_[actors.actor(lost.actor).first_group + slot / slots_per_group].dirty |= bit_of(slot);
    ++tick.trace.counters(client_).properties[lost.property].lost;
    patches_.note_lost(lost);
}

int PropertySync::bits_skipped(const ActorTable& actors, const ActorTable::Actor& actor, bool is_open) const {
    int bits = 0;
    bool has_changed = false;
    for (int index = actor.first_group; index < actor.first_group + actor.groups; ++index) {
        const ActorTable::Group& group = actors.groups()[index];
        const PropertyMask changed =
            group.changed & group.masks.updates_for(actor.relevancy.owner == client_);
        has_changed = has_changed || changed != 0;
        for_each_slot(is_open ? changed & groups_[index].dirty : changed,
                      [&](int slot) { bits += actors.compared(group, slot).bits; });
    }
    return has_changed ? plain_header_bits + bits : 0;
}

}  // namespace replab
