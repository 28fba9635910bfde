#pragma once

#include "sim/code/program.h"

namespace replab::code {

struct Splice {
    Span span{};
    std::string text{};
};
// They do not overlap.
using Splices = std::vector<Splice>;

// The texts of the program's own files, once they are made.
std::vector<std::string> texts_after(const Program& program, Splices splices);

// Takes its line too, where nothing else is on it.
Splice removal_of(const Sources& sources, Span span);
// Each line's indent, changed from one to the other.
std::string shifted(const std::string& text, const std::string& from, const std::string& to);
// As the last statement of that block. `owner` is what the block belongs to.
Splice appended(const Sources& sources, const Syntax& block, Span owner, const std::string& statement);

}  // namespace replab::code
