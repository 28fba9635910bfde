#pragma once

#include <QPainter>

#include "app/look/colors.h"
#include "sim/blueprint/graph.h"

namespace replab {

// These draw in the graph's own units.
void paint_graph_wire(QPainter& painter, QPointF output, QPointF input, const code::Pin& pin,
                      const Colors& colors);
void paint_graph_node(QPainter& painter, const code::Graph& graph, int node, bool is_selected,
                      const Colors& colors);
QRectF box_of(const code::GraphNode& node);
// Where an input with no wire shows its value. It is null for any other.
QRectF value_box_of(const code::Graph& graph, int node, int input);

}  // namespace replab
