#include "sim/unreal/unreal_keys.h"

#include <algorithm>

namespace replab {
namespace {

// Words of a key or a section that start like this are about networking.
constexpr auto networking_stems =
    std::to_array<std::string_view>({"network", "netcode", "netdriver", "replicat", "rpc", "packet",
                                     "bandwidth", "dorman", "relevan", "online", "socket"});

// "p.NetEnableMoveCombining" has p, net, enable, move and combining.
std::vector<std::string> words_of_name(std::string_view name) {
    const auto is_lower = [&](std::size_t at) {
        return at < name.size() && name[at] >= 'a' && name[at] <= 'z';
    };
    const auto is_upper = [&](std::size_t at) { return name[at] >= 'A' && name[at] <= 'Z'; };
    std::vector<std::string> words(1);
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool is_letter = is_lower(at) || is_upper(at);
        if (!is_letter || (is_upper(at) && at > 0 && (is_lower(at - 1) || is_lower(at + 1))))
            words.emplace_back();
        if (is_letter) words.back() += lowercase(name.substr(at, 1));
    }
    return words;
}

bool is_networking_word(const std::string& word) {
    return word == "net" || std::ranges::any_of(networking_stems, [&](std::string_view stem) {
               return word.starts_with(stem);
           });
}

}  // namespace

IniSection kind_of_section(std::string_view section) {
    const std::string lower = lowercase(section);
    if (lower.empty()) return IniSection::none;
    if (lower == "packetsimulationsettings") return IniSection::packets;
    if (lower.starts_with(profile_prefix)) return IniSection::profile;
    if (lower.ends_with("netdriver") && !lower.ends_with("demonetdriver")) return IniSection::driver;
    if (lower.ends_with("engine.player")) return IniSection::player;
    if (lower.ends_with("gamenetworkmanager")) return IniSection::network_manager;
    return lower == "consolevariables" || lower == "systemsettings" || lower == "startup"
               ? IniSection::variables
               : IniSection::other;
}

std::string_view remark_on_unmodelled(const UnrealEntry& entry) {
    const std::string name = entry.section + "." + entry.key;
    const std::vector<std::string> words = words_of_name(name);
    if (std::ranges::count(words, "iris") > 0)
        return "is a network setting for Iris, which is not modelled; RepLab follows the default replication "
               "system";
    const std::string lower = lowercase(name);
    if (lower.find("replicationgraph") != std::string::npos || lower.find("repgraph") != std::string::npos ||
        lower.ends_with("replicationdriverclassname"))
        return "is a network setting for the Replication Graph, which is not modelled; RepLab follows the "
               "default "
               "replication system";
    const bool is_about_networking = kind_of_section(entry.section) == IniSection::driver ||
                                     std::ranges::any_of(words, is_networking_word);
    return is_about_networking ? "is a network setting that is not modelled" : "";
}

}  // namespace replab
