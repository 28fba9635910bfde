#include "sim/game/cue_manager.h"

#include <fmt/core.h>

#include <algorithm>

namespace replab {
namespace {

constexpr int warning_threshold_without_cap = 2;

// A context that never ends would hold cues without end.
constexpr int max_pending = 65'536;

void warn(const Tick& tick, ClientId client, const std::string& message) {
    ++tick.trace.counters(client).cue_warnings;
    if (tick.trace.log.has_room_for(tick.now, Topic::cue, nobody))
        tick.trace.log.write(tick.now, Topic::cue, client, message);
}

}  // namespace

void CueManager::execute(const Tick& tick, ActorId target, CueMask cue) {
    ++tick.trace.counters(target).cues_raised;
    if (size_of(pending_) < max_pending) pending_.push_back({target, cue});
    if (depth_ <= 0) flush(tick);
}

void CueManager::end_context(const Tick& tick) {
    if (--depth_ == 0) flush(tick);
    if (depth_ < 0)
        warn(tick, nobody, "EndGameplayCueSendContext called too many times! Negative context count");
}

void CueManager::flush(const Tick& tick) {
    const auto first = static_cast<std::ptrdiff_t>(ready_.size());
    for (const CueCall& cue : pending_) {
        const auto same_target =
            tick.scenario.engine.cue_flush == CueFlush::merge
                ? std::ranges::find(ready_.begin() + first, ready_.end(), cue.target, &CueCall::target)
                : ready_.end();
        if (same_target != ready_.end()) {
            same_target->cues |= cue.cues;
        } else {
            ready_.push_back(cue);
            check_for_too_many_rpcs(tick, cue.target);
        }
    }
    pending_.clear();
}

void CueManager::check_for_too_many_rpcs(const Tick& tick, ActorId target) {
    const int cap = tick.scenario.engine.max_rpc_per_net_update;
    const int allowed = cap > 0 ? cap : warning_threshold_without_cap;
    if (++grown_to(calls_this_update_, target) <= allowed) return;
    warn(tick, target,
         fmt::format("Attempted to fire {} on {} when no more RPCs are allowed this net update. Max:{}",
                     tick.scenario.rpcs[builtin::multicast_cue].name, tick.scenario.actor_name(target),
                     allowed));
}

}  // namespace replab
