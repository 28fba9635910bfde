#pragma once

#include <array>
#include <cstdint>

#include "sim/trace/trace.h"

namespace replab {

// A meaning, which each theme turns into a colour.
enum class Ink : std::uint8_t { first, second, quiet, reliable, unreliable, property, cue, failure };

constexpr Ink ink_of(Traffic traffic) {
    return std::array{Ink::reliable, Ink::unreliable, Ink::property, Ink::cue}.at(
        static_cast<std::size_t>(traffic));
}

}  // namespace replab
