#include "app/gui/stage/gap/diagram.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

constexpr double correction_that_counts = 1;

void paint_speed(Diagram& diagram, const QString& whose, double speed, const QColor& color) {
    const double unit = diagram.unit;
    const QRectF row = diagram.take(19 * unit);
    diagram.text_in(row, whose, diagram.colors.muted, 12, Qt::AlignLeft);
    diagram.bar(row.adjusted(48 * unit, 4 * unit, -44 * unit, -4 * unit), speed / sprint_speed, color);
    diagram.text_in(row, QObject::tr("%1 m/s").arg(qRound(speed / 100)), color, 12, Qt::AlignRight);
}

// In the room of the two speeds, which agree again by the time that the correction arrives.
void paint_cause(Diagram& diagram, const Effect& correction) {
    const auto snap = std::ranges::find_if(diagram.incidents, [&](const Incident& each) {
        return each.kind == Incident::Kind::correction && each.client == correction.actor &&
               each.time == correction.time;
    });
    const auto is_for = [&](Reason reason) {
        return snap != diagram.incidents.end() && snap->cause(reason) != nullptr;
    };
    QString words = QObject::tr("The server ran them again");
    if (is_for(Reason::moves_missed)) words = QObject::tr("The server missed some of them");
    if (is_for(Reason::speed_differed)) words = QObject::tr("The server ran them at another speed");
    diagram.text_in(diagram.take(19 * diagram.unit), words, diagram.colors.text, 13);
    diagram.text_in(diagram.take(19 * diagram.unit),
                    QObject::tr("and ended %1 cm away").arg(qRound(distance(correction.at, correction.to))),
                    diagram.colors.text, 13);
}

}  // namespace

// A footprint for each client frame, oldest first. The server's word on the oldest decides whether the rest
// stand.
void paint_saved_moves(Diagram& diagram) {
    const Colors& colors = diagram.colors;
    const MachineView& client = diagram.client;
    const std::vector<SavedMoveView>& pending = client.saved_moves;
    Effect correction{.time = long_ago};
    for (const Effect& effect : client.effects) {
        if (effect.kind == Effect::Kind::correction &&
            distance(effect.at, effect.to) >= correction_that_counts)
            correction = effect;
    }
    const auto is_replayed = [&](const SavedMoveView& move) { return move.stamp < correction.time; };
    const bool replays = std::ranges::any_of(pending, is_replayed);

    diagram.line(QObject::tr("Saved moves"), colors.muted, 14);
    diagram.line(replays ? QObject::tr("Corrected and replayed")
                         : QObject::tr("%1 await an answer").arg(pending.size()),
                 replays ? colors.failure : colors.accent, 17, QFont::Bold);
    const PawnView* const truth = diagram.frame.server().pawn(client.client);
    if (replays) {
        paint_cause(diagram, correction);
    } else if (truth != nullptr && !pending.empty()) {
        const double ours = pending[pending.size() / 2].speed;
        const double theirs = length(truth->velocity);
        const QColor color = std::abs(ours - theirs) > 200 && std::min(ours, theirs) > 0.9 * walk_speed
                                 ? colors.failure
                                 : colors.good;
        paint_speed(diagram, QObject::tr("Client"), ours, color);
        paint_speed(diagram, QObject::tr("Server"), theirs, color);
    }
    diagram.take(6 * diagram.unit);
    diagram.legend({{QObject::tr("acked"), colors.quiet},
                    {QObject::tr("pending"), colors.accent},
                    {QObject::tr("replayed"), colors.failure}});

    constexpr int acked_shown = 8;
    const double side = Diagram::cell_for(std::max(40, acked_shown + 8 * (size_of(pending) / 8 + 1)),
                                          diagram.box.size(), 44 * diagram.unit);
    const int columns = std::max(1, static_cast<int>(diagram.box.width() / side));
    diagram.painter.setPen(Qt::NoPen);
    for (int print = 0; print < acked_shown + size_of(pending); ++print) {
        const int row = print / columns;
        const QPointF heel = diagram.box.topLeft() +
                             QPointF{print % columns + 0.2, row + (print % 2 == 0 ? 0.32 : 0.62)} * side;
        const QColor waiting = print >= acked_shown && is_replayed(pending[print - acked_shown])
                                   ? colors.failure
                                   : colors.accent;
        diagram.painter.setBrush(print < acked_shown ? colors.quiet : waiting);
        diagram.painter.drawEllipse(heel, 0.13 * side, 0.13 * side);
        diagram.painter.drawEllipse(heel + QPointF{0.43 * side, 0}, 0.26 * side, 0.17 * side);
    }
}

}  // namespace replab
