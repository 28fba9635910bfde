#pragma once

#include <string>
#include <vector>

#include "sim/figures/profile.h"

namespace replab {

// What the console's commands switch on and off.
struct Overlays {
    bool stat_net = false;
    bool corrections = true;
    bool rpc_frequency = false;
    std::vector<PropertyId> attributes{};
};

struct ConsoleReply {
    std::string text{};
    std::vector<Assignment> changes{};
};

struct ConsoleContext {
    const Scenario& scenario;
    const Profile& profile;
    Overlays& overlays;
};

// Case does not matter, and `Name=Value` will do for `Name Value`.
Result<ConsoleReply> run_console_line(std::string_view line, const ConsoleContext& context);

// The whole lines that `typed` could be the start of.
std::vector<std::string> completions_of(std::string_view typed, const Scenario& scenario);

// The busiest RPCs, on one line.
std::string rpc_frequency_line(const Profile& profile);

}  // namespace replab
