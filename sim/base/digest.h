#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

#include "sim/base/units.h"
#include "sim/base/vector.h"

namespace replab {

// An order-sensitive hash with the same value on every platform. The mixer is SplitMix64's.
class Digest {
public:
    template <class... Parts>
    constexpr Digest& add(Parts... parts) {
        (absorb(parts), ...);
        return *this;
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return state_; }

private:
    constexpr void absorb(std::integral auto word) {
        std::uint64_t mixed = (state_ ^ static_cast<std::uint64_t>(word)) + 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        state_ = mixed ^ (mixed >> 31U);
    }
    constexpr void absorb(double number) { absorb(std::bit_cast<std::uint64_t>(number)); }
    constexpr void absorb(Time time) { absorb(time.count()); }
    constexpr void absorb(Vec2 vector) { add(vector.x, vector.y); }

    std::uint64_t state_ = 0;
};

}  // namespace replab
