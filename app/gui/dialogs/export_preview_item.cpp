#include "app/gui/dialogs/export_preview_item.h"

namespace replab {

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
