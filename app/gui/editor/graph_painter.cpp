#include "app/gui/editor/graph_painter.h"

#include <QPainterPath>

#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {

namespace {

using code::Graph;
using code::GraphNode;

constexpr double pin_inset = 12;  // from a pin to its name

QFont pin_font() {
    return text_font(12);
}

// The colours that Blueprint users know their types by.
QColor color_of_pin(const code::Pin& pin, const Colors& colors) {
    if (pin.is_execution) return colors.text;
    if (pin.type == nullptr) return colors.muted;
    const Type& type = pin.type->kind == Type::Kind::array ? *pin.type->element : *pin.type;
    switch (type.kind) {
        case Type::Kind::boolean: return {0xD2453D};
        case Type::Kind::integer: return {0x2BB59A};
        case Type::Kind::real: return {0x79BE3C};
        case Type::Kind::text: return {0xD957C2};
        case Type::Kind::structure: return {type.name.starts_with("FVector") ? 0xD9A521U : 0x4C6FE0U};
        case Type::Kind::class_reference: return {0x8F5BE0};
        default: return {0x2E9BE0};
    }
}

QColor color_of_title(const GraphNode& node) {
    switch (node.kind) {
        case GraphNode::Kind::event: return {0x96302C};
        case GraphNode::Kind::call: return {0x2F6090};
        case GraphNode::Kind::get:
        case GraphNode::Kind::pure: return {0x3D6E45};
        default: return {0x515B69};
    }
}

void paint_pin(QPainter& painter, QPointF place, const code::Pin& pin, bool is_output, const Colors& colors) {
    const QColor color = color_of_pin(pin, colors);
    painter.setPen(QPen{color, 1.5});
    painter.setBrush(pin.is_connected ? color : colors.raised);
    if (pin.is_execution) {
        painter.drawPolygon(QPolygonF{{{-5, -6}, {0, -6}, {6, 0}, {0, 6}, {-5, 6}}}.translated(place));
    } else {
        painter.drawEllipse(place, 4.5, 4.5);
    }
    painter.setFont(pin_font());
    draw_label(painter, place + QPointF{is_output ? -pin_inset : pin_inset, 0},
               is_output ? Qt::AlignRight : Qt::AlignLeft, qt_text(pin.name), colors.text);
}

void paint_fitted(QPainter& painter, const QRectF& box, const QString& text, const QColor& color) {
    painter.setPen(color);
    painter.drawText(
        box, Qt::AlignVCenter,
        QFontMetricsF{painter.font()}.elidedText(text.simplified(), Qt::ElideRight, box.width()));
}

}  // namespace

QRectF box_of(const GraphNode& node) {
    return {node.place.x, node.place.y, node.size.x, node.size.y};
}

QRectF value_box_of(const Graph& graph, int node, int input) {
    const GraphNode& owner = graph.nodes[node];
    const code::Pin& pin = owner.inputs[input];
    if (pin.is_execution || pin.is_connected) return {};
    const QFontMetricsF metrics{pin_font()};
    const QPointF place = qt_point(graph.place_of(node, input, false));
    const double left =
        place.x() + pin_inset + (pin.name.empty() ? 0 : metrics.horizontalAdvance(qt_text(pin.name)) + 5);
    const double taken = input < size_of(owner.outputs)
                             ? metrics.horizontalAdvance(qt_text(owner.outputs[input].name)) + 2 * pin_inset
                             : 6;
    const double wide =
        std::min(metrics.horizontalAdvance(qt_text(pin.text)) + 12, box_of(owner).right() - taken - left);
    return {left, place.y() - 9, std::max(wide, 18.0), 18};
}

void paint_graph_wire(QPainter& painter, QPointF output, QPointF input, const code::Pin& pin,
                      const Colors& colors) {
    const QPointF pull{std::clamp(std::abs(input.x() - output.x()) / 2, 24.0, 120.0), 0};
    QPainterPath path{output};
    path.cubicTo(output + pull, input - pull, input);
    painter.strokePath(path, QPen{color_of_pin(pin, colors), pin.is_execution ? 2.6 : 1.8});
}

void paint_graph_node(QPainter& painter, const Graph& graph, int node, bool is_selected,
                      const Colors& colors) {
    const GraphNode& shown = graph.nodes[node];
    const QRectF box = box_of(shown);
    const QRectF head{
        box.topLeft(),
        QSizeF{box.width(), Graph::title_height + (shown.subtitle.empty() ? 0 : Graph::subtitle_height)}};
    painter.setOpacity(shown.is_loose || !shown.not_run.empty() ? 0.55 : 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.raised);
    painter.drawRoundedRect(box, 6, 6);
    painter.setBrush(color_of_title(shown));
    painter.drawRoundedRect(head, 6, 6);
    painter.setPen(is_selected ? QPen{colors.reliable, 2.5} : QPen{colors.line, 1});
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, 6, 6);

    painter.setFont(shown.kind == GraphNode::Kind::text ? code_font(11.5) : text_font(13, QFont::DemiBold));
    paint_fitted(painter, {box.left() + 9, box.top(), box.width() - 14, Graph::title_height},
                 qt_text(shown.title), Qt::white);
    painter.setFont(text_font(11));
    paint_fitted(
        painter,
        {box.left() + 9, box.top() + Graph::title_height - 5, box.width() - 14, Graph::subtitle_height},
        qt_text(shown.subtitle), QColor{0xE4E8EF});
    if (!shown.not_run.empty())
        paint_fitted(painter, {box.left(), box.bottom(), 2 * box.width(), Graph::subtitle_height},
                     QObject::tr("Not run: %1").arg(qt_text(shown.not_run)), colors.text);

    for (int pin = 0; pin < size_of(shown.outputs); ++pin)
        paint_pin(painter, qt_point(graph.place_of(node, pin, true)), shown.outputs[pin], true, colors);
    for (int pin = 0; pin < size_of(shown.inputs); ++pin) {
        paint_pin(painter, qt_point(graph.place_of(node, pin, false)), shown.inputs[pin], false, colors);
        const QRectF value = value_box_of(graph, node, pin);
        if (value.isNull()) continue;
        painter.setPen(colors.line);
        painter.setBrush(colors.well);
        painter.drawRoundedRect(value, 3, 3);
        paint_fitted(painter, value.adjusted(5, 0, -2, 0), qt_text(shown.inputs[pin].text), colors.text);
    }
    painter.setOpacity(1);
}

}  // namespace replab
