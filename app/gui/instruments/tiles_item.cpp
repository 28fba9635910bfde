#include "app/gui/instruments/tiles_item.h"

#include <algorithm>

#include "app/look/glyphs.h"

namespace replab {

TilesItem::TilesItem() : StageItem(&Playback::readingsChanged) {
    setOpaquePainting(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    // Queued, since the width is set in the middle of a layout.
    connect(this, &QQuickItem::widthChanged, this, &TilesItem::on_frame, Qt::QueuedConnection);
}

void TilesItem::on_frame() {
    if (playback_ == nullptr) return;
    setImplicitHeight(std::ceil(tile_of(size_of(frame().tiles) - 1).bottom()) + 1);
    update();
}

void TilesItem::paint(QPainter* painter) {
    painter->fillRect(boundingRect().toAlignedRect(), colors_.panel);
    const double side = tile_of(0).height();
    const bool numbered = side >= 15 * unit_;
    painter->setFont(text_font(std::min(12.5 * unit_, side * 0.56), QFont::DemiBold));
    for (ClientId client = 0; client < size_of(frame().tiles); ++client) {
        const Tile& tile = frame().tiles[client];
        const QRectF box = tile_of(client);
        const bool kicked = tile.is_kicked();
        const bool watched = frame().machine(client).client == client;
        painter->fillRect(box, colors_.well);
        if (tile.status == Seat::Status::connected) {
            const double share = std::min(
                1.0, static_cast<double>(tile.reliable_slots) / frame().scenario->engine.reliable_buffer);
            painter->fillRect(box.adjusted(0, std::floor(box.height() * (1 - share)), 0, 0),
                              faded(colors_.reliable, numbered ? 0.45 : 0.8));
        }
        const QColor usual_edge = watched ? colors_.accent : colors_.line;
        painter->setPen(QPen{kicked ? colors_.failure : usual_edge, 1});
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), 2.5 * unit_, 2.5 * unit_);
        if (kicked) {
            draw_cross(*painter, box.center(), side * 0.2, colors_.failure, 1.6 * unit_);
        } else if (numbered) {
            draw_label(*painter, box.center(), Qt::AlignCenter, QString::number(client_number(client)),
                       tile.status == Seat::Status::empty ? colors_.quiet : colors_.text);
        }
    }
}

void TilesItem::mousePressEvent(QMouseEvent* event) {
    for (ClientId client = 0; client < size_of(frame().tiles); ++client) {
        if (tile_of(client).adjusted(-2, -2, 2, 2).contains(event->position()))
            return views_->turn_to(client);
    }
}

int TilesItem::columns() const {
    const int clients = size_of(frame().tiles);
    if (clients <= 16) return 8;
    return clients <= 44 ? 11 : 19;
}

QRectF TilesItem::tile_of(ClientId client) const {
    const double pitch = width() / columns();
    const double gap = std::round((columns() > 11 ? 3 : 4) * std::max(1.0, unit_));
    const double side = std::floor(pitch - gap);
    const double tall = std::min(side, std::round(26 * unit_));
    const int row = client / columns();
    return {1 + std::round(client % columns() * pitch), 1 + row * (tall + gap), side, tall};
}

}  // namespace replab
