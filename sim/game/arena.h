#pragma once

#include <array>
#include <optional>
#include <span>

#include "sim/base/vector.h"
#include "sim/scenario/game_settings.h"
#include "sim/scenario/level.h"

namespace replab {

struct Box {
    Vec2 centre;
    Vec2 half_size;
};

// The level: a square about the origin, with cover. Every machine has the same one.
class Arena {
public:
    using Cover = std::array<Box, 6>;

    explicit Arena(const GameSettings& game);

    [[nodiscard]] double half_size() const { return half_size_; }
    [[nodiscard]] std::span<const Box> cover() const {
        return cover_ ? std::span<const Box>{*cover_} : std::span<const Box>{};
    }

    // The nearest place where a pawn can stand.
    [[nodiscard]] Vec2 free_spot(Vec2 position) const;

    // How far a ray goes before it meets a wall or cover, with cover made fatter by `margin`.
    [[nodiscard]] double reach(Vec2 from, Vec2 heading, double margin = 0) const;

    [[nodiscard]] bool in_sight(Vec2 from, Vec2 to) const {
        return reach(from, unit(to - from)) >= distance(from, to);
    }

private:
    double half_size_;
    std::optional<Cover> cover_;
};

}  // namespace replab
