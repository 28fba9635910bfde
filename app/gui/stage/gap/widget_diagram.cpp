#include "app/gui/stage/gap/diagram.h"
#include "app/look/glyphs.h"

namespace replab {
namespace {

void paint_holder(Diagram& diagram, double height, const QString& name, double value, bool is_wrong) {
    const Colors& colors = diagram.colors;
    const double unit = diagram.unit;
    const QRectF box = diagram.take(height).adjusted(1, 1, -1, -1);
    diagram.painter.setPen(QPen{is_wrong ? colors.failure : colors.line, 2 * unit});
    diagram.painter.setBrush(colors.panel);
    diagram.painter.drawRoundedRect(box, 7 * unit, 7 * unit);
    const QRectF words = box.adjusted(10 * unit, 2 * unit, -10 * unit, -0.38 * height);
    diagram.text_in(words, name, colors.muted, 13, Qt::AlignLeft);
    diagram.text_in(words, QString::number(std::ceil(value)), is_wrong ? colors.failure : colors.text, 18,
                    Qt::AlignRight, QFont::Bold);
    diagram.bar({words.left(), words.bottom(), words.width(), 0.2 * height}, value / builtin::full_health,
                is_wrong ? colors.failure : colors.good);
}

void paint_link(Diagram& diagram, double height, const QString& name, bool is_broken) {
    const double unit = diagram.unit;
    const QRectF box = diagram.take(height);
    const QColor color = is_broken ? diagram.colors.failure : diagram.colors.good;
    const QPointF middle{box.left() + 26 * unit, box.center().y()};
    if (is_broken) {
        draw_cross(diagram.painter, middle, std::min(0.3 * height, 11 * unit), color, 4 * unit);
    } else {
        const QPointF tip = middle + QPointF{0, 0.38 * height};
        diagram.painter.setPen(QPen{color, 3 * unit, Qt::SolidLine, Qt::RoundCap});
        for (const QPointF from : {QPointF{0, -0.76 * height}, QPointF{-6, -7} * unit, QPointF{6, -7} * unit})
            diagram.painter.drawLine(tip + from, tip);
    }
    diagram.text_in(box.adjusted(46 * unit, 0, 0, 0), name, color, 12, Qt::AlignLeft);
}

}  // namespace

void paint_widget_chain(Diagram& diagram) {
    const MachineView& client = diagram.client;
    const bool is_stamina = diagram.staging.has(Gauge::Kind::stamina);
    const PawnView* const pawn = diagram.frame.server().pawn(client.client);
    const double server_health = pawn != nullptr ? pawn->health : client.health;
    const double truth = is_stamina ? client.true_stamina : server_health;
    const double held = is_stamina ? client.stamina : client.health;
    const double shown = is_stamina ? client.widgets.stamina_bar : client.widgets.health_bar;
    // A predicted cost may put the client below the server, but never above it.
    const bool sprang_back = is_stamina && held > truth;
    const bool is_stale = std::ceil(shown) != std::ceil(held);

    const double height = std::min(diagram.box.height() / 4.4, 78 * diagram.unit);
    paint_holder(diagram, height, QObject::tr("Server's value"), truth, false);
    paint_link(diagram, 0.7 * height,
               is_stamina ? QObject::tr("Prediction and OnRep") : QObject::tr("Replication"), sprang_back);
    paint_holder(diagram, height, QObject::tr("Client's value"), held, sprang_back);
    paint_link(diagram, 0.7 * height, QObject::tr("Change delegate"), is_stale);
    paint_holder(diagram, height, QObject::tr("Widget"), shown, is_stale || sprang_back);
}

}  // namespace replab
