#include "sim/lesson/table_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/base/text.h"
#include "sim/scenario/quantity.h"

namespace replab {

TableReader::TableReader(const Node& table, std::string what, Diagnostics& errors)
    : table_(table), what_(std::move(what)), errors_(errors) {
    if (table.kind != Node::Kind::table)
        fail(table, what_ + " must be a table of keys, as in { key = value }");
}

const Node* TableReader::find(std::string_view key) {
    if (std::ranges::find(known_keys_, key) == known_keys_.end()) known_keys_.emplace_back(key);
    const auto child = std::ranges::find(table_.children, key, &Node::key);
    return child == table_.children.end() ? nullptr : &*child;
}

const Node* TableReader::require(std::string_view key) {
    const Node* child = find(key);
    if (child == nullptr && table_.kind == Node::Kind::table)
        fail(table_, fmt::format("{} needs '{}'", what_, key));
    return child;
}

std::string TableReader::text(std::string_view key) {
    const Node* child = find(key);
    return child != nullptr ? text_of(*child) : "";
}

std::string TableReader::required_text(std::string_view key) {
    const Node* child = require(key);
    if (child != nullptr && child->kind == Node::Kind::scalar && trimmed(child->text).empty()) {
        fail(*child, fmt::format("'{}' is empty", key));
    }
    return text(key);
}

std::optional<double> TableReader::quantity(const Field& field) {
    const Node* child = find(field.key);
    return child != nullptr ? quantity_of(*child, field) : std::nullopt;
}

std::span<const Node> TableReader::list(std::string_view key, int limit) {
    const Node* child = find(key);
    if (child == nullptr) return {};
    if (child->kind != Node::Kind::list) return {child, 1};
    if (size_of(child->children) <= limit) return child->children;
    fail(child->children[limit],
         fmt::format("there are {} of '{}'; the limit is {}", child->children.size(), key, limit));
    return {};
}

void TableReader::finish() {
    if (table_.kind != Node::Kind::table) return;
    for (const Node& child : table_.children) {
        if (std::ranges::find(known_keys_, child.key) != known_keys_.end()) continue;
        fail(child, fmt::format("{} has no key {}{}", what_, in_quotes(child.key),
                                suggestion(child.key, known_keys_, "it takes " + one_of(known_keys_))));
    }
}

std::string TableReader::text_of(const Node& node) {
    return is_scalar(node) ? std::string{trimmed(node.text)} : "";
}

std::optional<double> TableReader::quantity_of(const Node& node, const Field& field) {
    if (!is_scalar(node)) return std::nullopt;
    const Result<double> value = parse_quantity(field, node.text);
    if (value) return *value;
    fail(node, fmt::format("{}: {}", field.key, value.message()));
    return std::nullopt;
}

bool TableReader::is_scalar(const Node& node) {
    if (node.kind == Node::Kind::scalar) return true;
    fail(node,
         fmt::format("{} must be a single value, not a {}", node.key.empty() ? "this" : in_quotes(node.key),
                     node.kind == Node::Kind::list ? "list" : "table"));
    return false;
}

}  // namespace replab
