#pragma once

#include <bit>
#include <vector>

#include "sim/code/source.h"
#include "sim/values/type.h"

namespace replab::code {

// All that running code holds is in cells: a number, or the handle of a string, an array or an object.
// A struct is its members' cells, side by side.
struct Cell {
    static Cell of(double real) { return {std::bit_cast<std::int64_t>(real)}; }
    [[nodiscard]] double real() const { return std::bit_cast<double>(whole); }

    std::int64_t whole = 0;
};

// The comments give a node's parts.
enum class Op : std::uint8_t {
    // Places. `slot` is an offset in cells, or for a reference its index.
    local,
    reference,
    global,
    own_field,    // `index` is the field's
    field,        // object
    part,         // struct
    element,      // array, index
    dereference,  // address
    temporary,    // value
    construct,    // the arguments of `function`, if there is one
    compose,      // a struct, and then a value for each of its first members
    make_array,   // elements
    // Either, as their type and `is_place` say.
    assign,       // place, value
    sequence,     // each in turn
    conditional,  // condition, then, otherwise
    call,         // the object or struct if it has one, and the arguments
    // Values
    constant,
    self,
    lesson_actor,
    address_of,
    bind,  // a place, for the reference `slot`
    add,
    subtract,
    multiply,
    divide,
    remainder,
    shift_left,
    shift_right,
    bit_and,
    bit_or,
    bit_xor,
    add_real,
    subtract_real,
    multiply_real,
    divide_real,
    compare,  // `index` has a bit for each Ordering that makes it true
    compare_unsigned,
    compare_real,
    both,
    either,
    narrow,
    to_real,
    to_whole,
    to_float,
    cast,       // object
    remote,     // object, a struct of arguments
    broadcast,  // delegate, a struct of arguments
    effect,     // the object if it has one, and arguments that do something
    lambda,     // body; its parameters are references from `index` on, and its result goes to `slot`
    // Statements
    evaluate,
    block,
    branch,  // condition, then, otherwise
    loop,    // condition, step, body; `index` is 1 if the body runs first
    choice,  // value, statements...
    label,   // `index` is 1 for default
    leave,   // what it does first, if anything; `index` is the Flow
};

enum Ordering : std::uint8_t { is_less = 1, is_equal = 2, is_greater = 4, is_unordered = 8 };
enum class Flow : std::uint8_t { onward, breaks, continues, returns };

struct Function;

// Checked code: every name is resolved, and every conversion is spelled out.
struct Node {
    Op op = Op::block;
    const Type* type = nullptr;
    std::vector<Node> parts{};
    int slot = 0;
    int index = 0;
    Cell constant{};
    const Function* function = nullptr;
    int site = -1;  // of a statement of the lesson's own
    bool is_place = false;
    bool is_const = false;
    bool writes = false;  // a field that is taken in order to be changed
    bool is_virtual = false;
    Span span{};
};

}  // namespace replab::code
