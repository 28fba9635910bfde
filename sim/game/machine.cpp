#include "sim/game/machine.h"

#include <bit>

namespace replab {

void Machine::begin_frame(const Tick& tick) {
    rules_.begin_frame(tick);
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

}  // namespace replab
