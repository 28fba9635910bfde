#include <algorithm>
#include <bit>

#include "app/gui/stage/gap/diagram.h"
#include "app/look/glyphs.h"

namespace replab {
namespace {

constexpr int most_drawn = 96;
constexpr Time each_stage_takes = 200ms;  // it all happens in one frame, which is too quick to see

// Gives the centre of each of `count` cells, and their side.
std::pair<std::vector<QPointF>, double> cells_in(const QRectF& room, int count, double largest) {
    const double side = Diagram::cell_for(count, room.size(), largest);
    const int columns = std::clamp(static_cast<int>(room.width() / side), 1, std::max(1, count));
    const int rows = (count + columns - 1) / columns;
    std::vector<QPointF> cells;
    for (int cell = 0; cell < count; ++cell) {
        const int row = cell / columns;
        cells.push_back(room.center() +
                        QPointF{cell % columns - (columns - 1) / 2.0, row - (rows - 1) / 2.0} * side);
    }
    return {cells, side};
}

void paint_cues(const Diagram& diagram, const QRectF& room, int count, double opacity, double drop = 0) {
    const auto [cells, side] = cells_in(room, std::min(count, most_drawn), 19 * diagram.unit);
    for (const QPointF cell : cells)
        draw_traffic(diagram.painter, Traffic::cue, cell - QPointF{0, drop}, 0.36 * side,
                     faded(diagram.colors.cue_mark, opacity));
}

// With no cap, a call too many is sent all the same, and only logs a warning.
bool is_capped(const Diagram& diagram) {
    return diagram.scenario().engine.max_rpc_per_net_update > 0;
}

void paint_calls(const Diagram& diagram, const QRectF& room, const std::vector<CueStep>& calls, double drop) {
    const auto [cells, side] = cells_in(room, std::min(size_of(calls), most_drawn), 44 * diagram.unit);
    for (int index = 0; index < size_of(cells); ++index) {
        const bool is_over = calls[index].kind == CueStep::Kind::send_too_many;
        const QPointF centre = cells[index] - QPointF{0, drop};
        const QPointF half = QPointF{0.44, 0.4} * side;
        diagram.painter.setPen(
            QPen{is_over ? diagram.colors.failure : diagram.colors.unreliable, 1.5 * diagram.unit});
        diagram.painter.setBrush(diagram.colors.raised);
        diagram.painter.drawRoundedRect(QRectF{centre - half, centre + half}, 0.15 * side, 0.15 * side);
        const int carried = std::min(std::popcount(calls[index].cues), 3);
        for (int cue = 0; cue < carried; ++cue)
            draw_traffic(diagram.painter, Traffic::cue,
                         centre + QPointF{(cue - (carried - 1) / 2.0) * 0.26 * side, 0},
                         (carried > 1 ? 0.12 : 0.2) * side, diagram.colors.cue_mark);
        if (is_over && is_capped(diagram))
            draw_cross(diagram.painter, centre, 0.3 * side, diagram.colors.failure, 2 * diagram.unit);
    }
}

}  // namespace

void paint_pending_cues(Diagram& diagram) {
    const Colors& colors = diagram.colors;
    const CueSteps& latest = diagram.frame.cue_steps;
    int raised = 0;
    int pending = 0;
    std::vector<CueStep> calls;
    for (const CueStep& step : latest.steps) {
        raised += step.kind == CueStep::Kind::raise ? std::popcount(step.cues) : 0;
        pending = std::max(pending, step.pending);
        if (step.kind == CueStep::Kind::send || step.kind == CueStep::Kind::send_too_many)
            calls.push_back(step);
    }
    const auto over = std::ranges::count(calls, CueStep::Kind::send_too_many, &CueStep::kind);
    const bool was_scoped =
        std::ranges::any_of(latest.steps, [](const CueStep& step) { return step.depth > 0; });
    const double stage = seconds(diagram.frame.now - latest.time) / seconds(each_stage_takes);
    const double room = diagram.box.height() - 3 * 19 * diagram.unit;

    diagram.line(QObject::tr("Cues raised: %1").arg(raised), colors.cue, 14, QFont::Bold);
    paint_cues(diagram, diagram.take(0.25 * room), raised, 1);
    const bool is_stuck = !latest.steps.empty() && latest.steps.back().pending > 0;
    const QString list =
        is_stuck || stage < 2 ? QObject::tr("Pending list") : QObject::tr("Pending list, since flushed");
    diagram.line(was_scoped ? list : QObject::tr("No send scope: each leaves at once"), colors.muted, 13);
    const QRectF tray = diagram.take(0.27 * room).adjusted(2, 0, -2, -3 * diagram.unit);
    diagram.painter.setPen(QPen{was_scoped ? colors.accent : colors.quiet, 2 * diagram.unit,
                                was_scoped ? Qt::SolidLine : Qt::DotLine});
    diagram.painter.drawPolyline(
        QPolygonF{tray.topLeft(), tray.bottomLeft(), tray.bottomRight(), tray.topRight()});
    if (was_scoped)
        paint_cues(diagram, tray.adjusted(3, 0, -3, -2), is_stuck ? pending : raised,
                   stage < 2 || is_stuck ? 1 : 0.3, tray.height() * std::max(0.0, 1 - stage));
    const QString too_many = is_capped(diagram) ? QObject::tr("RPCs: %1, and %2 are dropped")
                                                : QObject::tr("RPCs: %1, and %2 warnings");
    diagram.line(over > 0 ? too_many.arg(calls.size()).arg(over) : QObject::tr("RPCs: %1").arg(calls.size()),
                 over > 0 ? colors.failure : colors.unreliable, 14, QFont::Bold);
    paint_calls(diagram, diagram.box, calls, 8 * diagram.unit * std::clamp(2 - stage, 0.0, 1.0));
}

}  // namespace replab
