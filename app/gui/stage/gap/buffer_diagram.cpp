#include "app/gui/stage/gap/diagram.h"

namespace replab {

void paint_buffer(Diagram& diagram) {
    const Colors& colors = diagram.colors;
    const std::vector<SlotState>& slots_held = diagram.client.connection.slot_states;
    const std::optional<Kick>& kick = diagram.client.kick;
    const int capacity =
        kick && kick->overflow ? kick->overflow->capacity : diagram.scenario().engine.reliable_buffer;
    const bool is_shared = diagram.scenario().engine.reliable_scope == ReliableScope::connection;
    const std::array<QColor, 3> fills{colors.reliable_mark, colors.failure,
                                      faded(colors.reliable_mark, 0.42)};

    diagram.line(is_shared ? QObject::tr("Reliable buffer") : QObject::tr("Fullest reliable buffer"),
                 colors.muted, 14);
    diagram.line(QStringLiteral("%1 / %2").arg(slots_held.size()).arg(capacity),
                 size_of(slots_held) < capacity ? colors.reliable : colors.failure, 24, QFont::Bold);
    diagram.legend({{QObject::tr("lost"), fills[1]},
                    {QObject::tr("acked, stuck"), fills[2]},
                    {QObject::tr("sent"), fills[0]}});

    const QRectF& box = diagram.box;
    const int side = static_cast<int>(Diagram::cell_for(capacity, box.size(), 22 * diagram.unit));
    const int columns = std::max(1, static_cast<int>(box.width()) / side);
    const QPoint corner = QPointF{box.center().x() - columns * side / 2.0, box.top()}.toPoint();
    const int drawn = side - std::max(1, side / 6);
    for (int slot = 0; slot < capacity && corner.y() + slot / columns * side < box.toRect().bottom(); ++slot)
        diagram.painter.fillRect(
            QRect{corner + QPoint{slot % columns, slot / columns} * side, QSize{drawn, drawn}},
            slot < size_of(slots_held) ? fills.at(static_cast<std::size_t>(slots_held[slot])) : colors.line);
}

}  // namespace replab
