#pragma once

#include <optional>
#include <vector>

#include "sim/base/result.h"
#include "sim/trace/trace.h"

namespace replab {

// Stops one machine's rules before they can hang the program or fill its memory.
class ActionLimits {
public:
    static constexpr int max_actions_per_frame = 20'000;
    static constexpr double max_deliveries_per_second = 1e6;
    static constexpr int max_rule_depth = 32;

    void begin_frame(const Tick& tick);
    void enter(const Rule& rule) { running_.push_back(&rule); }
    void leave() { running_.pop_back(); }

    // False once a limit is passed.
    bool spend(const Scenario& scenario, const Rule& rule, const Action& action, bool on_client);
    void stop(const Rule& rule, const std::string& cause);

    // Set once a rule has run away, which ends the run.
    [[nodiscard]] const std::optional<Diagnostic>& runaway() const { return runaway_; }

private:
    double deliveries_left_ = max_deliveries_per_second;
    int actions_this_frame_ = 0;
    std::vector<const Rule*> running_;  // outermost first; empty between frames
    std::optional<Diagnostic> runaway_;
};

}  // namespace replab
