#pragma once

#include "sim/blueprint/graph.h"
#include "sim/blueprint/splice.h"

namespace replab::code {

struct PinPlace {
    int node = -1;
    int pin = 0;
    bool is_output = false;
};

// What a node of the palette writes. In a statement, $ stands for the nodes that follow; in a value, for what
// the pin held before.
struct NodeTemplate {
    std::string title;
    std::string hint;
    std::string text;
    bool is_statement = false;
};

// Each gives the splices for one change to the graph, or says why it cannot be made.
class GraphEdits {
public:
    GraphEdits(const Program& program, const Graph& graph) : program_(program), graph_(graph) {}

    Result<Splices> connect(PinPlace first, PinPlace second) const;
    Result<Splices> cut(PinPlace place) const;
    Result<Splices> type_value(PinPlace place, const std::string& text) const;
    // At that pin if it suits, and otherwise unconnected in the pin's event.
    Result<Splices> add(const NodeTemplate& node, PinPlace place) const;
    Result<Splices> remove(int index) const;

private:
    [[nodiscard]] const Pin& pin_at(PinPlace place) const;
    [[nodiscard]] Splices connect_execution(const GraphNode& from, const Slot& slot,
                                            const GraphNode& to) const;
    [[nodiscard]] Splice loosened(const GraphNode& within, const std::string& tail,
                                  const std::string& indent) const;
    [[nodiscard]] std::optional<PinPlace> fed_by(PinPlace output) const;

    const Program& program_;
    const Graph& graph_;
};

// What a pin of that type holds when nothing is wired to it.
std::string default_text(const Type* type);
// All that can be added in that class's graph. `event` gives its parameters.
std::vector<NodeTemplate> palette_for(const Program& program, const Record& record, const Function* event);

}  // namespace replab::code
