#pragma once

#include <cstdint>

#include "sim/base/digest.h"

namespace replab {

using Seed = std::uint32_t;

// The numbers are part of every draw's key: add to the end.
enum class Purpose : std::uint8_t {
    loss,
    jitter,
    duplication,
    reordering,
    burst_phase,
    bot_phase,
    waypoint,
    spread,
    aim,
    aoe,
    home,
    population,
    roaming,
    pick,
    code,
};

// A draw in [0, 1) that depends on its key alone, never on how many draws came before it.
// So one extra packet leaves the rest of the fight as it was.
template <class... Key>
constexpr double draw(Seed seed, Purpose purpose, Key... key) {
    const std::uint64_t hash = Digest{}.add(seed, static_cast<int>(purpose), key...).value();
    return static_cast<double>(hash >> 11U) / 0x1p53;
}

// The same, in [-1, 1).
template <class... Key>
constexpr double draw_signed(Seed seed, Purpose purpose, Key... key) {
    return 2 * draw(seed, purpose, key...) - 1;
}

}  // namespace replab
