#include "sim/game/cue_manager.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace replab {
namespace {

constexpr int warning_threshold_without_cap = 2;

// A context that never ends would hold cues without end.
constexpr int max_pending = 65'536;

void warn(const Tick& tick, ClientId client, const std::string& message) {
    ++tick.trace.counters(client).cue_warnings;
    tick.trace.log.write_seldom(tick.now, Topic::cue, client, [&] { return message; });
}

}  // namespace

void CueManager::execute(const Tick& tick, ActorId target, CueMask cues, bool far_from_everyone) {
    tick.trace.counters(tick.actors.owner_of(target)).cues_raised += std::popcount(cues);
    if (size_of(pending_) < max_pending) pending_.push_back({{target, cues}, far_from_everyone});
    note(tick, CueStep::Kind::raise, {target, cues});
    if (depth_ <= 0) flush(tick);
}

void CueManager::start_context(const Tick& tick) {
    ++depth_;
    note(tick, CueStep::Kind::start, {});
}

void CueManager::end_context(const Tick& tick) {
    --depth_;
    note(tick, CueStep::Kind::end, {});
    if (depth_ == 0) flush(tick);
    if (depth_ < 0)
        warn(tick, nobody, "EndGameplayCueSendContext called too many times! Negative context count");
}

void CueManager::flush(const Tick& tick) {
    std::vector<CueCall> calls;
    for (const auto& [cue, far_from_everyone] : std::exchange(pending_, {})) {
        const auto same_target = tick.scenario.engine.cue_flush == CueFlush::merge
                                     ? std::ranges::find(calls, cue.target, &CueCall::target)
                                     : calls.end();
        if (far_from_everyone) {
            tick.trace.counters(tick.actors.owner_of(cue.target)).cues_rejected += std::popcount(cue.cues);
            note(tick, CueStep::Kind::reject, cue);
        } else if (same_target != calls.end()) {
            same_target->cues |= cue.cues;
        } else {
            calls.push_back(cue);
        }
    }
    for (const CueCall& call : calls) {
        note(tick,
             check_for_too_many_rpcs(tick, call.target) ? CueStep::Kind::send_too_many : CueStep::Kind::send,
             call);
        ready_.push_back(call);
    }
}

bool CueManager::check_for_too_many_rpcs(const Tick& tick, ActorId target) {
    const int cap = tick.scenario.engine.max_rpc_per_net_update;
    const int allowed = cap > 0 ? cap : warning_threshold_without_cap;
    if (++grown_to(calls_this_update_, target) <= allowed) return false;
    warn(tick, tick.actors.owner_of(target),
         fmt::format("Attempted to fire {} on {} when no more RPCs are allowed this net update. Max:{}",
                     tick.scenario.rpcs[builtin::multicast_cue].name, tick.name_of(target), allowed));
    return true;
}

void CueManager::note(const Tick& tick, CueStep::Kind kind, const CueCall& call) {
    tick.trace.note_cue_step(tick.now, {kind, call.target, call.cues, depth_, size_of(pending_)});
}

}  // namespace replab
