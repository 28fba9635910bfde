#pragma once

#include <string>
#include <vector>

#include "tests/support/dice.h"

namespace replab {

// Writes a random program in the plain C++ part of the language. It has no behaviour that C++ leaves open,
// given that signed integers wrap, so a compiler and the interpreter must print the same.
class ProgramWriter {
public:
    ProgramWriter(Seed seed, std::string prefix) : dice_(seed), prefix_(std::move(prefix)) {}

    // Its entry is the prefix and "Main".
    std::string program();

private:
    struct Local {
        std::string name;
        std::string type;
    };

    template <class Items>
    auto one_of(const Items& items) {
        return dice_.one_of(items);
    }
    std::string literal(bool is_real);
    std::string whole(int depth);
    std::string real(int depth);
    std::string variable(bool is_real);
    std::string statement(int depth);
    std::string compound_statement(int depth);
    std::string block(int depth);
    std::string prints();

    Dice dice_;
    std::string prefix_;
    std::vector<Local> locals_;
    int functions_ = 0;
    int names_ = 0;
    int loops_ = 0;
};

}  // namespace replab
