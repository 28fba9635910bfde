#pragma once

#include <fmt/core.h>

#include "sim/base/text.h"
#include "sim/lesson/lesson.h"
#include "sim/lesson/table_reader.h"

// The parts of read_lesson. Each reads its tables from the file's top level into the lesson.
namespace replab {

inline constexpr int max_declarations = 256;  // of each kind

void read_declarations(TableReader& file, Scenario& scenario);
void read_script(TableReader& file, Scenario& scenario);
void read_steps(TableReader& file, Lesson& lesson);
void read_sweeps(TableReader& file, Lesson& lesson);

// A table of paths, dotted or quoted. With a client, "net.…" paths become that client's.
std::vector<Assignment> read_assignments(TableReader& owner, std::string_view key, const Scenario& scenario,
                                         ClientId client = nobody);

void read_labels(TableReader& file, Scenario& scenario);
Staging read_staging(TableReader& owner, const Scenario& scenario, Staging inherited);
// Puts the scene's actors into the staging, and gives what switches its rules and events on and the others
// off.
std::vector<Assignment> read_scene(TableReader& owner, const Scenario& scenario, Staging& staging);

// "rpc.NAME" or "property.NAME"
std::optional<NetField> read_net_field(TableReader& owner, const Node& node, const Scenario& scenario);

// A number, true or false, or a list of components, to suit the type.
Value read_value(TableReader& owner, const Node& node, ValueType type);

bool is_name(std::string_view text);

// A name that is new among `taken`, from `first_taken` on.
template <class Decl>
std::string read_new_name(TableReader& table, const Node* node, const std::vector<Decl>& taken,
                          int first_taken = 0) {
    if (node == nullptr) return "";
    const int errors_before = table.error_count();
    std::string name = table.text_of(*node);
    if (!is_name(name))
        table.fail(*node,
                   in_quotes(name) +
                       " is not a name; use up to 64 letters, digits, _ and -, starting with a letter");
    for (int id = first_taken; id < size_of(taken); ++id) {
        if (taken[id].name == name)
            table.fail(*node, fmt::format("the name {} is taken; choose another", in_quotes(name)));
    }
    table.mistakes().declared_names.insert(name);
    table.mistakes().lost_a_name |= table.error_count() > errors_before;
    return name;
}

// Calls `read(table)` for each table of a list such as [[actor]]; it adds one declaration to `list`.
template <class Decl, class Read>
void read_each(TableReader& file, std::string_view key, const std::string& what, int limit,
               const std::vector<Decl>& list, Read read) {
    Mistakes& mistakes = file.mistakes();
    const auto faults = [&] { return file.error_count() + mistakes.uses_passed_over; };
    int before = faults();
    const std::span<const Node> nodes = file.list(key, limit);
    mistakes.lost_a_name |= faults() > before;
    for (const Node& node : nodes) {
        before = faults();
        read(file.nested(node, what));
        if (faults() == before) continue;
        mistakes.doubtful_names.insert(list.back().name);
        mistakes.lost_a_name |=
            list.back().name.empty() && key != "rule" && key != "event";  // which need none
    }
}

// The index of the declaration with that name.
template <class Decl>
std::optional<int> look_up(TableReader& table, const Node& at, std::string_view name, std::string_view kind,
                           const std::vector<Decl>& declarations) {
    std::vector<std::string> names;
    for (const Decl& declaration : declarations) {
        if (declaration.name == name) return size_of(names);
        names.push_back(declaration.name);
    }
    if (table.mistakes().is_news(name))
        table.fail(at, fmt::format("there is no {} {}{}", kind, in_quotes(name),
                                   suggestion(name, names, fmt::format("declare it in [[{}]]", kind))));
    return std::nullopt;
}

}  // namespace replab
