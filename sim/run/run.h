#pragma once

#include <functional>
#include <span>
#include <vector>

#include "sim/run/history.h"

namespace replab {

// A world with its input log and its history. It is a pure function of the scenario and the log.
class Run {
public:
    explicit Run(const Scenario& scenario) : start_(scenario), world_(scenario) {}

    static Run replay(const Scenario& scenario, std::span<const Input> inputs, Time until);

    void advance_to(Time time);
    void apply(const Change& change);
    void keep_packets_of(ClientSet clients) { world_.keep_packets_of(clients); }

    [[nodiscard]] const Scenario& start() const { return start_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    [[nodiscard]] const History& history() const { return history_; }

private:
    Scenario start_;
    World world_;
    std::vector<Input> inputs_;
    History history_;
};

// The whole duration, with no history. `cancelled` is asked now and then, and ends it early.
Result<World> simulate(const Scenario& scenario, const std::function<bool()>& cancelled = {});

}  // namespace replab
