#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"
#include "sim/code/body_checker.h"

namespace replab::code {

namespace {

constexpr int max_frame_cells = 20'000;

int nesting_of(const Node& node) {
    int deepest = 0;
    for (const Node& part : node.parts) deepest = std::max(deepest, nesting_of(part));
    return deepest + 1;
}

Node block_of(std::vector<Node> statements) {
    return {.op = Op::block, .parts = std::move(statements)};
}

Node evaluating(Node value) {
    return node_of(Op::evaluate, nullptr, std::move(value));
}

bool returns_a_value(const Syntax& syntax) {
    if (syntax.is(Syntax::Kind::jump)) return bool{syntax.parts[0]};
    return !syntax.is(Syntax::Kind::lambda) && std::ranges::any_of(syntax.parts, returns_a_value);
}

}  // namespace

void refuse(Span span, std::string text) {
    throw Note{Note::Kind::error, span, std::move(text)};
}

template <class Make>
std::optional<Node> BodyChecker::attempt(Span span, Make make) {
    try {
        return make();
    } catch (const NotRun& skipped) {
        compiler_.note(Note::Kind::not_run, span, skipped.reason);
    } catch (const Note& mistake) {
        // One of the engine's templates that does not suit its type is no mistake of the lesson's.
        if (function_.subject == nullptr) compiler_.note(mistake.kind, mistake.span, mistake.text);
    }
    if (function_.row != nullptr) function_.result_is_unknown = true;
    return std::nullopt;
}

void BodyChecker::check_function() {
    const Scope scope{*this};
    returning_ = {function_.result, 0, function_.returns_reference};
    const FunctionSyntax* const syntax = function_.definition;
    for (std::size_t at = 0; syntax != nullptr && at < function_.parameters.size(); ++at) {
        Variable& parameter = locals_.emplace_back(function_.parameters[at]);
        parameter.name = syntax->parameters[at].name;
        parameter.is_const = syntax->parameters[at].type.is_const;
    }
    std::vector<Node> statements;
    if (function_.is_constructor) initialise_members(statements);
    if (syntax != nullptr) {
        for (const Syntax& each : syntax->body.parts) statements.push_back(statement(each));
        if (function_.result->cells > 0 && !syntax->is_defaulted && !returns_a_value(syntax->body)) {
            function_.result_is_unknown = true;
            compiler_.warn(syntax->name_span, fmt::format("{} has no return, and should give a {}",
                                                          function_.name, function_.result->name));
        }
    }
    finish(std::move(statements));
}

void BodyChecker::check_snippet(const Syntax& body, Snippet& snippet) {
    snippet_ = &snippet;
    returning_ = {function_.result};
    finish({statement(body)});
}

void BodyChecker::check_globals() {
    function_.has_body = function_.is_checked = true;
    std::vector<Node> statements;
    for (Variable& global : program_.globals) {
        if (global.type->is(Type::Kind::unknown)) continue;
        std::optional<Node> made = attempt(global.syntax->span, [&] {
            return evaluating(
                assigned(use(global, Op::global), value_for(global.syntax->initial, global.type)));
        });
        global.is_inert = !made;
        if (made) statements.push_back(std::move(*made));
    }
    finish(std::move(statements));
}

void BodyChecker::finish(std::vector<Node> statements) {
    std::erase_if(statements, [](const Node& each) { return each.op == Op::block && each.parts.empty(); });
    function_.body = block_of(std::move(statements));
    function_.nesting = nesting_of(function_.body);
    if (function_.cells + function_.references > max_frame_cells) {
        const Span span = function_.definition != nullptr ? function_.definition->name_span
                                                          : Span{program_.sources.size() - 1};
        compiler_.error(span, fmt::format("{} holds over {} values at once; split it up", function_.name,
                                          count_text(max_frame_cells)));
    }
}

// Its base first, and then each member in the order of the class. Their cells start as zeroes.
void BodyChecker::initialise_members(std::vector<Node>& into) {
    const Record& record = *function_.owner;
    const auto given = [&](std::string_view name) -> const Syntax* {
        if (function_.definition == nullptr) return nullptr;
        const auto found = std::ranges::find(function_.definition->initialisers, name, &Syntax::text);
        return found == function_.definition->initialisers.end() ? nullptr : &found->parts.front();
    };
    const auto add = [&](Span span, const auto& make) {
        if (std::optional<Node> made = attempt(span, make)) into.push_back(evaluating(std::move(*made)));
    };
    const Syntax* const for_base =
        record.base != nullptr && !record.is_object ? given(record.base->name) : nullptr;
    if (for_base != nullptr && !for_base->parts.empty()) {
        add(for_base->span, [&] {
            return invoke(record.base->methods_named(record.base->name),
                          {*for_base, record.base->name, arguments_of(for_base->parts), self(), false});
        });
    } else if (record.base != nullptr && record.base->constructor != nullptr) {
        Node call = node_of(Op::call, function_.result, self());
        call.function = record.base->constructor;
        for (const Variable& inert : call.function->parameters)
            call.parts.push_back(constant(inert.type, {}));
        into.push_back(evaluating(std::move(call)));
    }
    for (int index = 0; index < size_of(record.fields); ++index) {
        const Variable& field = record.fields[index];
        if (field.owner != &record || field.type->is(Type::Kind::unknown)) continue;
        const Syntax& initial = given(field.name) != nullptr ? *given(field.name) : field.syntax->initial;
        if (initial || field.type->is(Type::Kind::structure))
            add(initial ? initial.span : field.syntax->span,
                [&] { return assigned(field_of(self(), record, index), value_for(initial, field.type)); });
    }
}

Node BodyChecker::statement(const Syntax& syntax) {
    if (!syntax) return {};
    std::optional<Node> made = attempt(syntax.span, [&] { return unguarded_statement(syntax); });
    if (!made) {
        function_.result_is_unknown = function_.result_is_unknown || returns_a_value(syntax);
        for_each_in(syntax, [&](const Syntax& each) {
            if (each.is(Syntax::Kind::assignment)) program_.set_where_not_run.insert(each.parts[0].text);
        });
        return {};
    }
    if (syntax.span.file >= engine_files && !syntax.is(Syntax::Kind::block)) {
        made->site = size_of(program_.sites);
        program_.sites.push_back({syntax.span, &function_});
    }
    return std::move(*made);
}

Node BodyChecker::scoped_statement(const Syntax& syntax) {
    const Scope scope{*this};
    return statement(syntax);
}

Node BodyChecker::unguarded_statement(const Syntax& syntax) {
    using enum Syntax::Kind;
    switch (syntax.kind) {
        case block: {
            const Scope scope{*this};
            Node whole;
            for (const Syntax& each : syntax.parts) whole.parts.push_back(statement(each));
            return whole;
        }
        case Syntax::Kind::expression: return evaluating(discarded(syntax.parts[0]));
        case Syntax::Kind::declaration: return evaluating(BodyChecker::declaration(syntax));
        case if_else: return branch(syntax);
        case Syntax::Kind::loop: return BodyChecker::loop(syntax);
        case Syntax::Kind::range_for: return BodyChecker::range_for(syntax);
        case Syntax::Kind::choice: return BodyChecker::choice(syntax);
        case Syntax::Kind::jump: return BodyChecker::jump(syntax);
        case label:
            if (switches_ == 0) refuse(syntax.span, "a case belongs inside a switch");
            throw NotRun{"a case inside an inner block is beyond the subset"};
        default: throw NotRun{syntax.text + " is beyond the subset"};
    }
}

// If one of its variables cannot be given its value, none of them is.
Node BodyChecker::declaration(const Syntax& syntax) {
    const std::size_t before = locals_.size();
    try {
        Node all{Op::sequence, compiler_.builtin("void")};
        for (const Syntax& each : syntax.parts) all.parts.push_back(variable(each, syntax.text == "static"));
        return all.parts.size() == 1 ? std::move(all.parts.front()) : std::move(all);
    } catch (...) {
        locals_.resize(before);
        for (const Syntax& each : syntax.parts)
            locals_.push_back({.name = each.text, .type = compiler_.unknown("?"), .is_inert = true});
        throw;
    }
}

Node BodyChecker::variable(const Syntax& syntax, bool is_static) {
    const TypeName& declared = syntax.types[0];
    const Syntax& initial = syntax.parts[0];
    if (is_static && !declared.is_const)
        throw NotRun{"a static local is beyond the subset; make it a member"};
    const bool is_deduced = declared.name == "auto";
    if (!initial && (is_deduced || declared.is_reference))
        refuse(syntax.span, fmt::format("expected a value for {}", syntax.text));
    const Type* type = is_deduced ? nullptr : compiler_.resolve(declared, function_.subject);
    if (type != nullptr && type->cells == 0) refuse(declared.span, "a variable cannot be void");
    if (type != nullptr && type->is(Type::Kind::unknown))
        throw NotRun{"RepLab does not have the type " + type->name};

    const bool is_wrapped =
        initial.is(Syntax::Kind::list) && initial.parts.size() == 1 && initial.types.empty();
    Node value = is_deduced || declared.is_reference ? expression(is_wrapped ? initial.parts[0] : initial)
                                                     : value_for(initial, type);
    require_known(value);
    if (type == nullptr) type = value.type;
    if (type->cells == 0) refuse(initial.span, quoted(initial.span) + " gives no value");
    value = converted(std::move(value), type);
    if (!declared.is_reference) {
        Node target = use(add_local({.name = syntax.text,
                                     .type = type,
                                     .slot = temporary(type).slot,
                                     .is_const = declared.is_const},
                                    syntax.span),
                          Op::local);
        return assigned(std::move(target), std::move(value));
    }
    const bool is_const = declared.is_const || value.is_const;
    if (!is_const) mark_as_written(value);
    Node bound = node_of(Op::bind, compiler_.builtin("void"), placed(std::move(value)));
    bound.slot = add_local({.name = syntax.text,
                            .type = type,
                            .slot = function_.references++,
                            .is_reference = true,
                            .is_const = is_const},
                           syntax.span)
                     .slot;
    return bound;
}

Variable& BodyChecker::add_local(Variable local, Span span) {
    if (std::ranges::count(std::span{locals_}.subspan(scope_start_), local.name, &Variable::name) > 0)
        refuse(span, fmt::format("there is already a variable named {} here", local.name));
    return locals_.emplace_back(std::move(local));
}

Node BodyChecker::condition(const Syntax& syntax) {
    if (!syntax.is(Syntax::Kind::declaration)) return expression(syntax);
    Node declared = declaration(syntax);
    Node value = use(locals_.back(), locals_.back().is_reference ? Op::reference : Op::local);
    value.span = syntax.span;
    const Type* const type = value.type;
    return node_of(Op::sequence, type, std::move(declared), std::move(value));
}

Node BodyChecker::branch(const Syntax& syntax) {
    const Scope scope{*this};
    Node start = syntax.parts[0] ? unguarded_statement(syntax.parts[0]) : Node{};
    Node test = truth_of(condition(syntax.parts[1]));
    Node then = scoped_statement(syntax.parts[2]);
    Node whole = node_of(Op::branch, nullptr, std::move(test), std::move(then));
    if (syntax.parts[3]) whole.parts.push_back(scoped_statement(syntax.parts[3]));
    return syntax.parts[0] ? node_of(Op::block, nullptr, std::move(start), std::move(whole))
                           : std::move(whole);
}

// A loop whose way out is not run would never end, so it is not run either.
Node BodyChecker::loop(const Syntax& syntax) {
    const Scope scope{*this};
    Node start = syntax.parts[0] ? unguarded_statement(syntax.parts[0]) : Node{};
    Node test =
        syntax.parts[1] ? truth_of(condition(syntax.parts[1])) : constant(compiler_.builtin("bool"), {1});
    Node step = syntax.parts[2] ? discarded(syntax.parts[2]) : constant(compiler_.builtin("bool"), {});
    const auto not_run = [&] {
        return std::ranges::any_of(
            program_.notes.rbegin(), program_.notes.rbegin() + std::min(size_of(program_.notes), 8),
            [&](const Note& note) {
                return note.kind == Note::Kind::not_run && syntax.span.contains(note.span);
            });
    };
    ++loops_;
    Node body = scoped_statement(syntax.parts[3]);
    --loops_;
    if (!syntax.parts[2] && not_run()) throw NotRun{"part of this loop is not run, so it might never end"};
    Node whole = node_of(Op::loop, nullptr, std::move(test), std::move(step), std::move(body));
    whole.index = syntax.text == "do" ? 1 : 0;
    return node_of(Op::block, nullptr, std::move(start), std::move(whole));
}

// As an index into the array, which is asked each time whether its length has changed.
Node BodyChecker::range_for(const Syntax& syntax) {
    const Scope scope{*this};
    const TypeName& declared = syntax.parts[0].types[0];
    Node range = expression(syntax.parts[1]);
    require_known(range);
    if (!range.type->is(Type::Kind::array))
        throw NotRun{"a range-for over anything but a TArray is beyond the subset"};
    const Type* const type =
        declared.name == "auto" ? range.type->element : compiler_.resolve(declared, function_.subject);
    const bool is_alias = declared.is_reference && type == range.type->element;
    const bool is_const = declared.is_const || (is_alias && range.is_const);
    if (is_alias && !is_const) mark_as_written(range);
    const Type* const nothing = compiler_.builtin("void");
    const Type* const count = compiler_.builtin("int32");
    const Node array = use({.type = range.type, .slot = function_.references++}, Op::reference);
    const Node position = temporary(count);
    const Node length = temporary(count);
    const auto method = [&](const std::string& name, Arguments arguments) {
        Call call{syntax, name, std::move(arguments), array};
        const Candidates candidates = methods_for(*array.type, call, {});
        return invoke(candidates, std::move(call));
    };
    Node bound = node_of(Op::bind, nothing, placed(std::move(range)));
    bound.slot = array.slot;
    Node start = node_of(Op::sequence, nothing, std::move(bound), assigned(position, constant(count, {})),
                         assigned(length, method("Num", {})));

    Node element = node_of(Op::element, array.type->element, array, position);
    element.is_place = true;
    element.span = syntax.parts[1].span;
    Node next = is_alias ? node_of(Op::bind, nothing, std::move(element))
                         : assigned(temporary(type), converted(std::move(element), type));
    if (is_alias) next.slot = function_.references++;
    locals_.push_back({.name = syntax.parts[0].text,
                       .type = type,
                       .slot = is_alias ? next.slot : next.parts[0].slot,
                       .is_reference = is_alias,
                       .is_const = is_const});
    ++loops_;
    Node body = node_of(Op::block, nullptr, evaluating(std::move(next)), scoped_statement(syntax.parts[2]));
    --loops_;
    Node test = method("CanIterate", {{&syntax, position}, {&syntax, length}});
    Node step = update(syntax, "+", position, constant(count, {1}), false);
    return node_of(Op::block, nullptr, evaluating(std::move(start)),
                   node_of(Op::loop, nullptr, std::move(test), std::move(step), std::move(body)));
}

Node BodyChecker::choice(const Syntax& syntax) {
    const Scope scope{*this};
    Node start = syntax.parts[0] ? unguarded_statement(syntax.parts[0]) : Node{};
    Node value = condition(syntax.parts[1]);
    require_known(value);
    if (!value.type->is_whole_number())
        refuse(syntax.parts[1].span, "expected an integer or an enum to switch on");
    const Type* const type = promoted(value.type);
    Node whole = node_of(Op::choice, nullptr, converted(std::move(value), type));
    const std::span<const Syntax> body = syntax.parts[2].is(Syntax::Kind::block)
                                             ? std::span{syntax.parts[2].parts}
                                             : std::span{&syntax.parts[2], 1};
    std::vector<std::int64_t> labels;
    for (const Syntax& each : body) {
        if (!each.is(Syntax::Kind::label) || !each.parts[0]) continue;
        const std::optional<std::int64_t> label = compiler_.constant_of(each.parts[0]);
        if (!label) throw NotRun{quoted(each.parts[0].span) + " is not a constant that RepLab knows"};
        if (std::ranges::count(labels, *label) > 0) refuse(each.span, "this case is there twice");
        labels.push_back(*label);
    }
    ++switches_;
    const std::size_t outer_locals = locals_.size();
    auto label = labels.begin();
    for (const Syntax& each : body) {
        if (!each.is(Syntax::Kind::label)) {
            whole.parts.push_back(statement(each));
            continue;
        }
        if (locals_.size() > outer_locals && !locals_.back().is_inert)
            compiler_.error(each.span,
                            fmt::format("this case jumps past {}; put braces round the case before",
                                        locals_.back().name));
        whole.parts.push_back(
            {.op = Op::label, .index = each.parts[0] ? 0 : 1, .constant = {each.parts[0] ? *label++ : 0}});
    }
    --switches_;
    return node_of(Op::block, nullptr, std::move(start), std::move(whole));
}

Node BodyChecker::jump(const Syntax& syntax) {
    Node leave{.op = Op::leave, .index = static_cast<int>(Flow::returns)};
    if (syntax.text != "return") {
        const bool breaks = syntax.text == "break";
        if (loops_ + (breaks ? switches_ : 0) == 0)
            refuse(syntax.span, syntax.text + " belongs inside a loop");
        leave.index = static_cast<int>(breaks ? Flow::breaks : Flow::continues);
        return leave;
    }
    const Syntax& value = syntax.parts[0];
    const Type* const type = returning_.type;
    if (!value && type->cells > 0) refuse(syntax.span, fmt::format("expected a {} to return", type->name));
    if (!value || type->is(Type::Kind::unknown)) return leave;
    if (type->cells == 0) {
        leave.parts.push_back(discarded(value));
        if (leave.parts[0].type->cells > 0)
            refuse(value.span, function_.name + " is void, and cannot return a value");
    } else if (returning_.by_reference) {
        Node place = converted(expression(value), type);
        mark_as_written(place);
        leave.parts.push_back(node_of(Op::bind, compiler_.builtin("void"), placed(std::move(place))));
        leave.parts[0].slot = Function::result_reference;
    } else {
        leave.parts.push_back(
            assigned(use({.type = type, .slot = returning_.slot}, Op::local), value_for(value, type)));
    }
    return leave;
}

}  // namespace replab::code
