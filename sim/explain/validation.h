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
    std::string_view remedy{};  // the same, to follow "Rewind and try"
};

constexpr std::optional<Breach> validate_attribute(const PropertyDecl& attribute) {
    switch (attribute.notify == Notify::none ? OnRepSetup::replicated_only : attribute.on_rep_setup) {
        case OnRepSetup::replicated_only:
            return Breach{0, "It is Replicated, so no function runs when it arrives.", "Use RepNotify",
                          "RepNotify"};
        case OnRepSetup::no_function:
            return Breach{1, "The function was deleted or renamed.", "Create the function",
                          "creating the function"};
        case OnRepSetup::no_handler:
            return Breach{2, "The function is empty.", "Add the handler", "adding the handler"};
        case OnRepSetup::unwired:
            return Breach{2, "The handler's execution pin is not connected.", "Connect it",
                          "connecting the pin"};
        case OnRepSetup::wrong_handler:
            return Breach{2, "Clamped and plain attributes have different handlers.", "Swap the handler",
                          "the other handler"};
        case OnRepSetup::wrong_attribute:
            return Breach{3, "It was copied from another attribute's OnRep.", "Pass this attribute",
                          "passing this attribute"};
        case OnRepSetup::ok: break;
    }
    return std::nullopt;
}

// Health is clamped, and Stamina is not.
constexpr bool calls_clamped_handler(bool is_clamped, OnRepSetup on_rep_setup) {
    return is_clamped != (on_rep_setup == OnRepSetup::wrong_handler);
}

}  // namespace replab
