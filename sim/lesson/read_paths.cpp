#include <algorithm>

#include "sim/lesson/sections.h"
#include "sim/scenario/catalog.h"
#include "sim/study/charts.h"

namespace replab {
namespace {

constexpr std::size_t max_assignments = 1000;
constexpr int max_controls = 100;

struct Leaf {
    std::string path;
    const Node* node;
};

void collect_leaves(const Node& table, const std::string& prefix, std::vector<Leaf>& leaves) {
    for (const Node& child : table.children) {
        if (child.kind == Node::Kind::table) {
            collect_leaves(child, prefix + child.key + ".", leaves);
        } else {
            leaves.push_back({prefix + child.key, &child});
        }
    }
}

std::vector<Leaf> leaves_of(TableReader& owner, std::string_view key, std::string_view example) {
    const Node* table = owner.find(key);
    if (table == nullptr) return {};
    if (table->kind != Node::Kind::table) {
        owner.fail(*table, fmt::format("'{}' must be a table of settings, as in {}", key, example));
        return {};
    }
    std::vector<Leaf> leaves;
    collect_leaves(*table, "", leaves);
    if (leaves.size() > max_assignments) {
        owner.fail(*table,
                   fmt::format("'{}' has {} settings; the limit is {}", key, leaves.size(), max_assignments));
        return {};
    }
    return leaves;
}

bool is_one_way(const Assignment& assignment) {
    return assignment.path.find("net.up.") != std::string::npos ||
           assignment.path.find("net.down.") != std::string::npos;
}

}  // namespace

std::vector<Assignment> read_assignments(TableReader& owner, std::string_view key, const Scenario& scenario,
                                         ClientId client) {
    std::vector<Leaf> leaves = leaves_of(owner, key, R"({ "net.loss" = "5%" })");
    std::vector<Assignment> assignments;
    for (auto& [path, node] : leaves) {
        if (client != nobody && path.starts_with("net.")) path.insert(0, client_prefix(client));
        if (std::ranges::find(assignments, path, &Assignment::path) != assignments.end()) {
            owner.fail(*node, path + " is set twice; keep one");
        } else if (node->kind != Node::Kind::scalar) {
            owner.fail(*node, path + " must be a single value, not a list");
        } else if (std::optional<Assignment> assignment =
                       owner.checked(*node, parse_assignment(scenario, path, node->text))) {
            assignments.push_back(std::move(*assignment));
        }
    }
    // A table has no order of its own, so one direction's setting wins over the one for both.
    std::ranges::stable_sort(assignments, {}, is_one_way);
    return assignments;
}

std::vector<std::string> read_controls(TableReader& owner, const Scenario& scenario,
                                       std::vector<std::string> fallback) {
    if (owner.find("controls") == nullptr) return fallback;
    std::vector<std::string> paths;
    for (const Node& node : owner.list("controls", max_controls)) {
        if (const auto setting = owner.checked(node, find_setting(scenario, owner.text_of(node))))
            paths.push_back(setting->path);
    }
    return paths;
}

Labels read_labels(TableReader& file, const Scenario& scenario) {
    Labels labels;
    for (const auto& [path, node] : leaves_of(file, "labels", R"({ "net.loss" = "Rain" })")) {
        if (file.checked(*node, find_setting(scenario, path))) labels[path] = file.text_of(*node);
    }
    return labels;
}

std::vector<std::string> read_charts(TableReader& owner, std::vector<std::string> fallback) {
    std::vector<std::string> names;
    for (const Node& node : owner.list("charts")) {
        if (const auto chart = owner.checked(node, find_chart(owner.text_of(node))))
            names.emplace_back((*chart)->name);
    }
    return names.empty() ? std::move(fallback) : std::move(names);
}

}  // namespace replab
