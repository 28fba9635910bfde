#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "sim/runtime/engine.h"
#include "sim/runtime/interpreter.h"

namespace replab::code {

// Of nodes, over all the calls under way. It keeps the interpreter within a thread's stack of 512 kB.
inline constexpr int max_total_nesting = 2000;

// No code can write to a reference, so none can come to point outside these cells, the heap or the globals.
struct Interpreter::Stack {
    static constexpr int size = 100'000;
    static constexpr int slack =
        8192;  // for the largest struct, through a reference that has outlived its frame

    std::vector<Cell> cells = std::vector<Cell>(size + slack);
    std::vector<Cell*> references = std::vector<Cell*>(size);
    int cells_used = 0;
    int references_used = 0;
    int depth = 0;
    int nesting = 0;

    static Stack& of_this_thread() {
        thread_local Stack stack;
        return stack;
    }
};

// A frame on the stack, for as long as it lives.
class Interpreter::Activation {
public:
    Activation(Stack& stack, const Function& function, int more_cells)
        : stack_(stack),
          cells_(function.cells + more_cells + 1),
          references_(function.references),
          nesting_(function.nesting + 2) {
        if (stack_.depth == max_call_depth || stack_.nesting + nesting_ > max_total_nesting ||
            stack_.cells_used + cells_ > Stack::size || stack_.references_used + references_ > Stack::size)
            [[unlikely]]
            throw Runaway{fmt::format(
                "called {} from {} calls deep, which is the limit; does it call itself without end?",
                function.name, stack_.depth)};
        frame = {&stack_.cells[stack_.cells_used], &stack_.references[stack_.references_used]};
        std::fill_n(frame.cells, cells_, Cell{});
        frame.references[Function::result_reference] = nullptr;
        move(1);
    }
    ~Activation() { move(-1); }
    Activation(const Activation&) = delete;
    Activation& operator=(const Activation&) = delete;

    Frame frame;

private:
    void move(int way) {
        stack_.cells_used += way * cells_;
        stack_.references_used += way * references_;
        stack_.nesting += way * nesting_;
        stack_.depth += way;
    }

    Stack& stack_;
    int cells_;
    int references_;
    int nesting_;
};

}  // namespace replab::code
