#include "sim/game/movement.h"

#include <algorithm>

namespace replab {
namespace {

constexpr double acceleration = 2048;
constexpr Time longest_move = 250ms;

// A value's tag holds [walking speed: 14 bits][stamp: 38 bits][life: 8 bits][ran sprinting: 1 bit][sprint: 1
// bit].
struct Tag {
    Time stamp{};
    Life life = 0;
    bool sprint = false;
    bool ran_sprinting = false;
    int walked_at = 0;

    [[nodiscard]] std::int64_t packed() const {
        return (std::int64_t{walked_at} << 48) + (stamp.count() * 256 + life) * 4 + (ran_sprinting ? 2 : 0) +
               (sprint ? 1 : 0);
    }
    static Tag unpacked(std::int64_t tag) {
        return {Time{tag % (std::int64_t{1} << 48) / 1024}, static_cast<Life>(tag / 4), tag % 2 != 0,
                tag / 2 % 2 != 0, static_cast<int>(tag >> 48)};
    }
};

}  // namespace

Value Move::packed() const {
    return {standing_at(end), heading, yaw, Tag{stamp, life, sprint, ran_sprinting, walked_at}.packed()};
}

Move Move::unpacked(const Value& value) {
    const Tag tag = Tag::unpacked(value.tag);
    return {tag.stamp,           value.second, tag.sprint,        value.number,
            value.vector.flat(), tag.life,     tag.ran_sprinting, tag.walked_at};
}

Value Adjustment::packed() const {
    return {standing_at(state.position), state.velocity, 0, Tag{stamp, life}.packed()};
}

Adjustment Adjustment::unpacked(const Value& value) {
    const Tag tag = Tag::unpacked(value.tag);
    return {tag.stamp, {value.vector.flat(), value.second}, tag.life};
}

// Integrated exactly, so in the open one long move ends where two short ones would. That is why a lost
// move seldom needs a correction.
MoveState perform_move(const Arena& arena, MoveState state, Vec2 heading, double speed, Time duration) {
    const double elapsed = seconds(std::min(duration, longest_move));
    const Vec2 wanted = heading * speed;
    const double time_to_reach = distance(wanted, state.velocity) / acceleration;
    const double ramp = std::min(elapsed, time_to_reach);
    const Vec2 velocity =
        ramp < time_to_reach ? state.velocity + (wanted - state.velocity) * (ramp / time_to_reach) : wanted;
    const Vec2 travelled = (state.velocity + velocity) * (ramp / 2) + velocity * (elapsed - ramp);
    return {arena.free_spot(state.position + travelled), velocity};
}

}  // namespace replab
