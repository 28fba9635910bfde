#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "sim/explain/explain.h"
#include "sim/run/run.h"

namespace replab {

// Plays a run again with a remedy in place, to see whether it cures an incident. Only one that does is
// offered.
class RemedyTrials {
public:
    using Remedy = Explanation::Remedy;

    // Each remedy is in force from the start, as a flag would be.
    static RemedyTrials from_the_start(const Run& run);
    // Each remedy is applied at that moment, as the window does after rewinding.
    static RemedyTrials from_moment(const Run& run, Time moment);

    // Those of its candidates that cure the incident, in their order. Of several with one label or one
    // setting, only the first. It holds nothing of the run, so it can work on another thread. `cancelled`
    // ends it early.
    std::vector<Remedy> cures_for(const Incident& incident, const Explanation& told, std::size_t most = 3,
                                  const std::function<bool()>& cancelled = {});

private:
    // A trial that has been played so far, and goes on if a later incident asks about the same remedy.
    struct Trial {
        World world;
        std::vector<Input> inputs{};
        int applied = 0;
        std::vector<Incident> incidents{};
    };

    Trial begin_trial(const Remedy& remedy) const;
    static bool play(Trial& trial, Time until, const std::function<bool()>& cancelled);

    std::shared_ptr<const Scenario> start_;  // or else `keyframe_`
    std::shared_ptr<const World> keyframe_;
    std::vector<Input> inputs_;
    Time moment_{};
    std::map<std::string, Trial> trials_;  // by flag
};

}  // namespace replab
