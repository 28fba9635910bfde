#pragma once

#include <utility>
#include <vector>

#include "sim/trace/trace.h"

namespace replab {

// Decides when executed gameplay cues become calls, and how many. The send context is only a counter.
class CueManager {
public:
    // One multicast on a target.
    struct CueCall {
        ActorId target = no_actor;
        CueMask cues = 0;
    };

    // The cues of one effect. `far_from_everyone` has the flush reject them.
    void execute(const Tick& tick, ActorId target, CueMask cues, bool far_from_everyone);
    void start_context(const Tick& tick);
    void end_context(const Tick& tick);

    // The calls to make now, in order.
    std::vector<CueCall> take_calls() { return std::exchange(ready_, {}); }
    // A cue forces its target's net update, so each frame starts a new count.
    void end_frame() { calls_this_update_.clear(); }

private:
    struct Pending {
        CueCall call{};
        bool far_from_everyone = false;
    };

    void flush(const Tick& tick);
    bool check_for_too_many_rpcs(const Tick& tick, ActorId target);
    void note(const Tick& tick, CueStep::Kind kind, const CueCall& call);

    int depth_ = 0;
    std::vector<Pending> pending_;
    std::vector<CueCall> ready_;
    std::vector<int> calls_this_update_;  // by target
};

}  // namespace replab
