#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sim/scenario/declarations.h"

namespace replab {

// The editor's data validation of a replicated attribute.

inline constexpr std::array<std::string_view, 4> attribute_rules{
    "Its replication is set to RepNotify",
    "Its OnRep function exists",
    "That function runs the right handler",
    "The handler is given this attribute",
};

struct Breach {
    int rule = 0;  // those after it cannot be checked
    std::string_view problem;
    std::string_view fix;
};

constexpr std::optional<Breach> validate_attribute(const PropertyDecl& attribute) {
    switch (attribute.notify == Notify::none ? Wiring::replicated_only : attribute.wiring) {
        case Wiring::replicated_only:
            return Breach{0, "It is Replicated, so no function runs when it arrives.", "Use RepNotify"};
        case Wiring::no_function:
            return Breach{1, "The function was deleted or renamed.", "Create the function"};
        case Wiring::no_handler: return Breach{2, "The function is empty.", "Add the handler"};
        case Wiring::unwired: return Breach{2, "The handler's execution pin is not connected.", "Connect it"};
        case Wiring::wrong_handler:
            return Breach{2, "Clamped and plain attributes have different handlers.", "Swap the handler"};
        case Wiring::wrong_attribute:
            return Breach{3, "It was copied from another attribute's OnRep.", "Pass this attribute"};
        case Wiring::ok: break;
    }
    return std::nullopt;
}

// Health is clamped, and Stamina is not.
constexpr bool calls_clamped_handler(bool is_clamped, Wiring wiring) {
    return is_clamped != (wiring == Wiring::wrong_handler);
}

}  // namespace replab
