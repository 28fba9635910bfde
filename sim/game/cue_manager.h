#pragma once

#include <utility>
#include <vector>

#include "sim/trace/trace.h"

namespace replab {

using CueMask = std::uint32_t;  // a bit for each kind of cue

// Decides when executed gameplay cues become calls, and how many. The send context is only a counter.
class CueManager {
public:
    // One multicast on a target.
    struct CueCall {
        ActorId target = no_actor;
        CueMask cues = 0;
    };

    void execute(const Tick& tick, ActorId target, CueMask cue);
    void start_context() { ++depth_; }
    void end_context(const Tick& tick);

    // The calls to make now, in order.
    std::vector<CueCall> take_calls() { return std::exchange(ready_, {}); }

    // A cue forces its target's net update, so each frame starts a new count.
    void end_frame() { calls_this_update_.clear(); }

private:
    void flush(const Tick& tick);
    void check_for_too_many_rpcs(const Tick& tick, ActorId target);

    int depth_ = 0;
    std::vector<CueCall> pending_;
    std::vector<CueCall> ready_;
    std::vector<int> calls_this_update_;  // by target
};

}  // namespace replab
