#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/base/result.h"

namespace replab {

// A TOML value and where it stood. Every scalar is kept as text, so `true` and `"True"` read alike.
struct Node {
    enum class Kind : std::uint8_t { scalar, list, table };

    Kind kind = Kind::scalar;
    int line = 0;
    std::string key{};
    std::string text{};
    std::vector<Node> children{};  // in the file's order
    int last_line = 0;
};

Result<Node> parse_toml(std::string_view text);

// For a file whose format is above the newest that is known.
std::string too_new_text(const Node& format, int newest);

// In quotes, with whatever would end it early escaped.
std::string toml_string(std::string_view text, bool many_lines = false);

// On lines of its own and as it is, where TOML allows that.
std::string toml_code(std::string_view text);

}  // namespace replab
