#pragma once

#include <string>
#include <vector>

#include "sim/base/text.h"

namespace replab {

// One key and its value, as an ini file, the console or a command line gives them.
struct UnrealEntry {
    int line = 0;
    std::string section{};  // empty outside an ini section, and for a console command
    std::string key{};
    std::string value{};
    bool removes = false;  // -Key=Value or !Key in an ini file
};

// The section of comments such as "; RepLab: net.loss_burst=150ms", which carry what the engine cannot say.
inline constexpr std::string_view own_section = "RepLab:";

// It knows the spellings, and nothing of what the keys mean.
std::vector<UnrealEntry> unreal_entries_in(std::string_view text);

}  // namespace replab
