// The part of GraphBuilder that follows statements, and joins them with execution wires.

#include <algorithm>
#include <array>

#include "sim/base/ids.h"
#include "sim/blueprint/graph_builder.h"

namespace replab::code {
namespace {

bool is_call_of(const Syntax& syntax, std::string_view name) {
    return syntax.is(Syntax::Kind::call) && syntax.parts[0].is(Syntax::Kind::name) &&
           syntax.parts[0].text == name;
}

bool is_loose_block(const Syntax& syntax) {
    return syntax.is(Syntax::Kind::if_else) && syntax.parts[1].text == "false" &&
           syntax.parts[2].is(Syntax::Kind::block) && !syntax.parts[3];
}

// "if (…) return;", after which the rest of the block is the other branch.
bool is_guard(const Syntax& syntax) {
    const Syntax& then = syntax.parts[2];
    const Syntax& only = then.is(Syntax::Kind::block) && then.parts.size() == 1 ? then.parts[0] : then;
    return !syntax.parts[3] && only.is(Syntax::Kind::jump);
}

}  // namespace

// A comment on the same line belongs to what stands before it.
int GraphBuilder::past_comment(int file, int at) const {
    const std::string& text = program_.sources[file].text;
    const std::size_t next = text.find_first_not_of(" \t", at);
    return next != std::string::npos && text.compare(next, 2, "//") == 0
               ? static_cast<int>(std::min(text.find('\n', next), text.size()))
               : at;
}

Slot GraphBuilder::slot_after(Span before, std::span<const Syntax> rest, std::string indent) const {
    const int begin = past_comment(before.file, before.end);
    const Span region{before.file, begin,
                      rest.empty() ? begin : past_comment(before.file, rest.back().span.end)};
    return {.region = region, .tail = text_of(region), .indent = std::move(indent)};
}

GraphBuilder::Chain GraphBuilder::body_of(int node, int pin, const Syntax& body, Span owner) const {
    const std::string outer = indent_at(program_.sources, owner);
    std::string indent = outer + (outer.starts_with('\t') ? "\t" : "    ");
    if (body.is(Form::block)) {
        const auto row = [&](Span span) { return program_.sources.row_of(span); };
        if (!body.parts.empty() && row(body.parts[0].span) != row(body.span))
            indent = indent_at(program_.sources, body.parts[0].span);
        Slot slot = slot_after({body.span.file, 0, body.span.begin + 1}, body.parts, indent);
        if (row(body.span) == row({body.span.file, body.span.end - 1})) {
            slot.region.end = body.span.end - 1;
            slot.tail = body.parts.empty() ? "" : "\n" + indent + std::string{trimmed(slot.tail)};
            slot.after = "\n" + outer;
        }
        return {node, pin, body.parts, slot};
    }
    if (!body)
        return {
            node, pin, {}, {{owner.file, owner.end, owner.end}, "", " else {", "\n" + outer + "}", indent}};
    return {node,
            pin,
            {&body, 1},
            {body.span, "\n" + indent + text_of(body.span), "{", "\n" + outer + "}", indent}};
}

int GraphBuilder::add(NodeKind kind, std::string title, Span span, bool is_statement) {
    GraphNode& node = graph.nodes.emplace_back(GraphNode{
        .kind = kind, .title = std::move(title), .span = span, .function = function_, .is_loose = is_loose_});
    if (!is_statement) return size_of(graph.nodes) - 1;
    node.inputs.push_back({.is_execution = true});
    if (const auto site = sites_.find({span.file, span.begin}); site != sites_.end())
        node.site = site->second;
    for (const Note& note : program_.notes) {
        if (node.site < 0 && note.kind == Note::Kind::not_run && note.span.contains(span))
            node.not_run = note.text;
    }
    return size_of(graph.nodes) - 1;
}

int GraphBuilder::add_output(int node, std::string name) {
    graph.nodes[node].outputs.push_back({.name = std::move(name), .is_execution = true});
    return size_of(graph.nodes[node].outputs) - 1;
}

void GraphBuilder::add_event(const Function& function) {
    const FunctionSyntax& syntax = *function.definition;
    const Function& event = event_of(function);
    function_ = &function;
    checked_.clear();
    note_types(function.body);
    const Function* const inherited =
        function.owner->base != nullptr ? function.owner->base->method(function.name) : nullptr;
    const bool is_the_engines =
        inherited != nullptr && function.virtual_slot >= 0 && !function.name.starts_with("OnRep");
    const int node =
        add(NodeKind::event, is_the_engines ? "Event " + event.name : event.name, syntax.span, false);
    constexpr std::array<std::string_view, 4> places{"", "Executes On Server", "Executes on Owning Client",
                                                     "Executes On All"};
    graph.nodes[node].subtitle = std::string{places.at(static_cast<std::size_t>(event.remote))} +
                                 (event.is_reliable ? ", Reliable" : "");
    add_output(node, "");
    for (std::size_t at = 0; at < syntax.parameters.size(); ++at)
        graph.nodes[node].outputs.push_back({.name = display_name(syntax.parameters[at].name),
                                             .type = function.parameters[at].type,
                                             .text = syntax.parameters[at].name});
    is_loose_ = false;
    follow(body_of(node, 0, syntax.body, syntax.name_span));
    is_loose_ = true;
    for (std::size_t at = 0; at < loose_.size(); ++at)
        add_loose(*loose_[at]);  // NOLINT(modernize-loop-convert): it grows
    loose_.clear();
    is_loose_ = false;
}

// One that holds only "(void)(…);" is a data node.
void GraphBuilder::add_loose(const Syntax& block) {
    const std::vector<Syntax>& inside = block.parts[2].parts;
    const int first = size_of(graph.nodes);
    if (inside.size() == 1 && inside[0].is(Form::expression) && inside[0].parts[0].is(Form::cast)) {
        add_value(inside[0].parts[0].parts[0]);
    } else {
        follow(body_of(-1, 0, block.parts[2], block.span));
    }
    if (first < size_of(graph.nodes)) graph.nodes[first].loose = block.span;
}

void GraphBuilder::enter(int node, const Chain& from) {
    GraphNode& entered = graph.nodes[node];
    entered.incoming = from.slot;
    entered.inputs[0].node = from.node;
    entered.inputs[0].pin = from.pin;
    if (from.node >= 0)
        entered.inputs[0].is_connected = graph.nodes[from.node].outputs[from.pin].is_connected = true;
}

void GraphBuilder::follow(Chain chain) {
    while (true) {
        if (chain.node >= 0) graph.nodes[chain.node].outputs[chain.pin].slot = chain.slot;
        for (; !chain.statements.empty() && is_loose_block(chain.statements.front());
             chain.statements = chain.statements.subspan(1))
            loose_.push_back(chain.statements.data());
        if (chain.statements.empty() || size_of(graph.nodes) > Graph::most_nodes) return;
        chain = add_statement(chain.statements.front(), chain, chain.statements.subspan(1));
    }
}

// Gives the chain that goes on after it.
GraphBuilder::Chain GraphBuilder::add_statement(const Syntax& syntax, const Chain& chain,
                                                std::span<const Syntax> rest) {
    Chain next{.statements = rest, .slot = slot_after(syntax.span, rest, chain.slot.indent)};
    if (!chain.slot.after.empty()) {
        next.slot = chain.slot;
        next.slot.tail = rest.empty()
                             ? ""
                             : "\n" + next.slot.indent +
                                   text_of({syntax.span.file, rest.front().span.begin, rest.back().span.end});
        next.slot.before += chain.slot.tail.substr(
            0, chain.slot.tail.size() -
                   std::min(
                       chain.slot.tail.size(),
                       rest.empty() ? 0 : static_cast<std::size_t>(rest.back().span.end - syntax.span.end)));
    }
    if (syntax.is(Form::if_else) && !syntax.parts[0] && !syntax.parts[1].is(Form::declaration))
        return add_branch(syntax, chain, next);
    const bool has_body = syntax.is(Form::loop) || syntax.is(Form::range_for) || syntax.is(Form::block) ||
                          syntax.is(Form::if_else);
    next.node = has_body
                    ? add(NodeKind::flow, syntax.is(Form::block) ? "Sequence" : "For Loop", syntax.span, true)
                    : add_simple(syntax);
    enter(next.node, chain);
    if (!has_body) {
        if (!syntax.is(Form::jump)) next.pin = add_output(next.node, "");
        if (syntax.is(Form::jump)) next.node = -1;
        return next;
    }
    const Syntax& body = syntax.is(Form::block) ? syntax : syntax.parts[syntax.is(Form::loop) ? 3 : 2];
    GraphNode& node = graph.nodes[next.node];
    if (!syntax.is(Form::block) && body && syntax.text != "do")
        node.subtitle = trimmed(text_of({syntax.span.file, syntax.span.begin, body.span.begin}));
    if (syntax.is(Form::range_for)) node.title = "For Each Loop";
    if (syntax.is(Form::loop) && syntax.text != "for") node.title = "While Loop";
    if (syntax.is(Form::if_else)) node.title = "Branch";
    const bool is_a_loop = syntax.is(Form::loop) || syntax.is(Form::range_for);
    if (body)
        follow(
            body_of(next.node, add_output(next.node, is_a_loop ? "Loop Body" : "Then 0"), body, syntax.span));
    if (syntax.is(Form::if_else) && syntax.parts[3])
        follow(body_of(next.node, add_output(next.node, "Else"), syntax.parts[3], syntax.span));
    next.pin = add_output(next.node, is_a_loop ? "Completed" : "Then 1");
    return next;
}

// What follows an if in its block needs a Sequence, unless the if only leaves.
GraphBuilder::Chain GraphBuilder::add_branch(const Syntax& syntax, Chain chain, Chain next) {
    const bool guards = is_guard(syntax);
    int sequence = -1;
    if (!guards && !std::ranges::all_of(next.statements, is_loose_block)) {
        sequence = add(NodeKind::flow, "Sequence", syntax.span, true);
        enter(sequence, chain);
        chain = {sequence,
                 add_output(sequence, "Then 0"),
                 {},
                 {syntax.span, "\n" + chain.slot.indent + text_of(syntax.span), "{",
                  "\n" + chain.slot.indent + "}", chain.slot.indent}};
        graph.nodes[sequence].outputs[0].slot = chain.slot;
    }
    const bool is_negated = syntax.parts[1].is(Form::prefix) && syntax.parts[1].text == "!";
    const Syntax& test = is_negated ? syntax.parts[1].parts[0] : syntax.parts[1];
    const bool asks_authority = is_call_of(test, "HasAuthority");
    const bool asks_validity = is_call_of(test, "IsValid") && test.parts.size() == 2;
    const int node =
        add(NodeKind::flow, asks_authority ? "Switch Has Authority" : (asks_validity ? "Is Valid" : "Branch"),
            syntax.span, true);
    enter(node, chain);
    if (!asks_authority)
        feed(node, asks_validity ? "Input Object" : "Condition", asks_validity ? test.parts[1] : test);
    add_output(node, asks_authority ? "Authority" : (asks_validity ? "Is Valid" : "True"));
    add_output(node, asks_authority ? "Remote" : (asks_validity ? "Is Not Valid" : "False"));
    const int taken = is_negated ? 1 : 0;
    follow(body_of(node, taken, syntax.parts[2], syntax.span));
    if (!guards) follow(body_of(node, 1 - taken, syntax.parts[3], syntax.span));
    next.node = guards ? node : sequence;
    if (next.node >= 0) next.pin = guards ? 1 - taken : add_output(sequence, "Then 1");
    return next;
}

}  // namespace replab::code
