#include "sim/scenario/emulation.h"

#include <algorithm>

#include "sim/base/text.h"
#include "sim/scenario/catalog.h"

namespace replab {
namespace {

using Sets = EmulationKey::Sets;

constexpr auto keys = std::to_array<EmulationKey>({
    {"PktLag", "net.down.", "delay", "ms"},
    {"PktLagVariance", "net.down.", "jitter", "ms"},
    {"PktJitter", "net.down.", "jitter", "ms"},
    {"PktLagMin", "net.down.", "delay", "ms", Sets::least_delay},
    {"PktLagMax", "net.down.", "delay", "ms", Sets::most_delay},
    {"PktLoss", "net.down.", "loss", "%"},
    {"PktDup", "net.down.", "duplication", "%"},
    {"PktOrder", "net.down.", "reordering", "%", Sets::toggle},
    {"PktIncomingLagMin", "net.up.", "delay", "ms", Sets::least_delay},
    {"PktIncomingLagMax", "net.up.", "delay", "ms", Sets::most_delay},
    {"PktIncomingLoss", "net.up.", "loss", "%"},
});

}  // namespace

std::span<const EmulationKey> emulation_keys() {
    return keys;
}

Result<std::vector<Assignment>> emulate(const Scenario& scenario, const EmulationKey& key,
                                        std::string_view text) {
    const std::string link{key.link};
    const std::string unit{number_in(text) ? key.unit : ""};
    Result<Assignment> typed =
        parse_assignment(scenario, link + std::string{key.field}, std::string{text} + unit);
    if (!typed) return typed.errors();
    if (key.sets == Sets::toggle) typed->value = typed->value > 0 ? share_reordered : 0;
    if (key.sets == Sets::value || key.sets == Sets::toggle) return std::vector{*typed};

    const LinkSettings& now = link == "net.down." ? scenario.net.down : scenario.net.up;
    const double least = key.sets == Sets::least_delay
                             ? typed->value
                             : std::clamp(seconds(now.delay - now.jitter), 0.0, typed->value);
    const double most = key.sets == Sets::most_delay
                            ? typed->value
                            : std::clamp(seconds(now.delay + now.jitter), typed->value, 2.0);
    return std::vector<Assignment>{{link + "delay", (least + most) / 2},
                                   {link + "jitter", (most - least) / 2}};
}

}  // namespace replab
