#include "sim/blueprint/graph.h"

#include <fmt/format.h>

#include <algorithm>

#include "sim/base/ids.h"

namespace replab::code {

namespace {

using Form = Syntax::Kind;
using NodeKind = GraphNode::Kind;

bool is_call_of(const Syntax& syntax, std::string_view name) {
    return syntax.is(Form::call) && syntax.parts[0].is(Form::name) && syntax.parts[0].text == name;
}

bool is_literal(const Syntax& syntax) {
    const bool is_word = syntax.text == "true" || syntax.text == "false" || syntax.text == "nullptr" ||
                         syntax.text.find("::") != std::string::npos;
    return syntax.is(Form::number) || syntax.is(Form::string) || syntax.is(Form::character) ||
           (syntax.is(Form::name) && is_word) ||
           (syntax.is(Form::prefix) && (syntax.text == "-" || syntax.text == "&") &&
            is_literal(syntax.parts[0]));
}

bool is_loose_block(const Syntax& syntax) {
    return syntax.is(Form::if_else) && syntax.parts[1].text == "false" && syntax.parts[2].is(Form::block) &&
           !syntax.parts[3];
}

// "if (…) return;", after which the rest of the block is the other branch.
bool is_guard(const Syntax& syntax) {
    const Syntax& then = syntax.parts[2];
    const Syntax& only = then.is(Form::block) && then.parts.size() == 1 ? then.parts[0] : then;
    return !syntax.parts[3] && only.is(Form::jump);
}

class GraphBuilder {
public:
    explicit GraphBuilder(const Program& program) : program_(program) {
        for (int site = 0; site < size_of(program.sites); ++site)
            sites_[{program.sites[site].span.file, program.sites[site].span.begin}] = site;
    }

    void add_event(const Function& function);

    Graph graph;

private:
    // An execution output, and the statements that follow it in its block.
    struct Chain {
        int node = -1;
        int pin = 0;
        std::span<const Syntax> statements{};
        Slot slot{};
    };

    [[nodiscard]] std::string text_of(Span span) const { return std::string{program_.sources.text_of(span)}; }
    [[nodiscard]] int past_comment(int file, int at) const;
    [[nodiscard]] Slot slot_after(Span before, std::span<const Syntax> rest, std::string indent) const;
    [[nodiscard]] Chain body_of(int node, int pin, const Syntax& body, Span owner) const;
    void note_types(const Node& node);
    int add(NodeKind kind, std::string title, Span span, bool is_statement);
    int add_output(int node, std::string name);
    void follow(Chain chain);
    void add_loose(const Syntax& block);
    Chain add_statement(const Syntax& syntax, const Chain& chain, std::span<const Syntax> rest);
    Chain add_branch(const Syntax& syntax, Chain chain, Chain next);
    int add_simple(const Syntax& syntax);
    int add_set(const Syntax& target, const Syntax& whole, Span statement);
    int add_call(const Syntax& call, Span span, bool is_statement);
    void feed(int node, std::string name, const Syntax& value);
    int add_value(const Syntax& value);
    void enter(int node, const Chain& from);

    const Program& program_;
    const Function* function_ = nullptr;
    std::map<std::pair<int, int>, int> sites_;
    std::map<std::pair<int, int>, const Node*> checked_;  // by span, in this function
    std::vector<const Syntax*> loose_;
    bool is_loose_ = false;
};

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

void GraphBuilder::note_types(const Node& node) {
    if (node.type != nullptr && node.span.end > 0)
        checked_.emplace(std::pair{node.span.begin, node.span.end}, &node);
    for (const Node& part : node.parts) {
        const bool is_converted = part.span == node.span && part.type != nullptr;
        if (is_converted) checked_[{part.span.begin, part.span.end}] = &part;
        note_types(part);
    }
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

int GraphBuilder::add_simple(const Syntax& syntax) {
    const Syntax none;
    const Syntax& inner = syntax.parts.empty() ? none : syntax.parts[0];
    int node = -1;
    if (syntax.is(Form::jump)) {
        node = add(NodeKind::flow, syntax.text == "return" ? "Return Node" : display_name(syntax.text),
                   syntax.span, true);
        if (inner) feed(node, "Return Value", inner);
    } else if (syntax.is(Form::declaration) && syntax.parts.size() == 1 && inner.parts[0] &&
               !inner.parts[0].is(Form::list)) {
        node = add(NodeKind::set, "Set", syntax.span, true);
        graph.nodes[node].subtitle = "local variable";
        feed(node, display_name(inner.text), inner.parts[0]);
    } else if (syntax.is(Form::expression) && !inner.is_expanded) {
        const bool steps =
            (inner.is(Form::prefix) || inner.is(Form::postfix)) && (inner.text == "++" || inner.text == "--");
        if (inner.is(Form::assignment) || steps) node = add_set(inner.parts[0], inner, syntax.span);
        if (inner.is(Form::call)) node = add_call(inner, syntax.span, true);
    }
    if (node >= 0) return node;
    node = add(NodeKind::text, "C++", syntax.span, true);
    graph.nodes[node].subtitle = text_of(syntax.span).substr(0, text_of(syntax.span).find('\n'));
    return node;
}

int GraphBuilder::add_set(const Syntax& target, const Syntax& whole, Span statement) {
    const int field = target.is(Form::name) ? function_->owner->field_index(target.text) : -1;
    const bool notifies =
        field >= 0 && !function_->owner->fields[field].on_rep.empty() && function_->owner->is_blueprint;
    std::string title = notifies ? "Set w/ Notify" : "Set";
    if (whole.text != "=") title += " " + whole.text;
    const int node = add(NodeKind::set, title, statement, true);
    const bool has_target = target.is(Form::arrow);
    const std::string name =
        target.is(Form::name) || has_target ? display_name(target.text) : text_of(target.span);
    if (whole.parts.size() > 1) feed(node, name, whole.parts[1]);
    if (whole.parts.size() == 1) graph.nodes[node].subtitle = name;
    if (has_target) feed(node, "Target", target.parts[0]);
    return node;
}

int GraphBuilder::add_call(const Syntax& call, Span span, bool is_statement) {
    const Syntax& callee = call.parts[0];
    const bool is_log = callee.text == "UE_LOG" && call.parts.size() > 3;
    const std::string title = callee.text.starts_with("Super::")
                                  ? "Parent: " + std::string{last_part(callee.text)}
                                  : display_name(last_part(callee.text));
    const int node =
        add(is_statement ? NodeKind::call : NodeKind::pure, is_log ? "Print" : title, span, is_statement);
    if (!callee.types.empty())
        graph.nodes[node].title += (callee.text == "Cast" ? " To " : " ") + callee.types[0].name;
    const auto checked = checked_.find({call.span.begin, call.span.end});
    const Function* const function = checked != checked_.end() ? checked->second->function : nullptr;
    constexpr std::array<std::string_view, 4> places{"", "Replicated To Server",
                                                     "Replicated To Owning Client", "Replicated To All"};
    if (function != nullptr)
        graph.nodes[node].subtitle = places.at(static_cast<std::size_t>(function->remote));
    if (checked != checked_.end() && checked->second->op == Op::effect)
        graph.nodes[node].subtitle = "an effect";
    if (callee.is(Form::dot) || callee.is(Form::arrow)) feed(node, "Target", callee.parts[0]);
    for (std::size_t at = is_log ? 3 : 1; at < call.parts.size(); ++at)
        feed(node,
             function != nullptr && at <= function->parameters.size()
                 ? display_name(function->parameters[at - 1].name)
                 : "",
             call.parts[at]);
    return node;
}

void GraphBuilder::feed(int node, std::string name, const Syntax& value) {
    const auto checked = checked_.find({value.span.begin, value.span.end});
    Pin pin{.name = std::move(name),
            .type = checked != checked_.end() ? checked->second->type : nullptr,
            .span = value.span};
    if (is_literal(value) ||
        (checked != checked_.end() && checked->second->op == Op::constant && value.is(Form::name))) {
        pin.text = value.is(Form::string) ? value.text : text_of(value.span);
    } else {
        pin.node = add_value(value);
        pin.is_connected = graph.nodes[pin.node].outputs[0].is_connected = true;
    }
    graph.nodes[node].inputs.push_back(std::move(pin));
}

int GraphBuilder::add_value(const Syntax& value) {
    static const std::map<std::string, std::string> words{
        {"&&", "AND"}, {"||", "OR"}, {"!", "NOT"}, {"?", "Select"}, {"*", "×"}, {"/", "÷"}, {"", "Get"}};
    const bool is_operator = value.is(Form::binary) || value.is(Form::conditional) || value.is(Form::index) ||
                             (value.is(Form::prefix) && (value.text == "!" || value.text == "-"));
    int node = -1;
    if (value.is(Form::prefix) && value.text == "*" && !value.is_expanded) {
        node = add_value(value.parts[0]);
    } else if (value.is_expanded ||
               (!is_operator && !value.is(Form::call) && !value.is(Form::dot) && !value.is(Form::arrow))) {
        const std::string text = text_of(value.span);
        node = add(NodeKind::get,
                   value.is(Form::name) ? display_name(text == "this" ? "Self" : text)
                                        : text.substr(0, text.find('\n')),
                   value.span, false);
    } else if (value.is(Form::call)) {
        node = add_call(value, value.span, false);
    } else {
        const auto word = words.find(value.text);
        node = add(NodeKind::pure, word != words.end() ? word->second : display_name(value.text), value.span,
                   false);
        for (const Syntax& part : value.parts) feed(node, is_operator ? "" : "Target", part);
    }
    const auto checked = checked_.find({value.span.begin, value.span.end});
    graph.nodes[node].outputs = {
        {.type = checked != checked_.end() ? checked->second->type : nullptr, .text = text_of(value.span)}};
    return node;
}

}  // namespace

Graph graph_of(const Program& program, const Record& record) {
    std::vector<const Function*> events;
    for (const auto& [name, method] : record.methods) {
        if (method->has_body && method->definition != nullptr && method->definition->body &&
            !method->is_constructor)
            events.push_back(method);
    }
    std::ranges::sort(events, {}, [](const Function* each) {
        return std::pair{each->definition->span.file, each->definition->span.begin};
    });
    GraphBuilder builder{program};
    for (const Function* const event : events) builder.add_event(*event);
    lay_out(builder.graph);
    return std::move(builder.graph);
}

std::string display_name(std::string_view name) {
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    if (name.size() > 1 && name[0] == 'b' && is_capital(name[1])) name.remove_prefix(1);
    std::string shown;
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (at > 0 && is_capital(name[at]) && name[at - 1] >= 'a') shown += ' ';
        shown +=
            at == 0 && name[0] >= 'a' && name[0] <= 'z' ? static_cast<char>(name[0] - 'a' + 'A') : name[at];
    }
    return name.starts_with("OnRep") ? std::string{name} : shown;
}

const Function& event_of(const Function& function) {
    for (const auto& [name, method] : function.owner->methods) {
        if (method->implementation == &function) return *method;
    }
    return function;
}

std::string indent_at(const Sources& sources, Span span) {
    const std::string& text = sources[span.file].text;
    const std::size_t start = span.begin == 0 ? 0 : text.rfind('\n', span.begin - 1) + 1;
    return text.substr(start,
                       std::min<std::size_t>(text.find_first_not_of(" \t", start), span.begin) - start);
}

}  // namespace replab::code
