// The part of Interpreter that enters and leaves functions.

#include <fmt/format.h>

#include "sim/runtime/arithmetic.h"
#include "sim/runtime/call_stack.h"

namespace replab::code {
namespace {

// Ends a callback early, and is no crash.
struct GivenUp {};

}  // namespace

// `result` is where a struct is to go, or receives a reference.
Cell Interpreter::invoke(const Node& node, Cell** result) {
    const Function* function = node.function;
    const Node* argument = node.parts.data();
    Handle handle = 0;
    Cell* own_place = nullptr;
    if (function->self == Function::Self::place) own_place = place(*argument++);
    if (function->self == Function::Self::object) handle = object(*argument++);
    if (node.is_virtual) function = &heap[handle].record->overrider_of(*function);
    const auto more =
        static_cast<int>(node.parts.data() + node.parts.size() - argument) - size_of(function->parameters);

    Activation activation{stack_, *function, more};
    Frame& frame = activation.frame;
    frame.references[Function::self_reference] = own_place;
    frame.handle = handle;
    if (handle != 0) frame.self = &heap[handle];
    for (const Variable& parameter : function->parameters) {
        if (parameter.is_reference) {
            frame.references[parameter.slot] = place(*argument++);
        } else {
            put(*argument++, frame.cells + parameter.slot);
        }
    }
    for (int at = 0; at < more; ++at) frame.cells[function->cells + at] = value(*argument++);
    if (!function->can_run() && !node.function->can_run()) engine_.play_effect(node.index, handle);
    run(*function, frame, &node);

    if (result == nullptr) return frame.cells[0];
    if (function->returns_reference) {
        *result = frame.references[Function::result_reference];
        if (*result == nullptr) crash(function->name + " ended without a return");
    } else {
        std::copy_n(frame.cells, node.type->cells, *result);
    }
    return {};
}

void Interpreter::run(const Function& function, const Frame& frame, const Node* call) {
    if (function.native != nullptr) {
        Invocation invocation{engine_, *this, function, frame, call};
        return function.native(invocation);
    }
    const Frame outer = std::exchange(frame_, frame);
    const int site = writer.site;
    try {
        execute(function.body);
    } catch (Crash& crash) {
        std::vector<int>& sites = crash.fault.sites;
        if (site >= 0 && sites.back() != site) sites.push_back(site);

        throw;
    }
    frame_ = outer;
    writer.site = site;
}

Cell Interpreter::call(const Function& declared, Handle object, std::span<Cell> arguments, Cell* place) {
    const Function& function = object != 0 ? heap[object].record->overrider_of(declared) : declared;
    Activation activation{stack_, function, 0};
    Frame& frame = activation.frame;
    frame.references[Function::self_reference] = place;
    frame.handle = object;
    if (object != 0) frame.self = &heap[object];
    for (const Variable& parameter : function.parameters) {
        if (size_of(arguments) < parameter.type->cells) {
            invariant(!parameter.is_reference, "a reference is given its cells");
            continue;
        }
        if (parameter.is_reference) frame.references[parameter.slot] = arguments.data();
        if (!parameter.is_reference) copy(*parameter.type, arguments.data(), frame.cells + parameter.slot);
        arguments = arguments.subspan(parameter.type->cells);
    }
    const std::pair outer{frame_, writer.site};
    try {
        run(function, frame, nullptr);
    } catch (const GivenUp&) {
        std::tie(frame_, writer.site) = outer;
        return {1};  // so that a _Validate passes
    }
    return frame.cells[0];
}

// The editor would have set it, or a statement that is not run, or the engine's choice of a component's
// class.
void Interpreter::give_up_if_unset(const Node& node) {
    for (const Node& part : node.parts) give_up_if_unset(part);
    if (node.op != Op::own_field || !node.type->is(Type::Kind::pointer) ||
        frame_.self->fields[node.slot].whole != 0)
        return;
    const Variable& field = frame_.self->record->fields[node.index];
    const bool is_editable =
        std::ranges::any_of(field.syntax->annotation.specifiers,
                            [](const Specifier& each) { return lowercase(each.name).starts_with("edit"); });
    if ((!is_editable || field.is_replicated) && !program.set_where_not_run.contains(field.name) &&
        !program.records[node.type->record].is_a("UCharacterMovementComponent"))
        return;
    engine_.warn(fmt::format("Nothing that RepLab runs has set {}, so the rest of this callback is not run.",
                             field.name));
    throw GivenUp{};
}

bool Interpreter::test(const Node& lambda, Cell* first, Cell* second) {
    frame_.references[lambda.index] = first;
    if (second != nullptr) frame_.references[lambda.index + 1] = second;
    frame_.cells[lambda.slot] = {};
    execute(lambda.parts[0]);
    return frame_.cells[lambda.slot].whole != 0;
}

void Interpreter::broadcast(const Node& node) {
    const Cell* const delegate = place(node.parts[0]);
    const Type& arguments = *node.parts[1].type;
    engine_.broadcast(*delegate, {place(node.parts[1]), static_cast<std::size_t>(arguments.cells)});
}

void Invocation::give_real(double result) const {
    frame.cells[0] = rounded(result, *function.result);
}

void Invocation::give_text(std::string result) const {
    run.spend(size_of(result) / 16);
    frame.cells[0] = run.heap.add_string(std::move(result));
}

void Invocation::give_vector(const Vec3& result) const {
    put_vector(frame.cells, result);
}

}  // namespace replab::code
