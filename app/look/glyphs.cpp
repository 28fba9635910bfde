#include "app/look/glyphs.h"

#include <QPaintEngine>
#include <array>

namespace replab {

void draw_traffic(QPainter& painter, Traffic traffic, QPointF centre, double radius, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    const auto corner = [&](double x, double y) { return centre + QPointF{x, y} * radius; };
    switch (traffic) {
        case Traffic::reliable: painter.drawRect(QRectF{corner(-0.9, -0.9), corner(0.9, 0.9)}); break;
        case Traffic::unreliable:
            painter.drawConvexPolygon(
                std::array{corner(0, -1.05), corner(1.1, 0.9), corner(-1.1, 0.9)}.data(), 3);
            break;
        case Traffic::property: painter.drawEllipse(centre, radius, radius); break;
        case Traffic::cue:
            painter.drawConvexPolygon(
                std::array{corner(0, -1.2), corner(1.1, 0), corner(0, 1.2), corner(-1.1, 0)}.data(), 4);
            break;
    }
}

void draw_cross(QPainter& painter, QPointF centre, double radius, const QColor& color, double width) {
    painter.setPen(QPen{color, width, Qt::SolidLine, Qt::RoundCap});
    painter.drawLine(centre + QPointF{-radius, -radius}, centre + QPointF{radius, radius});
    painter.drawLine(centre + QPointF{-radius, radius}, centre + QPointF{radius, -radius});
}

QRectF label_box(const QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text) {
    const QFontMetricsF metrics{painter.font()};
    const QSizeF size{metrics.horizontalAdvance(text), metrics.height()};
    const auto share = [&](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        if (alignment.testFlag(start)) return 0.0;
        return alignment.testFlag(end) ? 1.0 : 0.5;
    };
    return {anchor - QPointF{size.width() * share(Qt::AlignLeft, Qt::AlignRight),
                             size.height() * share(Qt::AlignTop, Qt::AlignBottom)},
            size};
}

QRectF draw_label(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text,
                  const QColor& color) {
    const QRectF box = label_box(painter, anchor, alignment, text);
    if (text.isEmpty()) return box;
    painter.setPen(color);
    painter.drawText(box.topLeft() + QPointF{0, QFontMetricsF{painter.font()}.ascent()},
                     painter.paintEngine()->type() == QPaintEngine::SVG
                         ? svg_text_mark + QString::fromLatin1(text.toUtf8().toHex())
                         : text);
    return box;
}

}  // namespace replab
