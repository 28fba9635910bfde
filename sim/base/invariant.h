#pragma once

#include <stdexcept>
#include <string>

namespace replab {

[[noreturn]] inline void break_invariant(const char* claim) {
    throw std::logic_error{std::string{"the simulator broke its own rule that "} + claim};
}

// Checked in every build, so that tests and soaks run the very code that ships.
inline void invariant(bool holds, const char* claim) {
    if (!holds) [[unlikely]]
        break_invariant(claim);
}

}  // namespace replab
