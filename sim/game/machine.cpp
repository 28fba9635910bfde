#include "sim/game/machine.h"

#include <bit>

namespace replab {

void Machine::begin_frame(const Tick& tick) {
    rules_.begin_frame(tick);
    code.begin_frame(tick, *this);
    shown_.expire(tick.now);
}

void Machine::play_cues(const Tick& tick, ActorId actor, CueMask cues, std::int64_t call) {
    const ClientId player = rules_.local_player();
    if (player != nobody) tick.trace.counters(player).cues_played += std::popcount(cues);
    const auto of_the_area = static_cast<int>(cues % mask_of_declared_cue(0));
    if (of_the_area != 0) show_on(tick, Effect::Kind::cue, actor, of_the_area);
    for (int cue = 0; cue < size_of(tick.scenario.cues); ++cue) {
        if ((cues & mask_of_declared_cue(cue)) == 0) continue;
        if (player != nobody) ++tick.trace.counters(player).cues[cue].played;
        show_on(tick, Effect::Kind::named_cue, actor, cue);
        trigger(tick, Trigger::cue, RuleSubject::of(actor, no_actor, call), cue);
    }
}

void Machine::show_change_of_health(const Tick& tick, ActorId pawn, double before, double after) {
    if (!tick.trace.draws_at(tick.now)) return;
    if (after < before)
        show(tick, {.time = tick.now, .kind = Effect::Kind::hurt, .actor = pawn, .value = before - after});
    if ((after > 0) != (before > 0))
        show_on(tick, after > 0 ? Effect::Kind::spawn : Effect::Kind::death, pawn);
}

void Machine::show_on(const Tick& tick, Effect::Kind kind, ActorId actor, int subject) {
    if (tick.trace.draws_at(tick.now) && has(actor))
        show(tick, {tick.now, kind, actor, subject, position_of(tick.scenario, actor, tick.now)});
}

void Machine::after_rpc(const Tick& tick, const Call& call, ActorId caller) {
    if (!tick.scenario.rpcs[call.rpc].hidden) show_on(tick, Effect::Kind::call, call.actor, call.rpc);
    trigger(tick, Trigger::rpc, RuleSubject::of(call.actor, caller, call.serial), call.rpc);
}

void Machine::after_on_rep(const Tick& tick, ActorId actor, PropertyId property) {
    if (tick.scenario.properties[property].is_engines) return;
    show_on(tick, Effect::Kind::property, actor, property);
    trigger(tick, Trigger::notify, RuleSubject::of(actor), property);
}

Vec2 Machine::shown_place(const Scenario& scenario, const ActorDirectory& actors, code::Handle object,
                          Time now) const {
    const auto [anchor, place] = code.anchor_of(object);
    const bool is_moved_by_the_game = anchor != no_actor && has(anchor) &&
                                      (is_pawn(anchor) || scenario.actors[actors.class_of(anchor)].roams);
    return is_moved_by_the_game && knows_where(anchor) ? position_of(scenario, anchor, now) : place;
}

}  // namespace replab
