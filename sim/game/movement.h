#pragma once

#include <cstdint>

#include "sim/base/units.h"
#include "sim/game/arena.h"
#include "sim/values/value.h"

// The one move function, run by the owner and by the server, and what they say to each other.
namespace replab {

inline constexpr double walk_speed = 500;
inline constexpr double sprint_speed = 800;

// Code can change the walking speed, and a sprint keeps its ratio to that.
constexpr double speed_of(double walking, bool sprinting) {
    return sprinting ? walking * sprint_speed / walk_speed : walking;
}

struct MoveState {
    Vec2 position{};
    Vec2 velocity{};
};

// Counts a pawn's spawns, so that moves from before a respawn are told from those after it.
using Life = std::uint8_t;

struct Move {
    Time stamp{};  // its end, on the client's clock
    Vec2 heading{};
    bool sprint = false;
    double yaw = 0;
    Vec2 end{};
    Life life = 0;
    // On the client. Only MoveAudit reads these two, and they cost no bits.
    bool ran_sprinting = false;
    int walked_at = 0;

    [[nodiscard]] Value packed() const;
    static Move unpacked(const Value& value);
};

// The server's word on a move. An ack carries the stamp alone.
struct Adjustment {
    Time stamp{};
    MoveState state{};
    Life life = 0;

    [[nodiscard]] Value packed() const;
    static Adjustment unpacked(const Value& value);
};

MoveState perform_move(const Arena& arena, MoveState state, Vec2 heading, double speed, Time duration);

}  // namespace replab
