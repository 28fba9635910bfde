#include "sim/replication/actor_table.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "sim/base/invariant.h"
#include "sim/scenario/level.h"

namespace replab {
namespace {

constexpr int changes_remembered = 256;
// For measuring the built-in game's staleness. No packet is this long on its way.
constexpr Time builtin_changes_remembered_for = 12s;

// Frames fall on whole microseconds, so a period that is a whole number of frames may be short by one.
constexpr Time rounding_slack = 2us;

}  // namespace

// Rows

void ActorTable::apply_settings(const Tick& tick) {
    grid_ = RelevancyGrid{tick.scenario.game.arena_size / 2};
    for (ClassId type = 0; type < size_of(tick.scenario.actors); ++type) {
        const std::vector<ConditionMasks> masks = condition_masks_of(tick.scenario, type);
        for (const ActorId id : directory_.ids_of(type)) {
            if (exists(id)) apply_settings(tick, id, masks);
        }
    }
}

void ActorTable::apply_settings(const Tick& tick, ActorId id, std::span<const ConditionMasks> masks) {
    const ActorDecl& declaration = tick.declaration_of(id);
    if (!is_pawn(id)) directory_.set_owner(id, declaration.owner_number - 1);

    Actor& actor = actors_[id];
    actor.relevancy.owner = directory_.owner_of(id);
    actor.relevancy.cull_distance =
        declaration.always_relevant ? std::numeric_limits<double>::infinity() : declaration.cull_distance;
    actor.net_priority = declaration.net_priority;
    actor.is_dormant = declaration.dormancy != Dormancy::awake;
    actor.is_placed = declaration.is_placed() && schedules_[id].came_with_level;
    schedules_[id].period = from_seconds(1 / declaration.net_update_frequency);
    for (int group = 0; group < actor.groups; ++group)
        groups_[actor.first_group + group].masks = masks[group];
    moved_.insert(id);
    sort_by_dormancy(tick, id);
}

void ActorTable::spawn(const Tick& tick, ActorId id, Vec2 position) {
    invariant(!exists(id), "an id is used by one actor at a time");
    const std::vector<PropertyId>& by_slot = tick.declaration_of(id).properties;
    const std::vector<ConditionMasks> masks = condition_masks_of(tick.scenario, directory_.class_of(id));
    Actor& actor = grown_to(actors_, id);
    if (actor.groups == 0) {
        actor = {.first_group = size_of(groups_), .groups = size_of(masks)};
        for (int group = 0; group < actor.groups; ++group)
            groups_.push_back({.first_slot = size_of(compared_) + group * slots_per_group});
        compared_.resize(compared_.size() + by_slot.size());
    }
    actor.exists = true;
    ++actor.generation;
    actor.relevancy.position = position;
    actor.most_bits = actor.groups * plain_header_bits;
    actor.has_own_state =
        std::ranges::any_of(by_slot, [&](PropertyId each) { return tick.scenario.is_own_state(each); });
    grown_to(schedules_, id) = {.came_with_level = !has_begun_play_};
    apply_settings(tick, id, masks);
    dirty_.mark_actor(id);

    for (int group = 0; group < actor.groups; ++group) groups_[actor.first_group + group].written = 0;
    for (int slot = 0; slot < size_of(by_slot); ++slot) {
        const PropertyAddress address = directory_.address_of(id, by_slot[slot]);
        const Encoded initial = initial_value(tick.scenario, address);
        Property& state = properties_.add(address);
        state = {initial.value, initial, tick.now, state.version + 1};
        actor.most_bits += initial.bits;
        compared_[groups_[actor.first_group].first_slot + slot] = message_of(id, by_slot[slot]);
    }
}

void ActorTable::destroy(ActorId id) {
    invariant(std::exchange(actors_[id].exists, false), "an actor is destroyed once");
    active_.erase(id);
    asleep_.erase(id);
    dirty_.mark_actor(id);
}

bool ActorTable::write(const Tick& tick, ActorId id, PropertyId property, const Value& value) {
    const PropertyDecl& declaration = tick.scenario.properties[property];
    const PropertyAddress address = directory_.address_of(id, property);
    const Encoded encoded = encode(declaration.type, value, tick.scenario.engine.vector_format);
    Property& state = properties_[address];
    PropertyCounters& counters = tick.trace.counters(directory_.owner_of(id)).properties[property];
    counters.size_bits = std::max<Count>(counters.size_bits, encoded.bits);

    state.exact = has_three_components(declaration.type) ? value : encoded.value;
    counters.rounding_max =
        std::max(counters.rounding_max, rounding_between(state.exact.vector, encoded.value.vector));
    if (encoded.value == state.encoded.value) return false;

    Group& group = groups_[actors_[id].first_group + declaration.slot / slots_per_group];
    PropertyMask& written = group.written;
    const bool sleeps = !active_.contains(id);
    ++counters.changes;
    if ((written & bit_of(declaration.slot)) != 0) ++counters.overwritten;
    if (sleeps) ++counters.dormant;
    written |= bit_of(declaration.slot);
    dirty_.mark(address);
    if (encoded.value == compared(group, declaration.slot % slots_per_group).value)
        dirty_.mark_reverted(property);
    note_hold(tick, id, property, sleeps ? Reason::dormant : Reason::update_rate);

    state.encoded = encoded;
    state.written = tick.now;
    ++state.version;
    if (state.changes.empty() || state.changes.back() != tick.now) {
        const bool has_expired = property < builtin::property_count && state.changes.size() > 1 &&
                                 state.changes[1] < tick.now - builtin_changes_remembered_for;
        if (has_expired || state.changes.size() == changes_remembered) state.changes.drop_front(1);
        state.changes.push_back(tick.now);
    }
    return true;
}

Message ActorTable::message_of(ActorId id, PropertyId property) const {
    const Property& current = properties_[directory_.address_of(id, property)];
    return {.kind = Message::Kind::property,
            .generation = actors_[id].generation,
            .actor = id,
            .declaration = property,
            .bits = current.encoded.bits,
            .serial = current.version,
            .time = current.written,
            .value = current.encoded.value};
}

// Dormancy

void ActorTable::flush_dormancy(const Tick& tick, ActorId id) {
    schedules_[id].dormancy.flush();
    schedules_[id].last_flush = tick.now;
    sort_by_dormancy(tick, id);
}

void ActorTable::force_net_update(const Tick& tick, ActorId id) {
    schedules_[id].update_forced = true;
    flush_dormancy(tick, id);
}

bool ActorTable::is_untouched(const Tick& tick, ActorId id) const {
    return actors_[id].is_placed && schedules_[id].dormancy.is_untouched(tick.declaration_of(id).dormancy);
}

void ActorTable::sort_by_dormancy(const Tick& tick, ActorId id) {
    const bool sleeps = schedules_[id].dormancy.sleeps(tick.declaration_of(id).dormancy);
    asleep_.set(id, actors_[id].is_dormant && !is_untouched(tick, id));
    if (active_.contains(id) != sleeps) return;

    active_.set(id, !sleeps);
    for (const Group& group : groups().subspan(actors_[id].first_group, actors_[id].groups)) {
        for_each_slot(group.written, [&](int slot) {
            note_hold(tick, id, compared(group, slot).declaration,
                      sleeps ? Reason::dormant : Reason::update_rate);
        });
    }
}

// Net updates

void ActorTable::take_net_updates(const Tick& tick) {
    has_begun_play_ = true;
    moved_.for_each([&](ActorId id) { grid_.place(id, actors_[id].relevancy); });
    moved_.clear();

    updated_.for_each([&](ActorId id) { actors_[id].is_updated = false; });
    updated_.clear();
    plain_.clear();
    most_plain_bits_ = 0;
    active_.for_each([&](ActorId id) { take_net_update(tick, id); });
    due_ = asleep_;
    due_.insert_all(updated_);
}

void ActorTable::take_net_update(const Tick& tick, ActorId id) {
    Schedule& schedule = schedules_[id];
    if (!std::exchange(schedule.update_forced, false) &&
        tick.now < schedule.last_update + schedule.period - rounding_slack)
        return;

    Actor& actor = actors_[id];
    actor.previous_update = std::exchange(schedule.last_update, tick.now);
    schedule.dormancy.take_comparison();
    updated_.insert(id);
    actor.is_updated = true;
    for (int group = 0; group < actor.groups; ++group)
        compare(tick, actor, groups_[actor.first_group + group]);
    if (actor.is_dormant) return sort_by_dormancy(tick, id);
    if (actor.groups > 1) return;
    plain_.insert(id);
    most_plain_bits_ += actor.most_bits;
}

// Values in between are never seen: 100, 200, 100 is no change.
void ActorTable::compare(const Tick& tick, Actor& actor, Group& group) {
    group.changed = 0;
    for_each_slot(std::exchange(group.written, 0), [&](int slot) {
        Message& before = compared_[group.first_slot + slot];
        const Message current = message_of(before.actor, before.declaration);
        if (current.value != before.value) group.changed |= bit_of(slot);
        actor.most_bits += current.bits - before.bits;
        before = current;

        const bool is_sent_once =
            tick.scenario.properties[current.declaration].condition == Condition::initial_only;
        note_hold(tick, current.actor, current.declaration,
                  is_sent_once ? Reason::initial_only : Reason::none);
    });
}

void ActorTable::note_hold(const Tick& tick, ActorId id, PropertyId property, Reason reason) const {
    if (!tick.scenario.is_own_state(property)) return;
    const Schedule& schedule = schedules_[id];
    tick.trace.causes.holds.add(directory_.address_of(id, property))
        .begin({.reason = reason,
                .from = tick.now,
                .subject = property,
                .amount = seconds(reason == Reason::dormant ? schedule.last_flush : schedule.period)});
}

}  // namespace replab
