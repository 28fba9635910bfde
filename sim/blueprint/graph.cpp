#include "sim/blueprint/graph.h"

#include <algorithm>

#include "sim/blueprint/graph_builder.h"

namespace replab::code {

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
