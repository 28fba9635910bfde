#pragma once

#include <string>
#include <vector>

#include "sim/world/world.h"

namespace replab {

// The answer to "will my game fit?", for the busiest connection of a run.
struct BudgetVerdict {
    enum class Fit : std::uint8_t { fits, only_on_average, does_not_fit };

    // One class's properties, one RPC, or what is left over.
    struct Use {
        std::string name;
        double bytes_per_second = 0;  // with no limit
        bool is_rest = false;
    };

    Fit fit = Fit::fits;
    double needed = 0;  // bytes a second
    double budget = 0;
    std::string headline{};   // "Does not fit"
    std::string need{};       // against the budget, in a sentence
    std::vector<Use> uses{};  // largest first; they add up to `needed`
    std::string stale{};      // what suffers, and how badly

    [[nodiscard]] std::string text() const;
};

BudgetVerdict budget_verdict_of(const World& world);

// "41.5 kB/s"
std::string bandwidth_text(double bytes_per_second);

}  // namespace replab
