#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "sim/base/result.h"
#include "sim/scenario/scenario.h"

// Expands the tables into paths. Lesson files, flags and the window all change a scenario through here.
namespace replab {

struct Setting {
    // What to call it where its group is not shown.
    [[nodiscard]] std::string title() const;

    std::string path;
    std::string label;
    std::string group;  // "Network", or the name of the declaration that it belongs to
    const Field* field = nullptr;
    std::string own_label{};  // the lesson's, if it has one
    bool pinned = false;      // wins over a broader setting, even one that is set later
    std::function<double(const Scenario&)> get{};
    std::function<void(Scenario&, double)> set{};
};

// All but those of single clients.
std::vector<Setting> settings_of(const Scenario& scenario);
std::vector<Setting> settings_of_client(ClientId client);

bool has_setting(const Scenario& scenario, std::string_view path);
// For after a change of code, which can take settings away.
inline void drop_unknown_settings(const Scenario& scenario, std::vector<Assignment>& changes) {
    std::erase_if(changes, [&](const Assignment& change) { return !has_setting(scenario, change.path); });
}
Result<Setting> find_setting(const Scenario& scenario, std::string_view path);
Result<Assignment> parse_assignment(const Scenario& scenario, std::string_view path, std::string_view text);

// Assignments come from parse_assignment, for a scenario with the same declarations.
void assign(Scenario& scenario, const Assignment& assignment);
void assign(Scenario& scenario, std::span<const Assignment> assignments);

// What turns `from` into `to`, in the settings that both have. What only follows from another change is left
// out.
std::vector<Assignment> differences(Scenario from, const Scenario& to);

// The same, as assignments that also leave the same settings pinned.
std::vector<Assignment> changes_between(const Scenario& from, const Scenario& to);

// "client.3." before a path or a metric's name.
struct ClientPrefix {
    ClientId client = nobody;
    std::string_view rest;
};
Result<ClientPrefix> split_client_prefix(std::string_view name);
std::string client_prefix(ClientId client);

// The fields that `--seed` and `--duration` share with a lesson's keys.
inline constexpr Field seed_field{.key = "seed", .label = "Seed", .unit = Unit::count, .max = 2e9};
constexpr Field moment_field(std::string_view key) {
    return {.key = key, .label = "", .unit = Unit::time, .max = longest_run_s};
}
inline constexpr Field duration_field{
    .key = "duration", .label = "Duration", .unit = Unit::time, .min = 0.001, .max = longest_run_s};

}  // namespace replab
