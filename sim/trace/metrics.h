#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/base/result.h"
#include "sim/scenario/scenario.h"
#include "sim/trace/counters.h"

namespace replab {

class Trace;

using Reading = std::optional<double>;  // empty where there is nothing to measure

struct Metric {
    std::string name;
    std::string label;  // with its unit
    std::string meaning;
    std::function<Reading(const Counters&)> read;
    ClientId client = nobody;  // set by "client.N." before the name

    [[nodiscard]] Reading in(const Trace& trace) const;
};

// Without those of single clients, which are the same with a prefix.
std::vector<Metric> metrics_of(const Scenario& scenario);

// The same again under the other names of what the code declares; with `only`, just those that it may be.
std::vector<Metric> metrics_of_aliases(const Scenario& scenario, std::optional<std::string_view> only = {});
Result<Metric> find_metric(const Scenario& scenario, std::string_view name);

}  // namespace replab
