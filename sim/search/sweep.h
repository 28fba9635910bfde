#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/base/result.h"
#include "sim/scenario/field.h"
#include "sim/scenario/scenario.h"
#include "sim/trace/metrics.h"

namespace replab {

struct Variation {
    std::string path;
    std::vector<double> values;
};

// What stands for the seeds of one cell. `chance` is the share of them with a reading above zero.
enum class Summary : std::uint8_t { median, mean, chance };
inline constexpr std::array<std::string_view, 3> summary_names{"median", "mean", "chance"};

inline constexpr Field summary_field{
    .key = "summary", .label = "", .unit = Unit::choice, .choices = summary_names};
inline constexpr Field sweep_seeds_field{
    .key = "seeds", .label = "", .unit = Unit::count, .min = 1, .max = 10'000};
inline constexpr int max_sweep_values = 128;
inline constexpr int max_sweep_runs = 20'000;

// One or two settings, varied over many seeds. Its runs are numbered, so that any thread can make any of
// them: by the first setting, then the second, then the seed.
struct Sweep {
    std::string name{};
    std::string title{};
    Scenario base{};
    std::vector<Variation> varied{};
    std::vector<Metric> metrics{};  // the first is drawn
    Summary summary = Summary::median;
    int seeds = 10;

    [[nodiscard]] int run_count() const;
    // Which of each setting's values that run has.
    [[nodiscard]] std::array<int, 2> cell_of(int run) const;
    [[nodiscard]] Scenario scenario_of(int run) const;
    // "Players 16 · seed 3"
    [[nodiscard]] std::string describe(int run) const;
    // What keeps it from being run, if anything does.
    [[nodiscard]] std::optional<std::string> flaw() const;
};

using Readings = std::vector<Reading>;       // of one run, a reading for each metric
using SweepResults = std::vector<Readings>;  // by run; empty for one that has not been made yet

// "players=2,4,8", "players=1..16" or "net.latency=0..400ms:50ms".
Result<Variation> parse_variation(const Scenario& scenario, std::string_view text);
// What follows the equals sign.
std::string values_text(const Scenario& scenario, const Variation& variation);

Result<Readings> measure(const Sweep& sweep, int run, const std::function<bool()>& cancelled = {});

// A row for each run: each varied path, the seed, each metric.
std::string csv_of(const Sweep& sweep, const SweepResults& results);

}  // namespace replab
