#include "sim/explain/trial.h"

#include <algorithm>

#include "sim/scenario/catalog.h"

namespace replab {
namespace {

// A remedy that only puts the trouble off for less than this has not cured it.
constexpr Time quiet_afterwards = 5s;
constexpr Time longest_wait_for_a_kick = 60s;

// Each holds a world.
constexpr std::size_t most_trials_kept = 24;

Time horizon_of(const Incident& incident) {
    if (!incident.kick) return incident.time + quiet_afterwards;
    const Scenario& scenario = *incident.scenario;
    const Time silence =
        incident.kick->reason == CloseReason::timeout ? longest_wait_for_a_kick : quiet_afterwards;
    return std::clamp(scenario.duration, incident.time + silence, incident.time + longest_wait_for_a_kick);
}

// A kick is no cure, although it ends the client's other troubles. A desync is noted only as it begins.
bool is_same_trouble(const Incident& original, const Incident& other, Time since) {
    if (other.client != original.client || other.time > horizon_of(original)) return false;
    if (other.kick) return other.time >= since;
    if (other.kind != original.kind || other.subject != original.subject || other.fate != original.fate)
        return false;
    return other.kind == Incident::Kind::desync || other.time >= since;
}

// A call that is made reliable is never missed, but on a dead link it never runs either.
bool is_still_stuck(const Incident& miss, const World& trial) {
    if (miss.kind != Incident::Kind::missing_effect || !trial.server().net.is_connected(miss.client))
        return false;
    const Time silence = std::max(trial.server().net.connection(miss.client).silence(trial.now()),
                                  trial.seats()[miss.client].game().net.connection().silence(trial.now()));
    return silence >= trial.now() - miss.time - 1s;
}

}  // namespace

RemedyTrials RemedyTrials::from_the_start(const Run& run) {
    RemedyTrials trials;
    trials.start_ = std::make_shared<const Scenario>(run.start());
    trials.inputs_ = run.inputs();
    return trials;
}

RemedyTrials RemedyTrials::from_moment(const Run& run, Time moment) {
    const Keyframes::Keyframe& keyframe = run.keyframes().before(moment);
    RemedyTrials trials;
    trials.keyframe_ = keyframe.world;
    trials.inputs_.assign(run.inputs().begin() + keyframe.inputs_applied, run.inputs().end());
    trials.moment_ = moment;
    return trials;
}

std::vector<RemedyTrials::Remedy> RemedyTrials::cures_for(const Incident& incident, const Explanation& told,
                                                          std::size_t most,
                                                          const std::function<bool()>& cancelled) {
    std::vector<Remedy> cures;
    for (const Remedy& remedy : told.candidates) {
        const auto sets_the_same = [&](const Remedy& cure) {
            return cure.label == remedy.label || cure.changes.front().path == remedy.changes.front().path;
        };
        if (cures.size() == most || std::ranges::any_of(cures, sets_the_same)) continue;
        if (!trials_.contains(remedy.flag)) {
            if (trials_.size() == most_trials_kept) trials_.erase(trials_.begin());
            trials_.emplace(remedy.flag, begin_trial(remedy));
        }

        Trial& trial = trials_.at(remedy.flag);
        const auto recurs = [&](const Incident& other) {
            return is_same_trouble(incident, other, told.rewind_to());
        };
        if (play(trial, horizon_of(incident) + 1us, cancelled) &&
            std::ranges::none_of(trial.incidents, recurs) && !is_still_stuck(incident, trial.world))
            cures.push_back(remedy);
    }
    return cures;
}

RemedyTrials::Trial RemedyTrials::begin_trial(const Remedy& remedy) const {
    if (start_) {
        Scenario changed = *start_;
        assign(changed, remedy.changes);
        return {World{changed}, inputs_};
    }
    Trial trial{*keyframe_, inputs_};
    auto at = std::ranges::upper_bound(trial.inputs, moment_, {}, &Input::time);
    for (const Assignment& change : remedy.changes) at = trial.inputs.insert(at, {moment_, change}) + 1;
    return trial;
}

// False if it was cancelled, or stopped at a limit.
bool RemedyTrials::play(Trial& trial, Time until, const std::function<bool()>& cancelled) {
    constexpr Time between_checks = 250ms;
    World& world = trial.world;
    world.draw_only_from(never);
    world.keep_packets_of({});
    while (world.now() < until) {
        if (world.stopped() || (cancelled && cancelled())) return false;
        for (; trial.applied < size_of(trial.inputs) && trial.inputs[trial.applied].time <= world.now();
             ++trial.applied)
            world.apply(trial.inputs[trial.applied].change);
        const Time next_input =
            trial.applied < size_of(trial.inputs) ? trial.inputs[trial.applied].time : never;
        world.advance_to(std::min({until, next_input, world.now() + between_checks}));
        for (Incident& incident : world.take_incidents()) {
            incident.causes = {};
            trial.incidents.push_back(std::move(incident));
        }
    }
    return true;
}

}  // namespace replab
