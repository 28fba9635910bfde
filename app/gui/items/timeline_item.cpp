#include "app/gui/items/timeline_item.h"

#include "app/look/glyphs.h"

namespace replab {

void TimelineItem::paint(QPainter* painter) {
    painter->fillRect(boundingRect().toAlignedRect(), colors_.panel);
    const Time length = playback_->length();
    const double margin = 8 * unit_;
    const auto point_at = [&](Time time) {
        return QPointF{margin + (width() - 2 * margin) * seconds(time) / seconds(length), height() / 2};
    };

    painter->setPen(QPen{colors_.line, 5 * unit_, Qt::SolidLine, Qt::RoundCap});
    painter->drawLine(point_at(0s), point_at(length));
    painter->setPen(QPen{colors_.accent, 5 * unit_, Qt::SolidLine, Qt::RoundCap});
    painter->drawLine(point_at(0s), point_at(frame().now));
    for (const Time kick : frame().kick_times) {
        draw_cross(*painter, point_at(kick), 4.5 * unit_, colors_.panel, 5.5 * unit_);
        draw_cross(*painter, point_at(kick), 4.5 * unit_, colors_.failure, 2.2 * unit_);
    }
}

}  // namespace replab
