#pragma once

#include <optional>
#include <string>
#include <variant>

#include "sim/scenario/catalog.h"
#include "sim/trace/metrics.h"
#include "sim/world/world.h"

namespace replab {

// `A op B`, where each side is a metric, a setting, a property's value, a number, or one ratio of them.
struct Claim {
    // What one machine holds of a property as the run ends. On a player's actors, the viewer's own; for the
    // server, player 1's. Of a population, its first actor's.
    struct Held {
        std::string label;
        PropertyId property = 0;
        ClientId client = nobody;
    };

    using Term = std::variant<double, Metric, Setting, Held>;

    struct Side {
        Term value;
        std::optional<Term> over{};
    };
    enum class Comparison : std::uint8_t { equal, unequal, at_most, at_least, less, greater };

    std::string text;
    Side left;
    Comparison comparison = Comparison::equal;
    Side right;
    int line = 0;

    // Any comparison with null is false.
    [[nodiscard]] bool holds(const World& world) const;

    [[nodiscard]] Reading left_reading(const World& world) const;

    // "kicks is 3", or in words for a learner, "Disconnects: 3".
    [[nodiscard]] std::string readings(const World& world, bool in_words = false) const;
};

Result<Claim> parse_claim(const Scenario& scenario, std::string_view text);

// Every "property.NAME.value" of that machine; `nobody` is the server.
std::vector<std::pair<std::string, Reading>> held_values(const World& world, ClientId client);

}  // namespace replab
