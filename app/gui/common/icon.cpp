#include "app/gui/common/icon.h"

#include "app/look/glyphs.h"

namespace replab {
namespace {

void stroke(QPainter& painter, const QList<QPointF>& points) {
    painter.drawPolyline(QPolygonF{points});
}

void fill(QPainter& painter, const QList<QPointF>& points) {
    painter.setBrush(painter.pen().color());
    painter.drawPolygon(QPolygonF{points});
}

}  // namespace

Icon::Icon() {
    setAntialiasing(true);
    connect(this, &Icon::changed, this, [this] { update(); });
}

// On a grid from -8 to 8.
void Icon::paint(QPainter* painter) {
    painter->translate(width() / 2, height() / 2);
    painter->scale(width() / 16, height() / 16);
    painter->setPen(QPen{color_, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    paint_transport(painter);
    paint_sign(painter);
}

void Icon::paint_transport(QPainter* painter) const {
    switch (shape_) {
        case Play: fill(*painter, {{-3.5, -5.5}, {5.5, 0}, {-3.5, 5.5}}); break;
        case Pin: painter->drawPolygon(QPolygonF{{-3.5, -5.5}, {5.5, 0}, {-3.5, 5.5}}); break;
        case Pause:
            for (const double x : {-4.0, 2.0}) fill(*painter, {{x, -5}, {x + 2, -5}, {x + 2, 5}, {x, 5}});
            break;
        case Step:
        case StepBack:
            painter->scale(shape_ == Step ? 1 : -1, 1);
            fill(*painter, {{-5, -4.5}, {2, 0}, {-5, 4.5}});
            stroke(*painter, {{5, -5}, {5, 5}});
            break;
        case Undo:
            stroke(*painter, {{-2, -6}, {-5.5, -2.5}, {-2, 1}});
            stroke(*painter, {{-5, -2.5}, {2.5, -2.5}, {5.5, 0}, {5.5, 3}, {2.5, 5.5}, {-1, 5.5}});
            break;
        case Flag:
            stroke(*painter, {{-4, 6.5}, {-4, -6}});
            fill(*painter, {{-4, -5.5}, {4.5, -2.5}, {-4, 0.5}});
            break;
        case Restart:
            for (const double x : {-6.0, 0.5}) fill(*painter, {{x, 0}, {x + 5, -4}, {x + 5, 4}});
            break;
        default: break;
    }
}

void Icon::paint_sign(QPainter* painter) const {
    const auto dot = [&](QPointF centre, double radius) {
        draw_traffic(*painter, Traffic::property, centre, radius, color_);
    };

    switch (shape_) {
        case Back: stroke(*painter, {{2, -4.5}, {-2.5, 0}, {2, 4.5}}); break;
        case Forward: stroke(*painter, {{-2, -4.5}, {2.5, 0}, {-2, 4.5}}); break;
        case Down: stroke(*painter, {{-4, -2}, {0, 2}, {4, -2}}); break;
        case Check: stroke(*painter, {{-5, 0.5}, {-1.5, 4}, {5, -4}}); break;
        case Cross: draw_cross(*painter, {}, 4.5, color_, 1.9); break;
        case Ring: painter->drawEllipse(QPointF{}, 5, 5); break;
        case DashedRing:
            for (int dash = 0; dash < 6; ++dash)
                painter->drawArc(QRectF{-6, -6, 12, 12}, 60 * 16 * dash, 22 * 16);
            break;
        case Dots:
            for (const double x : {-4.5, 0.0, 4.5}) dot({x, 0}, 1.3);
            break;
        case Enlarge:
        case Shrink:
            for (const double side : {-1.0, 1.0}) {
                const QPointF corner = QPointF{side, -side} * (shape_ == Enlarge ? 5.5 : 1.5);
                const double arm = side * (shape_ == Enlarge ? -4.5 : 4.5);
                stroke(*painter, {corner + QPointF{arm, 0}, corner, corner - QPointF{0, arm}});
            }
            break;
        case Contrast:
            painter->drawEllipse(QPointF{}, 6, 6);
            painter->setBrush(color_);
            painter->drawChord(QRectF{-6, -6, 12, 12}, 90 * 16, 180 * 16);
            break;
        case Search:
            painter->drawEllipse(QPointF{-1.5, -1.5}, 4.5, 4.5);
            stroke(*painter, {{2, 2}, {6, 6}});
            break;
        case Lessons:
            for (const QPointF at : {QPointF{-3.4, -3.4}, {3.4, -3.4}, {-3.4, 3.4}, {3.4, 3.4}})
                draw_traffic(*painter, Traffic::reliable, at, 2.7, color_);
            break;
        case Reliable:
        case Unreliable:
        case Property:
        case Cue: draw_traffic(*painter, static_cast<Traffic>(shape_ - Reliable), {}, 5, color_); break;
        case Camera:
            painter->drawRoundedRect(QRectF{-6.5, -4, 9, 8}, 1.5, 1.5);
            fill(*painter, {{3.5, 0}, {6.5, -2.5}, {6.5, 2.5}});
            break;
        case Ack: dot({}, 2); break;
        case Resend: painter->drawRoundedRect(QRectF{-4, -6.5, 8, 13}, 2.5, 2.5); break;
        default: break;
    }
}

}  // namespace replab
