#pragma once

#include <string>
#include <vector>

#include "sim/base/result.h"
#include "sim/scenario/scenario.h"

namespace replab {

inline constexpr std::size_t max_import_bytes = 1'000'000;

// What Unreal's own settings come to, read as set on the server.
struct Import {
    struct Remark {
        int line = 0;
        std::string text;
    };

    std::vector<Assignment> settings{};  // on top of a clean network
    bool describes_network = false;
    std::vector<Remark> warnings{};  // of lines that were meant to change the network, and will not as meant
    std::vector<Remark> understood{};
    std::vector<Remark> ignored{};
    std::vector<std::string> profiles{};  // that could be asked for

    // "Round trip: 145 ms (100 ms to the client, 45 ms back)."
    [[nodiscard]] std::string round_trip() const;
    // What makes `present` so.
    [[nodiscard]] std::vector<Assignment> changes_to(const Scenario& present) const;
};

// An ini file, console lines or a command line. A profile, if one is named, stands in for the packet
// settings. It is in unreal_importer.cpp.
Result<Import> import_unreal(std::string_view text, std::string_view profile = {});

}  // namespace replab
