#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "sim/unreal/unreal_lines.h"

// Which of Unreal's ini keys the model reads, and under which sections they count.
namespace replab {

enum class IniSection : std::uint8_t {
    none,  // a console line
    packets,
    profile,
    driver,
    player,
    network_manager,
    variables,
    other
};

inline constexpr std::string_view profile_prefix = "packetsimulationprofile.";

IniSection kind_of_section(std::string_view section);

struct EngineKey {
    std::string_view name;
    IniSection section;
    std::string_view path;
    std::string_view unit{};  // of a bare number
};

inline constexpr std::string_view budget_path = "engine.net_speed";
inline constexpr std::string_view squared_tolerance_key = "MAXPOSITIONERRORSQUARED";

inline constexpr auto engine_keys = std::to_array<EngineKey>({
    {"NetServerMaxTickRate", IniSection::driver, "engine.tick_rate"},
    {"MaxClientRate", IniSection::driver, budget_path, "B/s"},
    {"MaxInternetClientRate", IniSection::driver, budget_path, "B/s"},
    {"ConfiguredInternetSpeed", IniSection::player, budget_path, "B/s"},
    {"ConfiguredLanSpeed", IniSection::player, budget_path, "B/s"},
    {"ConnectionTimeout", IniSection::driver, "engine.timeout", "s"},
    {squared_tolerance_key, IniSection::network_manager, "movement.tolerance", "cm"},
    {"net.MaxRPCPerNetUpdate", IniSection::variables, "engine.max_rpc_per_net_update"},
});

// For an entry that the model does not read: what to say of it, or nothing if it is not about networking.
std::string_view remark_on_unmodelled(const UnrealEntry& entry);

}  // namespace replab
