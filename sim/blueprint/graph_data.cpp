// The part of GraphBuilder that makes sets and calls, and the data nodes that feed them.

#include <array>

#include "sim/base/ids.h"
#include "sim/blueprint/graph_builder.h"

namespace replab::code {
namespace {

bool is_literal(const Syntax& syntax) {
    const bool is_word = syntax.text == "true" || syntax.text == "false" || syntax.text == "nullptr" ||
                         syntax.text.find("::") != std::string::npos;
    return syntax.is(Syntax::Kind::number) || syntax.is(Syntax::Kind::string) ||
           syntax.is(Syntax::Kind::character) || (syntax.is(Syntax::Kind::name) && is_word) ||
           (syntax.is(Syntax::Kind::prefix) && (syntax.text == "-" || syntax.text == "&") &&
            is_literal(syntax.parts[0]));
}

}  // namespace

void GraphBuilder::note_types(const Node& node) {
    if (node.type != nullptr && node.span.end > 0)
        checked_.emplace(std::pair{node.span.begin, node.span.end}, &node);
    for (const Node& part : node.parts) {
        const bool is_converted = part.span == node.span && part.type != nullptr;
        if (is_converted) checked_[{part.span.begin, part.span.end}] = &part;
        note_types(part);
    }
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

}  // namespace replab::code
