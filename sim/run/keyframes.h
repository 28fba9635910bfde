#pragma once

#include <memory>
#include <vector>

#include "sim/world/world.h"

namespace replab {

// Snapshots to seek from. They live under a byte budget, and in a long run thin out away from the playhead.
class Keyframes {
public:
    static constexpr std::size_t default_budget = 104'000'000;

    struct Keyframe {
        std::shared_ptr<const World> world;  // without its pictures
        int inputs_applied = 0;
        std::size_t bytes = 0;
    };

    Keyframes(const World& start, std::size_t budget);

    // Takes one if there is none nearby, and it would not be the first to be thinned out. During a seek,
    // `playhead` is where that is going.
    void offer(const World& world, int inputs_applied, Time playhead);
    // A flood can hold millions of calls. No copy is made of that, so a seek replays it from before.
    static bool is_too_large(const World& world);
    // The latest at or before that time. The first is never dropped.
    [[nodiscard]] const Keyframe& before(Time time) const;
    void drop_after(Time time, int inputs_applied);

    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] bool is_short() const;
    [[nodiscard]] double worth(Time before, Time at, Time after, Time playhead) const;
    [[nodiscard]] std::pair<int, double> least_useful(Time playhead) const;

    std::vector<Keyframe> keyframes_;  // by time
    std::size_t budget_;
    Time latest_taken_{};
};

}  // namespace replab
