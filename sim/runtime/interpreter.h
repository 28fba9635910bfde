#pragma once

#include "sim/base/vector.h"
#include "sim/runtime/code_state.h"

namespace replab::code {

inline constexpr int max_call_depth = 200;
// Statements, and elements that are copied. A machine may save up for a burst.
inline constexpr double max_steps_at_once = 3'000'000;
inline constexpr double max_steps_per_second = 3'000'000;

// Thrown for what would stop the real program.
struct Crash {
    Fault fault;
};

class Engine;

// Runs checked nodes. It lasts for one entry into the code, and all that outlasts that is in CodeState.
// Calls are in interpreter_calls.cpp.
class Interpreter {
public:
    struct Frame {
        Cell* cells = nullptr;
        Cell** references = nullptr;
        Object* self = nullptr;
        Handle handle = 0;
    };

    Interpreter(const Program& checked, CodeState& memory, Engine& engine, Time now);
    ~Interpreter();
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;

    // The object's own override. `arguments` are its parameters' cells, in order; missing ones are zeroes.
    Cell call(const Function& declared, Handle object, std::span<Cell> arguments = {}, Cell* place = nullptr);
    // Gives cells of zeroes their type's defaults.
    void construct(const Type& type, Cell* cells);
    void copy(const Type& type, const Cell* from, Cell* to) {
        spend(static_cast<std::int64_t>(heap.copy(type, from, to)));
    }
    bool test(const Node& lambda, Cell* first, Cell* second = nullptr);
    Cell address_of(Cell* cells, const Type& type);
    void touch(Handle handle, int field);
    void spend(std::int64_t steps) {
        steps_left_ -= steps;
        if (steps_left_ < 0) [[unlikely]]
            run_away();
    }
    [[noreturn]] void crash(std::string text) const;
    // Ends the callback, with a warning, if the node names a pointer that is null only because this is
    // RepLab.
    void give_up_if_unset(const Node& node);
    [[nodiscard]] std::string quoted(const Node& node) const {
        return in_quotes(program.sources.text_of(node.span));
    }

    const Program& program;
    CodeState& state;
    Heap& heap;
    Writer writer;  // its site is the statement that is running

private:
    struct Stack;
    class Activation;
    struct Address {
        Cell* cells = nullptr;
        const Type* type = nullptr;
    };

    Flow execute(const Node& node);
    Flow repeat(const Node& loop);
    Flow choose(const Node& choice);
    Cell value(const Node& node) {
        if (node.op == Op::local) return frame_.cells[node.slot];
        if (node.op == Op::constant) return node.constant;
        return node.op == Op::own_field && !node.writes ? frame_.self->fields[node.slot] : computed(node);
    }
    Cell computed(const Node& node);
    Cell engine_value(const Node& node);
    [[nodiscard]] Cell divided(const Node& node, Cell left, Cell right) const;
    Cell* place(const Node& node);
    Cell* built(const Node& node);
    Cell* element(const Node& node);
    Cell* assign(const Node& node);
    void put(const Node& node, Cell* into);
    Handle object(const Node& pointer);
    Cell invoke(const Node& node, Cell** result);
    void run(const Function& function, const Frame& frame, const Node* call);
    void broadcast(const Node& node);
    [[noreturn]] void run_away() const;

    Engine& engine_;
    Stack& stack_;
    Time now_;
    Frame frame_;
    std::int64_t steps_left_;
    std::int64_t steps_at_first_;
    std::vector<Address> addresses_;
    std::vector<std::pair<Handle, int>> notifies_;  // that a Blueprint's Set owes
};

// What one of the engine's native functions is handed.
struct Invocation {
    [[nodiscard]] Cell* at(int parameter) const {
        const Variable& declared = function.parameters[parameter];
        return declared.is_reference ? frame.references[declared.slot] : frame.cells + declared.slot;
    }
    [[nodiscard]] std::int64_t whole(int parameter) const { return at(parameter)->whole; }
    [[nodiscard]] double real(int parameter) const { return at(parameter)->real(); }
    [[nodiscard]] const std::string& text(int parameter) const {
        return run.heap.string(*at(parameter), run.program);
    }
    // The struct, string or array that it is called on.
    [[nodiscard]] Cell* place() const { return frame.references[Function::self_reference]; }

    void give(std::int64_t result) const { frame.cells[0] = {result}; }
    void give_real(double result) const;
    void give_text(std::string result) const;
    void give_vector(const Vec3& result) const;

    Engine& engine;
    Interpreter& run;
    const Function& function;
    const Interpreter::Frame& frame;
    const Node* call;  // null where the engine itself calls it
};

inline Vec3 vector_at(const Cell* cells) {
    return {cells[0].real(), cells[1].real(), cells[2].real()};
}

inline void put_vector(Cell* cells, const Vec3& vector) {
    cells[0] = Cell::of(vector.x);
    cells[1] = Cell::of(vector.y);
    cells[2] = Cell::of(vector.z);
}

}  // namespace replab::code
