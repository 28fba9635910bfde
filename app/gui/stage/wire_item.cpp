#include "app/gui/stage/wire_item.h"

#include <QCursor>
#include <algorithm>

namespace replab {

WireItem::WireItem() {
    setOpaquePainting(true);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setCursor(Qt::PointingHandCursor);
}

void WireItem::paint(QPainter* painter) {
    painter->fillRect(boundingRect().toAlignedRect(), colors_.window);
    const Diagram diagram{*painter,  boundingRect().adjusted(2 * unit_, 0, -2 * unit_, 0),
                          colors_,   unit_,
                          frame(),   frame().machine(client_),
                          staging(), server_is_left_};
    shown_ = paint_wire(diagram, playback_->rate(),
                        staging().mechanism != Mechanism::round_trip || height() > 200 * unit_);
}

// They move quickly, so the nearest will do.
void WireItem::mousePressEvent(QMouseEvent* event) {
    const auto nearest = std::ranges::min_element(shown_, {}, [&](const PacketOnWire& packet) {
        return (packet.box.center() - event->position()).manhattanLength();
    });
    if (nearest == shown_.end()) return;
    const PacketOnWire picked = *nearest;
    emit views_->packetPicked(client_, picked.direction, picked.sequence, event->button() == Qt::RightButton);
}

}  // namespace replab
