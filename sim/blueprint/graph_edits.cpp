#include "sim/blueprint/graph_edits.h"

#include <fmt/format.h>

#include "sim/base/ids.h"
#include "sim/blueprint/class_edits.h"
#include "sim/code/constant.h"

namespace replab::code {

namespace {

Splice rewritten(const Slot& slot, const std::string& tail) {
    return {slot.region, slot.before + tail + slot.after};
}

bool is_blank(const std::string& text) {
    return text.find_first_not_of(" \t\n") == std::string::npos;
}

// So that it keeps its meaning beside an operator.
std::string bracketed(const std::string& text) {
    int depth = 0;
    for (const Token& token : tokens_of(text, 0)) {
        depth += int{token.is("(") || token.is("[")} - int{token.is(")") || token.is("]")};
        if (depth == 0 && token.kind == Token::Kind::symbol && token.follows_space) return "(" + text + ")";
    }
    return text;
}

std::string filled(std::string text, const std::string& with) {
    const std::size_t mark = text.find('$');
    return mark == std::string::npos ? text : text.replace(mark, 1, with);
}

bool stands_beside_an_operator(const GraphNode& node, const Pin& pin) {
    return pin.name == "Target" || pin.name == "Condition" ||
           (node.kind == GraphNode::Kind::pure && pin.name.empty());
}

}  // namespace

const Pin& GraphEdits::pin_at(PinPlace place) const {
    const GraphNode& node = graph_.nodes.at(place.node);
    return (place.is_output ? node.outputs : node.inputs).at(place.pin);
}

std::optional<PinPlace> GraphEdits::fed_by(PinPlace output) const {
    for (int node = 0; node < size_of(graph_.nodes); ++node) {
        for (int pin = 0; pin < size_of(graph_.nodes[node].inputs); ++pin) {
            if (const Pin& input = graph_.nodes[node].inputs[pin];
                input.node == output.node && input.pin == output.pin)
                return PinPlace{node, pin};
        }
    }
    return std::nullopt;
}

Splice GraphEdits::loosened(const GraphNode& within, const std::string& tail,
                            const std::string& indent) const {
    const FunctionSyntax& event = *within.function->definition;
    return appended(program_.sources, event.body, event.name_span,
                    "if (false) {  // not connected" + shifted(tail, indent, "    ") + "\n}");
}

namespace {

// Blueprint puts a conversion node on a wire into a string.
std::string converted(const Pin& from, const Pin& to) {
    if (from.type == nullptr || to.type == nullptr || !to.type->is(Type::Kind::text)) return from.text;
    if (from.type->is(Type::Kind::boolean))
        return "FString(" + bracketed(from.text) + R"( ? TEXT("true") : TEXT("false")))";
    if (from.type->is(Type::Kind::integer)) return "FString::FromInt(" + from.text + ")";
    if (from.type->is(Type::Kind::real)) return "FString::SanitizeFloat(" + from.text + ")";
    return from.type->is(Type::Kind::structure) ? bracketed(from.text) + ".ToString()" : from.text;
}

}  // namespace

Result<Splices> GraphEdits::connect(PinPlace first, PinPlace second) const {
    if (first.is_output == second.is_output) return Diagnostic{"A wire goes from an output to an input."};
    const auto [output, input] = first.is_output ? std::pair{first, second} : std::pair{second, first};
    const Pin& from = pin_at(output);
    const Pin& to = pin_at(input);
    const GraphNode& source = graph_.nodes[output.node];
    const GraphNode& target = graph_.nodes[input.node];
    if (from.is_execution != to.is_execution) return Diagnostic{"An execution pin connects only to another."};
    if (to.node == output.node && to.pin == output.pin) return Splices{};
    if (from.is_execution) {
        const bool is_later =
            target.incoming.region.contains(source.span) && source.span.begin >= target.span.begin;
        if (is_later) return Diagnostic{"That wire would make a loop. Use a loop node or a timer."};
        return connect_execution(source, from.slot, target);
    }
    if (source.kind != GraphNode::Kind::event && source.span.contains(to.span))
        return Diagnostic{"A value cannot depend on itself."};
    const std::string value = converted(from, to);
    Splices splices{{to.span, stands_beside_an_operator(target, to) ? bracketed(value) : value}};
    if (source.loose.end > 0) splices.push_back(removal_of(program_.sources, source.loose));
    return splices;
}

// The target moves here with all that follows it. What was here is left unconnected.
Splices GraphEdits::connect_execution(const GraphNode& from, const Slot& slot, const GraphNode& to) const {
    const Slot& old = to.incoming;
    const Splice taken = to.loose.end > 0 ? removal_of(program_.sources, to.loose) : rewritten(old, "");
    std::string displaced = slot.tail;
    Splices splices{rewritten(slot, shifted(old.tail, old.indent, slot.indent))};
    const std::string inner{
        trimmed(to.loose.end > 0 ? program_.sources.text_of(to.loose) : std::string_view{old.tail})};
    if (const std::size_t at = displaced.rfind(inner);
        slot.region.contains(to.span) && at != std::string::npos) {
        const bool was_a_body = to.loose.end == 0 && old.before == "{";
        displaced.replace(at, inner.size(), was_a_body ? "{}" : "");
        displaced.erase(displaced.find_last_not_of(" \t\n") + 1);
    } else {
        splices.push_back(taken);
    }
    if (!is_blank(displaced)) splices.push_back(loosened(from, displaced, slot.indent));
    return splices;
}

Result<Splices> GraphEdits::cut(PinPlace place) const {
    const std::optional<PinPlace> input = place.is_output ? fed_by(place) : place;
    if (!input || !pin_at(*input).is_connected) return Splices{};
    const Pin& pin = pin_at(*input);
    const GraphNode& node = graph_.nodes[input->node];
    if (pin.is_execution)
        return Splices{rewritten(node.incoming, ""),
                       loosened(node, node.incoming.tail, node.incoming.indent)};
    return Splices{
        {pin.span, default_text(pin.type)},
        loosened(node, "\n(void)" + bracketed(std::string{program_.sources.text_of(pin.span)}) + ";", "")};
}

Result<Splices> GraphEdits::type_value(PinPlace place, const std::string& text) const {
    const Pin& pin = pin_at(place);
    const std::string_view old = program_.sources.text_of(pin.span);
    if (old.ends_with('"') || old.starts_with("TEXT")) {
        std::string escaped;
        for (const char letter : text)
            escaped += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
        return Splices{{pin.span, fmt::format(old.starts_with("TEXT") ? fmt::runtime("TEXT(\"{}\")")
                                                                      : fmt::runtime("\"{}\""),
                                              escaped)}};
    }
    const std::string value{trimmed(text)};
    if (value.empty()) return Diagnostic{"The pin needs a value."};
    return Splices{{pin.span, bracketed(value)}};
}

Result<Splices> GraphEdits::add(const NodeTemplate& node, PinPlace place) const {
    const GraphNode& owner = graph_.nodes.at(place.node);
    const bool has_pin = place.pin >= 0;
    if (has_pin && node.is_statement && pin_at(place).is_execution) {
        const Slot& slot = place.is_output ? pin_at(place).slot : owner.incoming;
        const bool wraps = node.text.find('$') != std::string::npos;
        const std::string own = shifted("\n" + node.text, "", slot.indent);
        return Splices{
            rewritten(slot, wraps ? filled(own, shifted(slot.tail, slot.indent, slot.indent + "    "))
                                  : own + slot.tail)};
    }
    if (has_pin && !node.is_statement && !place.is_output && !pin_at(place).is_execution) {
        const Pin& pin = pin_at(place);
        const bool keeps_old = pin.is_connected || (pin.type != nullptr && pin.type->is_number() &&
                                                    !pin.type->is(Type::Kind::boolean));
        const std::string text =
            filled(node.text, keeps_old ? bracketed(std::string{program_.sources.text_of(pin.span)}) : "0");
        return Splices{{pin.span, stands_beside_an_operator(owner, pin) && pin.name != "Condition"
                                      ? bracketed(text)
                                      : text}};
    }
    if (node.is_statement) return Splices{loosened(owner, "\n" + filled(node.text, ""), "")};
    const bool has_value = has_pin && place.is_output && !pin_at(place).is_execution;
    return Splices{loosened(
        owner,
        "\n(void)" + bracketed(filled(node.text, has_value ? bracketed(pin_at(place).text) : "0")) + ";",
        "")};
}

// The nodes after it close up. A branch leaves the nodes of its first output in its place.
Result<Splices> GraphEdits::remove(int index) const {
    const GraphNode& node = graph_.nodes.at(index);
    if (node.kind == GraphNode::Kind::event)
        return ClassEdits{program_, *node.function->owner}.remove_event(event_of(*node.function));
    const bool is_statement = !node.inputs.empty() && node.inputs[0].is_execution;
    if (!is_statement) {
        const std::optional<PinPlace> input = fed_by({index, 0, true});
        return Splices{input ? Splice{pin_at(*input).span, default_text(pin_at(*input).type)}
                             : removal_of(program_.sources, node.loose)};
    }
    std::vector<const Slot*> inner;
    for (const Pin& pin : node.outputs) {
        const bool only_leaves = trimmed(pin.slot.tail).starts_with("return") && inner.empty();
        if (pin.is_connected && node.span.contains(pin.slot.region) && !only_leaves &&
            pin.slot.region != node.span)
            inner.push_back(&pin.slot);
    }
    const bool is_a_body = node.incoming.region == node.span && !node.incoming.before.empty();
    const bool is_alone =
        node.loose.end > 0 && trimmed(node.incoming.tail) == program_.sources.text_of(node.span);
    if (inner.empty())
        return Splices{is_a_body ? Splice{node.span, "{}"}
                                 : removal_of(program_.sources, is_alone ? node.loose : node.span)};
    std::string kept = shifted(inner[0]->tail, inner[0]->indent, node.incoming.indent);
    kept.erase(0, kept.find_first_not_of(" \t\n"));
    const bool ends_in_a_comment = tokens_of(kept, 0).back().kind == Token::Kind::comment;
    Splices splices{{node.span, is_a_body ? "{ " + kept + "\n}" : kept + (ends_in_a_comment ? "\n" : "")}};
    if (inner.size() > 1) splices.push_back(loosened(node, inner[1]->tail, inner[1]->indent));
    return splices;
}

std::string default_text(const Type* type) {
    if (type == nullptr) return "0";
    if (type->is_enum && !type->enumerators.empty()) return type->name + "::" + type->enumerators[0].name;
    switch (type->kind) {
        case Type::Kind::boolean: return "false";
        case Type::Kind::real: return type->bits == 32 ? "0.f" : "0.0";
        case Type::Kind::text: return "TEXT(\"\")";
        case Type::Kind::pointer:
        case Type::Kind::class_reference: return "nullptr";
        case Type::Kind::array:
        case Type::Kind::structure: return type->name + (type->vector ? "(0, 0, 0)" : "()");
        default: return "0";
    }
}

}  // namespace replab::code
