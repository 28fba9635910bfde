#include "sim/runtime/interpreter.h"

#include <fmt/format.h>

#include "sim/runtime/arithmetic.h"
#include "sim/runtime/call_stack.h"
#include "sim/runtime/engine.h"

namespace replab::code {

Interpreter::Interpreter(const Program& checked, CodeState& memory, Engine& engine, Time now)
    : program(checked),
      state(memory),
      heap(memory.heap),
      engine_(engine),
      stack_(Stack::of_this_thread()),
      now_(now),
      steps_left_(static_cast<std::int64_t>(memory.steps_left)),
      steps_at_first_(steps_left_) {}

Interpreter::~Interpreter() {
    state.steps_left -= static_cast<double>(steps_at_first_ - steps_left_);
}

void Interpreter::crash(std::string text) const {
    throw Crash{{now_, std::move(text), {writer.site}}};
}

void Interpreter::run_away() const {
    throw Runaway{
        fmt::format("ran over {} steps in a frame or in a second, which is the limit; does a loop never end?",
                    count_text(static_cast<std::int64_t>(max_steps_at_once)))};
}

// Statements

Flow Interpreter::execute(const Node& node) {
    spend(1);
    if (node.site >= 0) state.last_ran[writer.site = node.site] = now_;
    switch (node.op) {
        case Op::evaluate:
            computed(node.parts[0]);
            while (!notifies_.empty() && node.site >= 0) [[unlikely]] {
                for (const auto& [object, field] : std::exchange(notifies_, {}))
                    engine_.notify_of_set(object, field);
            }
            return Flow::onward;
        case Op::branch:
            if (value(node.parts[0]).whole != 0) return execute(node.parts[1]);
            return node.parts.size() > 2 ? execute(node.parts[2]) : Flow::onward;
        case Op::loop: return repeat(node);
        case Op::choice: return choose(node);
        case Op::leave:
            if (!node.parts.empty()) computed(node.parts[0]);
            return static_cast<Flow>(node.index);
        default:
            for (const Node& each : node.parts) {
                if (const Flow flow = execute(each); flow != Flow::onward) return flow;
            }
            return Flow::onward;
    }
}

Flow Interpreter::repeat(const Node& loop) {
    const int site = writer.site;
    for (bool is_first = loop.index == 1; is_first || value(loop.parts[0]).whole != 0; is_first = false) {
        const Flow flow = execute(loop.parts[2]);
        if (flow == Flow::returns) return flow;
        writer.site = site;
        if (flow == Flow::breaks) break;
        value(loop.parts[1]);
    }
    return Flow::onward;
}

Flow Interpreter::choose(const Node& choice) {
    const Cell chosen = value(choice.parts[0]);
    const auto label = [&](int is_default) {
        return std::ranges::find_if(choice.parts, [&](const Node& each) {
            return each.op == Op::label && each.index == is_default &&
                   (is_default == 1 || each.constant.whole == chosen.whole);
        });
    };
    spend(size_of(choice.parts) / 8);
    auto at = label(0);
    for (at = at != choice.parts.end() ? at : label(1); at != choice.parts.end(); ++at) {
        if (const Flow flow = execute(*at); flow != Flow::onward)
            return flow == Flow::breaks ? Flow::onward : flow;
    }
    return Flow::onward;
}

// Values

Cell Interpreter::computed(const Node& node) {
    const Type& type = *node.type;
    if (node.op >= Op::add && node.op <= Op::compare_real) {
        const Cell left = value(node.parts[0]);
        const Cell right = value(node.parts[1]);
        const auto a = static_cast<std::uint64_t>(left.whole);
        const auto b = static_cast<std::uint64_t>(right.whole);
        switch (node.op) {
            case Op::add: return wrapped(a + b, type);
            case Op::subtract: return wrapped(a - b, type);
            case Op::multiply: return wrapped(a * b, type);
            case Op::shift_left: return wrapped(a << (b % type.bits), type);
            case Op::shift_right:
                return {type.is_signed ? left.whole >> (b % type.bits)
                                       : static_cast<std::int64_t>(a >> (b % type.bits))};
            case Op::bit_and: return wrapped(a & b, type);
            case Op::bit_or: return wrapped(a | b, type);
            case Op::bit_xor: return wrapped(a ^ b, type);
            case Op::add_real: return rounded(left.real() + right.real(), type);
            case Op::subtract_real: return rounded(left.real() - right.real(), type);
            case Op::multiply_real: return rounded(left.real() * right.real(), type);
            case Op::divide_real: return rounded(left.real() / right.real(), type);
            case Op::compare: return compared(left.whole, right.whole, node.index);
            case Op::compare_unsigned: return compared(a, b, node.index);
            case Op::compare_real: return compared(left.real(), right.real(), node.index);
            default: return divided(node, left, right);
        }
    }
    switch (node.op) {
        case Op::constant: return node.constant;
        case Op::assign: return *assign(node);
        case Op::call: return node.is_place ? *place(node) : invoke(node, nullptr);
        case Op::both: return {value(node.parts[0]).whole != 0 && value(node.parts[1]).whole != 0 ? 1 : 0};
        case Op::either: return {value(node.parts[0]).whole != 0 || value(node.parts[1]).whole != 0 ? 1 : 0};
        case Op::narrow: return wrapped(value(node.parts[0]).whole, type);
        case Op::to_real: return real_from(value(node.parts[0]), *node.parts[0].type, type);
        case Op::to_whole: return whole_from(value(node.parts[0]).real(), type);
        case Op::to_float: return rounded(value(node.parts[0]).real(), type);
        case Op::conditional: return value(node.parts[value(node.parts[0]).whole != 0 ? 1 : 2]);
        case Op::self: return {frame_.handle};
        case Op::bind: frame_.references[node.slot] = place(node.parts[0]); return {};
        case Op::sequence: {
            Cell last;
            for (const Node& each : node.parts) last = value(each);
            return last;
        }
        default: return node.op < Op::assign ? *place(node) : engine_value(node);
    }
}

Cell Interpreter::divided(const Node& node, Cell left, Cell right) const {
    if (right.whole == 0) crash(fmt::format("it divided by {}, which was zero", quoted(node.parts[1])));
    const auto a = static_cast<std::uint64_t>(left.whole);
    const auto b = static_cast<std::uint64_t>(right.whole);
    const bool is_quotient = node.op == Op::divide;
    if (!node.type->is_signed) return wrapped(is_quotient ? a / b : a % b, *node.type);
    if (right.whole == -1) return wrapped(is_quotient ? 0 - a : 0, *node.type);
    return {is_quotient ? left.whole / right.whole : left.whole % right.whole};
}

Cell Interpreter::engine_value(const Node& node) {
    switch (node.op) {
        case Op::lesson_actor: return {engine_.lesson_actor(node.index)};
        case Op::address_of: return address_of(place(node.parts[0]), *node.parts[0].type);
        case Op::cast: {
            const Handle cast = heap.as(value(node.parts[0]), program.records[node.type->record]);
            if (cast == 0 && node.index == 1) crash(quoted(node) + " failed");
            return {cast};
        }
        case Op::remote: {
            const Handle target = object(node.parts[0]);
            engine_.call_remote(target, *node.function,
                                {place(node.parts[1]), static_cast<std::size_t>(node.parts[1].type->cells)});
            return {};
        }
        case Op::broadcast: broadcast(node); return {};
        case Op::effect: {
            const Handle on = node.slot == 1 ? object(node.parts[0]) : frame_.handle;
            for (const Node& each : std::span{node.parts}.subspan(node.slot)) value(each);
            engine_.play_effect(node.index, on);
            return {};
        }
        default: return {};  // a lambda runs when it is tested
    }
}

Cell Interpreter::address_of(Cell* cells, const Type& type) {
    addresses_.push_back({cells, &type});
    return {size_of(addresses_)};
}

Handle Interpreter::object(const Node& pointer) {
    if (pointer.op == Op::self) return frame_.handle;
    const Handle handle = heap.as(value(pointer), program.records[pointer.type->record]);
    if (handle != 0) return handle;
    give_up_if_unset(pointer);
    Fault fault{now_, quoted(pointer) + " was null", {writer.site}};
    const Node* inner = &pointer;
    while ((inner->op == Op::part || inner->op == Op::sequence) && inner->parts.size() == 1 &&
           inner->parts[0].type->is(Type::Kind::pointer))
        inner = &inner->parts.front();
    engine_.explain_null(*inner, frame_.handle, fault);
    throw Crash{std::move(fault)};
}

// Places

Cell* Interpreter::place(const Node& node) {
    switch (node.op) {
        case Op::local: return frame_.cells + node.slot;
        case Op::reference: return frame_.references[node.slot];
        case Op::global: return &state.globals[node.slot];
        case Op::own_field:
            if (node.writes && frame_.self->marks[node.index] != Object::unwatched)
                touch(frame_.handle, node.index);
            return &frame_.self->fields[node.slot];
        case Op::field: {
            const Handle handle = object(node.parts[0]);
            if (node.writes) touch(handle, node.index);
            return &heap[handle].fields[node.slot];
        }
        case Op::part: return place(node.parts[0]) + node.slot;
        case Op::element: return element(node);
        case Op::assign: return assign(node);
        case Op::conditional: return place(node.parts[value(node.parts[0]).whole != 0 ? 1 : 2]);
        case Op::sequence:
            for (const Node& each : std::span{node.parts}.first(node.parts.size() - 1)) value(each);
            return place(node.parts.back());
        case Op::call: {
            Cell* result = frame_.cells + node.slot;
            invoke(node, &result);
            return result;
        }
        default: return built(node);
    }
}

Cell* Interpreter::built(const Node& node) {
    Cell* cells = frame_.cells + node.slot;
    switch (node.op) {
        case Op::dereference: {
            const std::int64_t index = value(node.parts[0]).whole - 1;
            if (index < 0 || index >= size_of(addresses_) || addresses_[index].type->cells < node.type->cells)
                crash(quoted(node.parts[0]) + " was null");
            return addresses_[index].cells;
        }
        case Op::temporary: put(node.parts[0], cells); return cells;
        case Op::construct:
            std::fill_n(cells, node.type->cells, Cell{});
            if (node.function != nullptr) call(*node.function, 0, {}, cells);
            return cells;
        case Op::compose:
            cells = place(node.parts[0]);
            for (std::size_t at = 1; at < node.parts.size(); ++at)
                put(node.parts[at], cells + node.type->members[at - 1].offset);
            return cells;
        default: {
            invariant(node.op == Op::make_array, "only a place is asked where it is");
            *cells = {};
            const std::span<Cell> elements = heap.resize(*cells, *node.type->element, size_of(node.parts));
            for (std::size_t at = 0; at < node.parts.size(); ++at)
                put(node.parts[at], &elements[at * node.type->element->cells]);
            return cells;
        }
    }
}

Cell* Interpreter::element(const Node& node) {
    const Cell* const array = place(node.parts[0]);
    const std::int64_t index = value(node.parts[1]).whole;
    const std::span<Cell> cells = heap.elements(*array);
    const int length = size_of(cells) / node.type->cells;
    if (index < 0 || index >= length)
        crash(fmt::format("index {} was out of bounds, in an array of size {}", index, length));
    return &cells[index * node.type->cells];
}

// As in C++, the value comes before the place.
Cell* Interpreter::assign(const Node& node) {
    const Type& type = *node.type;
    if (type.cells == 1) {
        Cell given = value(node.parts[1]);
        if (type.holds_arrays) copy(type, std::array{given}.data(), &given);
        Cell* const target =
            node.parts[0].op == Op::local ? frame_.cells + node.parts[0].slot : place(node.parts[0]);
        *target = given;
        return target;
    }
    const Cell* const given = place(node.parts[1]);
    Cell* const target = place(node.parts[0]);
    copy(type, given, target);
    return target;
}

void Interpreter::put(const Node& node, Cell* into) {
    if (node.type->cells > 1) return copy(*node.type, place(node), into);
    const Cell given = value(node);
    node.type->holds_arrays ? copy(*node.type, &given, into) : void(*into = given);
}

void Interpreter::touch(Handle handle, int field) {
    int& mark = heap[handle].marks[field];
    if (mark == Object::unwatched) return;
    if (mark == Object::clean) {
        mark = size_of(state.touches);
        state.touches.push_back({handle, field});
    }
    state.touches[mark].by = writer;
    const std::pair set{handle, field};
    if (engine_.notifies_on_set(handle, field) && std::ranges::count(notifies_, set) == 0)
        notifies_.push_back(set);
}

void Interpreter::construct(const Type& type, Cell* cells) {
    const Function* const constructor = type.is(Type::Kind::structure) && type.record >= 0
                                            ? program.records[type.record].constructor
                                            : nullptr;
    if (constructor != nullptr) call(*constructor, 0, {}, cells);
}

}  // namespace replab::code
