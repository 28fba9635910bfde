#pragma once

#include <map>
#include <set>
#include <string>

#include "sim/lesson/document.h"

namespace replab {

// The errors in one file, and what it takes to give only one for each mistake.
struct Mistakes {
    Diagnostics errors{};
    bool forgives = false;  // what an edit to the code has taken away
    Diagnostics forgiven{};
    std::set<const Node*> faulty_values{};  // one of the wrong shape would fail every test that it is put to
    // Each misspelt key, with what was meant. A second reading takes it as that, so nothing seems to be
    // missing.
    std::map<const Node*, std::string> meant_keys{};
    std::set<std::string, std::less<>> declared_names{};
    std::map<std::string, int>
        full_names{};  // such as "property Door.Open", which is right even where "Open" would do
    // An error has been given about each of these names, so a later use of it cannot be judged.
    std::set<std::string, std::less<>> doubtful_names{};
    // A declaration could not be read as far as its name, so any unknown name may be that one.
    bool lost_a_name = false;
    int uses_passed_over = 0;

    // Whether to pass over a use of this name.
    bool is_doubtful(std::string_view name) {
        uses_passed_over += doubtful_names.contains(name) ? 1 : 0;
        return doubtful_names.contains(name);
    }

    // Notes that something uses this name and fails. False if that only follows from an earlier mistake.
    bool is_news(std::string_view name) {
        const bool is_unknown = !declared_names.contains(name);
        if (is_unknown && lost_a_name) doubtful_names.emplace(name);
        if (is_doubtful(name)) return false;
        if (is_unknown) doubtful_names.emplace(name);
        return true;
    }
};

}  // namespace replab
