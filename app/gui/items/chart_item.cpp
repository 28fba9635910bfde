#include "app/gui/items/chart_item.h"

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

void ExportPreviewItem::setExporter(Exporter* exporter) {
    exporter_ = exporter;
    connect(exporter, &Exporter::changed, this, [this] { update(); });
    emit exporterChanged();
}

void ExportPreviewItem::paint(QPainter* painter) {
    const ChartPage page = exporter_->page();
    const ChartStyle style = page.style();
    const QSizeF shown = QSizeF{page.size}.scaled(size(), Qt::KeepAspectRatio);
    painter->translate(std::round((width() - shown.width()) / 2),
                       std::round((height() - shown.height()) / 2));
    painter->setClipRect(QRectF{{}, shown});
    const int square = std::max(4, qRound(width() / 64));
    for (int y = 0; !style.filled && y < shown.height(); y += square) {
        for (int x = 0; x < shown.width(); x += square)
            painter->fillRect(x, y, square, square,
                              (x + y) / square % 2 == 0 ? style.colors.panel : style.colors.raised);
    }
    painter->scale(shown.width() / page.size.width(), shown.height() / page.size.height());
    paint_chart(*painter, page.size, exporter_->figure(), style);
}

}  // namespace replab
