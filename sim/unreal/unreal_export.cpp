#include "sim/unreal/unreal_export.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"
#include "sim/unreal/unreal_import.h"
#include "sim/unreal/unreal_keys.h"

namespace replab {
namespace {

// The engine's settings are whole numbers.
std::string packet_lines(const NetSettings& net) {
    const auto milliseconds = [](Time time) {
        return std::lround(std::clamp(1000 * seconds(time), 0.0, 2000.0));
    };
    const auto percent = [](double share) { return std::lround(100 * share); };
    const auto lines = std::to_array<std::pair<std::string_view, long>>({
        {"PktLag", milliseconds(net.down.delay)},
        {milliseconds(net.down.delay) > 0 ? "PktLagVariance" : "PktJitter", milliseconds(net.down.jitter)},
        {"PktLoss", percent(net.down.loss)},
        {"PktDup", percent(net.down.duplication)},
        {"PktOrder",
         net.down.reordering > 0 && milliseconds(net.down.delay) == 0 ? 1 : 0},  // never with PktLag
        {"PktIncomingLagMin", milliseconds(net.up.delay - net.up.jitter)},
        {"PktIncomingLagMax", milliseconds(net.up.delay + net.up.jitter)},
        {"PktIncomingLoss", percent(net.up.loss)},
    });
    std::string text;
    for (const auto& [key, value] : lines) text += fmt::format("{}={}\n", key, value);
    return text;
}

bool is_network(const std::string& path) {
    return path.starts_with("net.") ||
           (path.starts_with("client.") && path.find(".net.") != std::string::npos) ||
           path == "engine.net_speed";
}

}  // namespace

std::string unreal_settings_of(const Scenario& scenario) {
    const EngineSettings& engine = scenario.engine;
    std::string text = fmt::format(
        "; For the server's DefaultEngine.ini alone.\n; On the clients too, lag and loss would count twice.\n"
        "[PacketSimulationSettings]\n{0}\n"
        "[/Script/OnlineSubsystemUtils.IpNetDriver]\n"
        "NetServerMaxTickRate={1}\nMaxClientRate={2:.0f}\nMaxInternetClientRate={2:.0f}\nConnectionTimeout={"
        "3}\n\n"
        "; The clients need this section too: it is the rate that they ask for.\n"
        "[/Script/Engine.Player]\nConfiguredInternetSpeed={2:.0f}\nConfiguredLanSpeed={2:.0f}\n",
        packet_lines(scenario.net), engine.tick_rate, engine.net_speed, number_text(seconds(engine.timeout)));
    if (const double tolerance = scenario.game.move_tolerance; tolerance != GameSettings{}.move_tolerance)
        text += fmt::format("\n; For DefaultGame.ini.\n[/Script/Engine.GameNetworkManager]\n{}={}\n",
                            squared_tolerance_key, number_text(tolerance * tolerance));
    // Zero means no cap to RepLab alone.
    const int cap = engine.max_rpc_per_net_update;
    if (cap > 0) text += fmt::format("\n[ConsoleVariables]\nnet.MaxRPCPerNetUpdate={}\n", cap);

    Scenario imported;
    assign(imported, import_unreal(text)->settings);
    Scenario wanted;

    wanted.net = scenario.net;
    wanted.engine.net_speed = engine.net_speed;
    std::vector<Assignment> rest = changes_between(imported, wanted);
    std::ranges::copy_if(scenario.pinned, std::back_inserter(rest),
                         [](const Assignment& pin) { return is_network(pin.path); });
    std::erase_if(rest, [](const Assignment& change) { return !is_network(change.path); });
    if (cap == 0) rest.emplace_back().path = "engine.max_rpc_per_net_update";
    if (!rest.empty()) text += "\n; The engine cannot be told these exactly:\n";
    for (const Assignment& change : rest)
        text += fmt::format("; {} {}={}\n", own_section, change.path,
                            flag_text(*find_setting(scenario, change.path)->field, change.value));
    return text;
}

}  // namespace replab
