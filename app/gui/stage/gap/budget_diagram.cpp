#include <algorithm>

#include "app/gui/stage/gap/diagram.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr Time wait_that_shows = 200ms;

// The last second's bytes by kind of traffic, against the budget.
void paint_spending(Diagram& diagram) {
    const Colors& colors = diagram.colors;
    const ConnectionView& connection = diagram.client.connection;
    const double budget = diagram.scenario().engine.net_speed;
    const double share = connection.down.bytes / budget;
    std::array<double, 4> bits{};
    for (const PacketRecord& packet : connection.recent.toward(Direction::to_client)) {
        if (!packet.whole || packet.sent < diagram.frame.now - 1s) continue;
        for (const Message& message : packet.whole->messages)
            bits.at(static_cast<std::size_t>(message.traffic())) += message.bits;
    }
    const auto kilobytes = [](double bytes) {
        return qt_text(number_text(bytes / 1000, bytes < 10'000 ? 1 : 0));
    };
    const bool is_in_debt = connection.debt_bytes > budget / 4;
    diagram.line(is_in_debt
                     ? QObject::tr("%1 kB over budget").arg(kilobytes(connection.debt_bytes))
                     : QObject::tr("%1 of %2 kB/s").arg(kilobytes(connection.down.bytes), kilobytes(budget)),
                 is_in_debt || share > 0.97 ? colors.failure : colors.text, 18, QFont::Bold);
    const QRectF pipe = diagram.take(24 * diagram.unit).adjusted(0, 2 * diagram.unit, 0, -5 * diagram.unit);
    if (is_in_debt) return diagram.bar(pipe, 1, colors.failure);
    diagram.bar(pipe, share, colors.quiet);  // what no kind covers is headers
    double x = pipe.left();
    for (const Traffic traffic : {Traffic::reliable, Traffic::unreliable, Traffic::cue, Traffic::property}) {
        const double width =
            std::min(pipe.right() - x, pipe.width() * bits.at(static_cast<std::size_t>(traffic)) / 8 /
                                           std::max<double>(budget, connection.down.bytes));
        diagram.painter.fillRect(QRectF{x, pipe.top(), width, pipe.height()}.toRect(),
                                 colors.mark_of(ink_of(traffic)));
        if (width > pipe.height())
            draw_traffic(diagram.painter, traffic, {x + width / 2, pipe.center().y()}, 4 * diagram.unit,
                         colors.well);
        x += width;
    }
}

// A disc for each actor. One of the lesson's own has its initial.
void paint_turns(Diagram& diagram, std::span<const Replicator::Turn> turns, double side) {
    const Colors& colors = diagram.colors;
    const int columns = std::max(1, static_cast<int>(diagram.box.width() / side));
    const int rows = std::max(1, (size_of(turns) + columns - 1) / columns);
    const QPointF corner = diagram.take(side * rows).topLeft();
    const bool is_named = side >= 17 * diagram.unit;
    diagram.painter.setFont(text_font(0.5 * side, QFont::Bold));
    for (int index = 0; index < size_of(turns); ++index) {
        const auto& [actor, since] = turns[index];
        const int row = index / columns;
        const QPointF centre = corner + QPointF{index % columns + 0.5, row + 0.5} * side;
        const QColor waiting =
            since && diagram.frame.now - *since >= wait_that_shows ? colors.failure : colors.muted;
        const bool is_a_pawn = is_pawn(actor);
        draw_traffic(diagram.painter, is_a_pawn ? Traffic::property : Traffic::reliable, centre, 0.45 * side,
                     since ? waiting : colors.good);
        if (is_named)
            draw_label(diagram.painter, centre, Qt::AlignCenter,
                       is_a_pawn ? QString::number(client_number(actor))
                                 : qt_text(diagram.frame.name_of(actor)).left(1),
                       colors.inverse);
    }
}

}  // namespace

void paint_budget(Diagram& diagram) {
    const Colors& colors = diagram.colors;
    const Scenario& scenario = diagram.scenario();
    paint_spending(diagram);
    std::vector<Replicator::Turn> turns = diagram.client.connection.turns;
    std::erase_if(turns, [&](const Replicator::Turn& turn) {
        const ClassId type = diagram.frame.actors.class_of(turn.actor);
        return type == builtin::rocket ||
               (type != builtin::character && !diagram.staging.shows(scenario, type));
    });
    const auto waiting =
        std::ranges::stable_partition(turns, [](const Replicator::Turn& turn) { return !turn.waits_since; });
    const Time longest =
        waiting.empty()
            ? 0s
            : diagram.frame.now - *std::ranges::min(waiting, {}, &Replicator::Turn::waits_since).waits_since;

    diagram.legend({{QObject::tr("waits"), colors.muted}, {QObject::tr("waits over 0.2 s"), colors.failure}});
    const QSizeF room{diagram.box.width(), diagram.box.height() - 46 * diagram.unit};
    double side = Diagram::cell_for(size_of(turns), room, 40 * diagram.unit);
    side = Diagram::cell_for(size_of(turns), {room.width(), room.height() - side},
                             side);  // the line splits a row
    diagram.line(QObject::tr("Sent when due"), colors.good, 12);
    paint_turns(diagram, {turns.begin(), waiting.begin()}, side);
    const double y = diagram.take(10 * diagram.unit).center().y();
    diagram.painter.setPen(
        QPen{waiting.empty() ? colors.quiet : colors.failure, 2 * diagram.unit, Qt::DashLine});
    diagram.painter.drawLine(QLineF{diagram.box.left(), y, diagram.box.right(), y});
    diagram.line(
        waiting.empty()
            ? QObject::tr("No actor waits for its turn")
            : QObject::tr("%1 wait, for up to %2").arg(waiting.size()).arg(qt_text(span_text(longest))),
        waiting.empty() ? colors.muted : colors.failure, 13);
    paint_turns(diagram, {waiting.begin(), waiting.end()}, side);
}

}  // namespace replab
