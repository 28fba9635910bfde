#pragma once

#include <span>

#include "sim/game/arena.h"
#include "sim/trace/trace.h"

namespace replab {

// What a bot means to do. It depends on the seed, the bot and the time alone, so two runs on different
// networks are the same fight.
struct Intent {
    Vec2 waypoint{};
    bool sprint = false;
    double aim_error_degrees = 0;

    friend bool operator==(const Intent&, const Intent&) = default;
};

Intent intent_of(const Scenario& scenario, ClientId bot, Time time);

// Spreads the bots' habits over time, so that they do not all turn or fire in one frame.
double phase_of(const Scenario& scenario, ClientId bot);

// Turns intent into controls, from what its own client shows it.
class Bot {
public:
    struct Enemy {
        ActorId pawn = no_actor;
        Vec2 position{};
    };

    explicit Bot(ClientId client) : client_(client) {}

    [[nodiscard]] bool wants_to_think(Time now) const { return now >= next_thought_; }
    void think(const Tick& tick, Vec2 position, std::span<const Enemy> enemies);

    // It gives up its patrol, walks there and stays.
    void walk_to(Vec2 destination) { destination_ = destination; }

    // The pawn that it is after, or no_actor.
    [[nodiscard]] ActorId target() const { return target_; }

    // `target_position` is where its client now shows that pawn.
    Controls act(const Tick& tick, Vec2 position, std::optional<Vec2> target_position);
    // The same, but it keeps its crosshair on the target, and fires only when it has a clear line.
    Controls snipe(const Tick& tick, Vec2 position, std::optional<Vec2> target_position);

private:
    ClientId client_;
    Time next_thought_{};
    Intent intent_;
    std::optional<Vec2> destination_;
    Vec2 heading_;
    Vec2 aim_;
    Vec2 aim_error_ = heading_of(0);  // as a turn
    ActorId target_ = no_actor;
};

}  // namespace replab
