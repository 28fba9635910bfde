#include "app/gui/instruments/chart_item.h"

#include "app/charts/chart_painter.h"

namespace replab {

ChartItem::ChartItem() {
    setOpaquePainting(true);
    setAcceptedMouseButtons(Qt::LeftButton);
}

void ChartItem::mouseMoveEvent(QMouseEvent* event) {
    if (!figure_ || playhead_.isEmpty()) return;
    const Axis axis = grabbed_.value_or(figure_->x);
    grabbed_ = axis;
    const double share = std::clamp((event->position().x() - plot_.left()) / plot_.width(), 0.0, 1.0);
    playback_->setPlaying(false);
    playback_->seek(from_seconds(axis.min + share * (axis.max - axis.min)) + 1us);
}

void ChartItem::on_frame() {
    if (std::exchange(figure_, playback_->snapshot().figure) != playback_->snapshot().figure) update();
    place_playhead();
}

void ChartItem::paint(QPainter* painter) {
    painter->fillRect(boundingRect().toAlignedRect(), colors_.panel);
    if (!figure_) return;
    const QRectF plot =
        paint_chart(*painter, size(), *figure_, {colors_, 13 * unit_, false, ChartWords::labels});
    if (std::exchange(plot_, plot) != plot)
        QMetaObject::invokeMethod(this, &ChartItem::place_playhead, Qt::QueuedConnection);
}

void ChartItem::place_playhead() {
    QRectF playhead;
    if (figure_ && figure_->kind() != Figure::Kind::stacks) {
        const double share = (seconds(frame().now) - figure_->x.min) / (figure_->x.max - figure_->x.min);
        playhead = {std::round(plot_.left() + plot_.width() * std::clamp(share, 0.0, 1.0)), plot_.top(), 1,
                    plot_.height()};
    }
    if (std::exchange(playhead_, playhead) != playhead) emit playheadChanged();
}

}  // namespace replab
