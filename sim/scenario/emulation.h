#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "sim/base/result.h"
#include "sim/scenario/scenario.h"

namespace replab {

// Unreal's network emulation settings, read as set on the server: outgoing is down, and incoming is up.

// The editor's profiles: 30–60 ms and 100–200 ms each way.
struct NetProfile {
    std::string_view name;
    double latency = 0;
    double jitter = 0;
    double loss = 0;

    [[nodiscard]] std::vector<Assignment> assignments() const {
        return {{"net.latency", latency}, {"net.jitter", jitter}, {"net.loss", loss}};
    }
};

inline constexpr std::array net_profiles{NetProfile{"Off"}, NetProfile{"Average", 0.09, 0.015, 0.01},
                                         NetProfile{"Bad", 0.3, 0.05, 0.05}};

// The engine shuffles packets when PktOrder is on. We hold back this share of them.
inline constexpr double share_reordered = 0.1;

struct EmulationKey {
    enum class Sets : std::uint8_t { value, least_delay, most_delay, toggle };

    std::string_view name;
    std::string_view link;   // the start of the path
    std::string_view field;  // the rest of it
    std::string_view unit;
    Sets sets = Sets::value;
};

std::span<const EmulationKey> emulation_keys();

// `text` is a bare number, in the key's own unit.
Result<std::vector<Assignment>> emulate(const Scenario& scenario, const EmulationKey& key,
                                        std::string_view text);

}  // namespace replab
