#include "sim/game/arena.h"

#include <algorithm>

namespace replab {
namespace {

// In a square from -1 to 1; the same after a half turn, so that no side is favoured.
constexpr Arena::Cover layout{{
    {{-0.50, -0.52}, {0.17, 0.04}},
    {{0.50, 0.52}, {0.17, 0.04}},
    {{0.56, -0.42}, {0.04, 0.17}},
    {{-0.56, 0.42}, {0.04, 0.17}},
    {{0.10, -0.30}, {0.06, 0.06}},
    {{-0.10, 0.30}, {0.06, 0.06}},
}};

constexpr double endless = 1e12;

// The stretch of a ray that lies within a box.
struct Stretch {
    double enter = -endless;
    double leave = endless;

    void narrow(double offset, double half_size, double step) {
        if (step == 0) {
            if (std::abs(offset) > half_size) leave = -endless;
            return;
        }
        const double first = (offset - half_size) / step;
        const double second = (offset + half_size) / step;
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
    }
};

Stretch crossing(const Box& box, Vec2 from, Vec2 heading, double margin) {
    Stretch stretch;
    stretch.narrow(box.centre.x - from.x, box.half_size.x + margin, heading.x);
    stretch.narrow(box.centre.y - from.y, box.half_size.y + margin, heading.y);
    return stretch;
}

}  // namespace

Arena::Arena(const GameSettings& game) : half_size_(game.arena_size / 2) {
    if (!game.arena_cover) return;
    for (Box& box : cover_.emplace(layout)) box = {box.centre * half_size_, box.half_size * half_size_};
}

Vec2 Arena::free_spot(Vec2 position) const {
    for (const Box& box : cover()) {
        const Vec2 offset = position - box.centre;
        const Vec2 depth{box.half_size.x + pawn_radius - std::abs(offset.x),
                         box.half_size.y + pawn_radius - std::abs(offset.y)};
        if (depth.x <= 0 || depth.y <= 0) continue;
        if (depth.x < depth.y) {
            position.x += std::copysign(depth.x, offset.x);
        } else {
            position.y += std::copysign(depth.y, offset.y);
        }
    }

    const double edge = half_size_ - pawn_radius;
    return {std::clamp(position.x, -edge, edge), std::clamp(position.y, -edge, edge)};
}

double Arena::reach(Vec2 from, Vec2 heading, double margin) const {
    double nearest = std::max(0.0, crossing({{}, {half_size_, half_size_}}, from, heading, 0).leave);
    for (const Box& box : cover()) {
        const Stretch inside = crossing(box, from, heading, margin);
        if (inside.enter <= inside.leave && inside.enter >= 0) nearest = std::min(nearest, inside.enter);
    }
    return nearest;
}

}  // namespace replab
