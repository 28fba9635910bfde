#pragma once

#include "sim/code/program.h"

namespace replab::code {

// What an editor asks about a place in a file. The text may have changed since the program was compiled.

struct Completion {
    std::string word;
    std::string detail;
};
// For the word that ends at that byte.
std::vector<Completion> completions_at(const Program& program, const Library& library, std::string_view text,
                                       int position);

struct FieldPlace {
    const Record* record = nullptr;  // null if the word there is no member of a class
    int index = 0;
};
FieldPlace field_at(const Program& program, std::string_view text, int position);

// The words that can stand in place of a specifier; none for any other word.
std::span<const std::string_view> alternatives_to(std::string_view word);

}  // namespace replab::code
