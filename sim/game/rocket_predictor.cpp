#include "sim/game/rocket_predictor.h"

#include <algorithm>

namespace replab {
namespace {

constexpr Time remembered_for = 8s;
constexpr int most_remembered = 200;  // fewer than there are ids

}  // namespace

double RocketPredictor::Cosmetic::flown(Time now) const {
    return std::min(flight.range, rocket_speed * seconds(is_stray ? std::min(now - spawned, stray_lifetime)
                                                                  : now - spawned));
}

void RocketPredictor::pull_trigger(const Tick& tick, ShotId id, const Projectile& flight) {
    shots_.pop_while([&](const Shot& old) {
        return tick.now - old.pulled > remembered_for || shots_.size() >= most_remembered;
    });
    shots_.push_back({id, tick.now});
    if (tick.scenario.game.prediction != RocketPrediction::reconciled) return;
    note_sighting(tick, shots_.back());
    shots_.back().cosmetic = {tick.now, flight};
}

void RocketPredictor::confirm(const Tick& tick, ShotId id, const Projectile& present_aim) {
    Shot* const shot = find(id);
    if (shot == nullptr || shot->cosmetic) return;
    note_sighting(tick, *shot);
    shot->cosmetic = {tick.now, present_aim, true};
}

void RocketPredictor::meet_replicated(const Tick& tick, ShotId id, ActorId actor, Vec2 position) {
    Shot* const shot = find(id);
    if (shot == nullptr || shot->replicated != never) return;
    if (const std::optional<Cosmetic>& shown = shot->cosmetic; shown && !shown->is_stray) {
        shot->lead = shown->position(tick.now) - position;
    } else {
        note_sighting(tick, *shot);
    }
    shot->replicated = tick.now;
    shot->actor = actor;
}

void RocketPredictor::forget_actor(ActorId actor) {
    for (int index = 0; index < shots_.size(); ++index) {
        if (shots_[index].actor == actor) shots_[index].actor = no_actor;
    }
}

// It gives up half its speed until the real one has caught up, so it never seems to turn back.
Vec2 RocketPredictor::lead_of(ActorId actor, Time now) const {
    for (const Shot& shot : shots_) {
        if (shot.actor != actor) continue;
        return unit(shot.lead) *
               std::max(0.0, length(shot.lead) - rocket_speed / 2 * seconds(now - shot.replicated));
    }
    return {};
}

RocketPredictor::Shot* RocketPredictor::find(ShotId id) {
    for (int index = 0; index < shots_.size(); ++index) {
        if (shots_[index].id == id) return &shots_[index];
    }
    return nullptr;
}

// For a rocket that is about to appear.
void RocketPredictor::note_sighting(const Tick& tick, const Shot& shot) const {
    Counters& counters = tick.trace.counters(client_);
    if (shot.cosmetic || shot.replicated != never) {
        ++counters.duplicates;
        tick.note({.kind = Incident::Kind::duplicate_rocket,
                   .time = tick.now,
                   .client = client_,
                   .actor = client_,
                   .began = shot.pulled,
                   .amount = seconds((shot.cosmetic ? shot.cosmetic->spawned : tick.now) - shot.pulled)});
    } else {
        ++counters.rockets_seen;
        counters.rocket_wait += tick.now - shot.pulled;
    }
}

}  // namespace replab
