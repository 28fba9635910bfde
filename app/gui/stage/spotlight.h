#pragma once

#include "sim/lesson/staging.h"
#include "sim/run/frame.h"

namespace replab {

// Which two clients the window shows, and whose wire. The step proposes, and the learner overrules.
class Spotlight {
public:
    void stage(const Staging& staging);
    void restart();
    void reset();

    // A comparison shows the second view alone.
    void compare(bool comparing);

    // `place` is 0 or 1.
    void pick(int place, ClientId client);
    void follow(int place) { followed_ = place; }

    // Until the learner picks a client, the second view turns to whoever has been kicked. True if it moved.
    bool follow_the_action(const std::vector<Tile>& tiles, bool comparing);

    [[nodiscard]] Watched watched() const { return watched_; }
    [[nodiscard]] int followed() const { return followed_; }

private:
    static constexpr Watched usual{0, 1};

    std::optional<Watched> staged_;
    int staged_wire_ = 0;
    Watched watched_ = usual;
    int followed_ = 0;
    bool second_was_picked_ = false;
};

}  // namespace replab
