#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/base/ids.h"
#include "sim/lesson/mistakes.h"
#include "sim/scenario/field.h"

namespace replab {

// Reads one TOML table, collecting errors instead of stopping at the first. It remembers each key that
// was asked for, so that finish() can refuse the rest and suggest what was meant.
class TableReader {
public:
    // `what` names it in messages: "an [[rpc]]".
    TableReader(const Node& table, std::string what, Mistakes& mistakes);

    const Node* find(std::string_view key);
    const Node* require(std::string_view key);

    std::string text(std::string_view key);
    std::string required_text(std::string_view key);
    std::optional<double> quantity(const Field& field);

    // A lone value counts as a list of one.
    std::span<const Node> list(std::string_view key, int limit = 1000);

    template <class Owner>
    void read_rows(Table<Owner> table, Owner& owner) {
        for (const Row<Owner>& entry : table) {
            if (const std::optional<double> value = quantity(entry.field)) entry.set(owner, *value);
        }
    }

    void finish();

    // For values within the table, at any depth.
    std::string text_of(const Node& node);
    std::optional<double> quantity_of(const Node& node, const Field& field);
    void fail(const Node& at, std::string message);

    template <class T>
    std::optional<T> checked(const Node& at, Result<T> result) {
        if (result) return std::move(*result);
        fail_unless_it_follows(at, result.message());
        return std::nullopt;
    }

    [[nodiscard]] int error_count() const { return size_of(mistakes_.errors); }
    [[nodiscard]] Mistakes& mistakes() const { return mistakes_; }
    [[nodiscard]] const Node& node() const { return table_; }
    [[nodiscard]] TableReader nested(const Node& table, std::string what) const {
        return {table, std::move(what), mistakes_};
    }

private:
    bool is_scalar(const Node& node);
    void fail_unless_it_follows(const Node& at, const std::string& message);
    [[nodiscard]] const std::string& key_of(const Node& child) const;

    const Node& table_;
    std::string what_;
    Mistakes& mistakes_;
    std::vector<std::string> known_keys_;
};

}  // namespace replab
