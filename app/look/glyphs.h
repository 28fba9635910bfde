#pragma once

#include <QPainter>

#include "sim/base/vector.h"
#include "sim/trace/trace.h"

// The shapes that mean the same everywhere, so that nothing depends on colour alone.
namespace replab {

// A square, a triangle, a dot or a diamond.
void draw_traffic(QPainter& painter, Traffic traffic, QPointF centre, double radius, const QColor& color);

void draw_cross(QPainter& painter, QPointF centre, double radius, const QColor& color, double width);

// Qt would break a label into an SVG element for each script in it. So there it is drawn as this mark and its
// bytes in hex, and whoever writes the file puts the text back.
inline constexpr QLatin1String svg_text_mark{"utf8hex"};

// One line of plain text beside a point. Gives the room that it took.
QRectF draw_label(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text,
                  const QColor& color);
QRectF label_box(const QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text);

inline QPointF qt_point(Vec2 vector) {
    return {vector.x, vector.y};
}

}  // namespace replab
