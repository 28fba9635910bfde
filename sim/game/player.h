#pragma once

#include <optional>
#include <utility>

#include "sim/game/bot.h"
#include "sim/game/machine.h"
#include "sim/scenario/input.h"

namespace replab {

// Whoever is at one machine's controls: a bot, or the learner in its place.
class Player {
public:
    Player(const Tick& tick, ClientId client);

    // None hands the pawn back to its bot.
    void steer(const std::optional<Controls>& controls);
    void walk_to(Vec2 destination) { bot_.walk_to(destination); }

    // Once a frame, from what `machine` shows. `position` is empty while the pawn is out of play.
    Controls decide(const Tick& tick, const Machine& machine, std::optional<Vec2> position);
    // The heading of each shot that is due, one at a time, while the trigger is held.
    std::optional<Vec2> next_shot(const Tick& tick, int frame_rate);
    [[nodiscard]] static bool uses_stamina(const Tick& tick);

    [[nodiscard]] Vec2 aim() const { return aim_; }
    [[nodiscard]] double yaw() const { return yaw_; }
    [[nodiscard]] bool is_steered() const { return steering_.has_value(); }

private:
    Controls bot_controls(const Tick& tick, const Machine& machine, Vec2 position);

    ClientId client_;
    Bot bot_;
    std::optional<Controls> steering_;
    bool trigger_pulled_ = false;  // since the last frame, so that a quick click is not missed
    Vec2 aim_{1, 0};
    double yaw_ = 0;
    Time next_shot_;
};

}  // namespace replab
