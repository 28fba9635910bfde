#include "sim/lesson/table_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/base/text.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

// The NAME of the first path such as "rpc.NAME.reliable" in the text. Empty if there is none.
std::string_view declared_name_in(std::string_view text) {
    static constexpr auto kinds =
        std::to_array<std::string_view>({"actor", "rpc", "property", "cue", "rule", "event"});
    const std::vector<std::string_view> parts = split_at(text, '.');
    for (std::size_t at = 0; at + 2 < parts.size(); ++at) {
        const std::string_view word = parts[at].substr(parts[at].find_last_of(" '/<>=") + 1);
        if (std::ranges::count(kinds, word) > 0) return parts[at + 1];
    }
    return {};
}

}  // namespace

TableReader::TableReader(const Node& table, std::string what, Mistakes& mistakes)
    : table_(table), what_(std::move(what)), mistakes_(mistakes) {
    if (table.kind != Node::Kind::table)
        fail(table, what_ + " must be a table of keys, as in { key = value }");
}

const Node* TableReader::find(std::string_view key) {
    if (std::ranges::find(known_keys_, key) == known_keys_.end()) known_keys_.emplace_back(key);
    const auto child =
        std::ranges::find_if(table_.children, [&](const Node& each) { return key_of(each) == key; });
    return child == table_.children.end() ? nullptr : &*child;
}

const std::string& TableReader::key_of(const Node& child) const {
    const auto meant = mistakes_.meant_keys.find(&child);
    return meant == mistakes_.meant_keys.end() ? child.key : meant->second;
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
    return std::span{child->children}.first(limit);
}

void TableReader::finish() {
    if (table_.kind != Node::Kind::table) return;
    for (const Node& child : table_.children) {
        if (std::ranges::find(known_keys_, child.key) != known_keys_.end()) continue;
        if (const std::string& meant = nearest_word(child.key, known_keys_);
            is_slip_for(child.key, meant) && find(meant) == nullptr)
            mistakes_.meant_keys.emplace(&child, meant);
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

void TableReader::fail(const Node& at, std::string message) {
    if (mistakes_.forgives)
        return mistakes_.forgiven.push_back({.message = "warning: " + message, .line = at.line});
    const bool is_the_table = &at == &table_ && at.kind == Node::Kind::table;  // which can lack several keys
    if (is_the_table || mistakes_.faulty_values.insert(&at).second)
        mistakes_.errors.push_back({.message = std::move(message), .line = at.line});
}

void TableReader::fail_unless_it_follows(const Node& at, const std::string& message) {
    const std::string_view name = declared_name_in(std::string_view{message}.substr(0, message.find("; ")));
    if (name.empty() || mistakes_.is_news(name)) fail(at, message);
}

bool TableReader::is_scalar(const Node& node) {
    if (node.kind == Node::Kind::scalar) return true;
    fail(node,
         fmt::format("{} must be a single value, not a {}", node.key.empty() ? "this" : in_quotes(node.key),
                     node.kind == Node::Kind::list ? "list" : "table"));
    return false;
}

}  // namespace replab
