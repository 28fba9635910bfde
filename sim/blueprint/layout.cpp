#include <algorithm>

#include "sim/base/ids.h"
#include "sim/blueprint/graph.h"

namespace replab::code {

// Execution runs to the right, a branch goes under the one before it, and a node's data lies under the wire
// that leads to it.
namespace {

constexpr double column_gap = 30;
constexpr double row_gap = 10;
constexpr double event_gap = 22;
constexpr std::size_t longest_label = 36;

double width_of(const std::string& text) {
    return Graph::letter_width * static_cast<double>(std::min(text.size(), longest_label));
}

double top_of_pins(const GraphNode& node) {
    if (node.kind == GraphNode::Kind::get) return 2;
    return Graph::title_height + (node.subtitle.empty() ? 0 : Graph::subtitle_height);
}

Vec2 size_for(const GraphNode& node) {
    if (node.kind == GraphNode::Kind::get) return {width_of(node.title) + 40, Graph::row_height + 4};
    double left = 0;
    double right = 0;
    for (const Pin& pin : node.inputs)
        left = std::max(
            left, width_of(pin.name) + (pin.is_connected || pin.is_execution ? 0 : width_of(pin.text) + 22));
    for (const Pin& pin : node.outputs) right = std::max(right, width_of(pin.name));
    const double marks = node.site >= 0 ? 54 : 0;
    return {std::max({width_of(node.title) * 1.08 + 22 + marks, width_of(node.subtitle) * 0.88 + 22,
                      left + right + 52}),
            top_of_pins(node) +
                Graph::row_height * static_cast<double>(std::max(node.inputs.size(), node.outputs.size())) +
                4};
}

class Layout {
public:
    explicit Layout(Graph& graph) : nodes_(graph.nodes), followers_(graph.nodes.size()) {
        for (int index = 0; index < size_of(nodes_); ++index) {
            GraphNode& node = nodes_[index];
            node.size = size_for(node);
            if (!node.inputs.empty() && node.inputs[0].is_execution && node.inputs[0].node >= 0)
                followers_[node.inputs[0].node][node.inputs[0].pin] = index;
        }
    }

    // These give the lowest edge. A chain is walked in a loop, since it can be thousands long.
    double place_chain(int index, Vec2 at) {
        double bottom = at.y;
        std::vector<std::pair<int, double>> branches;
        for (; index >= 0;) {
            GraphNode& node = nodes_[index];
            node.place = {at.x + data_width(index), at.y};
            const double first_pin = Graph::title_height + Graph::subtitle_height + Graph::row_height;
            bottom = std::max({bottom, at.y + node.size.y,
                               place_data(index, at.y + (node.outputs.empty() || node.outputs[0].is_execution
                                                             ? first_pin - 8
                                                             : 0))});
            at.x = node.place.x + node.size.x + column_gap;
            const std::map<int, int>& next = followers_[index];
            for (auto later = next.rbegin(); later != next.rend() && later->first != next.begin()->first;
                 ++later)
                branches.emplace_back(later->second, at.x);
            index = next.empty() ? -1 : next.begin()->second;
        }
        for (auto branch = branches.rbegin(); branch != branches.rend(); ++branch)
            bottom = place_chain(branch->first, {branch->second, bottom + row_gap});
        return bottom;
    }

private:
    [[nodiscard]] double data_width(int index) const {
        double widest = 0;
        for (const Pin& pin : nodes_[index].inputs) {
            if (!pin.is_execution && pin.node >= 0)
                widest = std::max(widest, nodes_[pin.node].size.x + column_gap + data_width(pin.node));
        }
        return widest;
    }

    double place_data(int index, double top) {
        double bottom = nodes_[index].place.y;
        for (const Pin& pin : nodes_[index].inputs) {
            if (pin.is_execution || pin.node < 0) continue;
            GraphNode& source = nodes_[pin.node];
            source.place = {nodes_[index].place.x - column_gap - source.size.x, top};
            bottom = std::max(top + source.size.y, place_data(pin.node, top));
            top = bottom + row_gap / 2;
        }
        return bottom;
    }

    std::vector<GraphNode>& nodes_;
    std::vector<std::map<int, int>> followers_;  // by node and pin
};

}  // namespace

void lay_out(Graph& graph) {
    Layout layout{graph};
    double top = 0;
    for (int index = 0; index < size_of(graph.nodes); ++index) {
        const GraphNode& node = graph.nodes[index];
        const bool is_fed = node.inputs.empty() || !node.inputs[0].is_execution
                                ? !node.outputs.empty() && node.outputs[0].is_connected
                                : node.inputs[0].is_connected;
        if (node.kind == GraphNode::Kind::event || !is_fed)
            top = layout.place_chain(index, {node.kind == GraphNode::Kind::event ? 0.0 : 60.0, top}) +
                  event_gap;
    }
    for (const GraphNode& node : graph.nodes)
        graph.size = {std::max(graph.size.x, node.place.x + node.size.x), top};
}

Vec2 Graph::place_of(int node, int pin, bool is_output) const {
    const GraphNode& own = nodes[node];
    return own.place + Vec2{is_output ? own.size.x - 12 : 12, top_of_pins(own) + (pin + 0.5) * row_height};
}

}  // namespace replab::code
