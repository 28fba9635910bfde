#include "app/gui/instruments/cue_manager_item.h"

#include <bit>

#include "app/look/glyphs.h"
#include "app/look/qt_text.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

using Kind = CueStep::Kind;

constexpr double narrowest_step = 4;
constexpr double widest_step = 34;

bool is_call(const CueStep& step) {
    return step.kind == Kind::send || step.kind == Kind::send_too_many;
}

QString summary_of(const CueSteps& frame) {
    int raised = 0;
    for (const CueStep& step : frame.steps) raised += step.kind == Kind::raise ? std::popcount(step.cues) : 0;
    QString text = QObject::tr("The frame at %1.  Cues raised: %2.  RPCs: %3.")
                       .arg(qt_text(moment_text(frame.time)))
                       .arg(raised)
                       .arg(std::ranges::count_if(frame.steps, is_call));
    const auto add = [&](const QString& words, auto count) {
        if (count > 0) text += words.arg(count);
    };
    add(QObject::tr("  Over the limit: %1."),
        std::ranges::count(frame.steps, Kind::send_too_many, &CueStep::kind));
    add(QObject::tr("  Rejected: %1."), std::ranges::count(frame.steps, Kind::reject, &CueStep::kind));
    add(QObject::tr("  Still pending: %1."), frame.steps.back().pending);
    return text;
}

}  // namespace

void CueManagerItem::paint(QPainter* painter) {
    painter->fillRect(boundingRect().toAlignedRect(), colors_.panel);
    painter->setFont(text_font(13 * unit_));
    const std::vector<CueStep>& steps = frame().cue_steps.steps;
    if (steps.empty()) {
        draw_label(*painter, boundingRect().center(), Qt::AlignCenter, tr("No cue has been raised yet."),
                   colors_.muted);
        return;
    }

    const double line = std::min(26 * unit_, height() / 6);
    const Rows rows{1.6 * line, 2.55 * line, 3.15 * line, height() - 1.5 * line, height() - 0.9 * line};
    const double margin = 8 * unit_;
    for (const auto& [y, name] : {std::pair{rows.code, tr("Your code")},
                                  {rows.counter, tr("Scope counter")},
                                  {(rows.pending_top + rows.pending_bottom) / 2, tr("Pending cues")},
                                  {rows.calls, tr("RPCs sent")}}) {
        draw_label(*painter, {margin, y}, Qt::AlignLeft, name, colors_.muted);
    }
    painter->setFont(text_font(13 * unit_, QFont::DemiBold));
    draw_label(*painter, {margin, line / 2}, Qt::AlignLeft, summary_of(frame().cue_steps), colors_.text);

    const double left = 108 * unit_;
    const double pitch =
        std::clamp((width() - left - margin) / size_of(steps), narrowest_step * unit_, widest_step * unit_);
    const int most_pending = std::max(3, std::ranges::max(steps, {}, &CueStep::pending).pending);
    painter->fillRect(QRectF{left, rows.pending_bottom, width() - left - margin, 1}, colors_.line);
    for (int at = 0; at < size_of(steps); ++at) {
        const double x = left + (at + 0.5) * pitch;
        const double tall = (rows.pending_bottom - rows.pending_top) * steps[at].pending / most_pending;
        painter->fillRect(QRectF{x - 0.4 * pitch, rows.pending_bottom - tall, 0.8 * pitch, tall},
                          faded(colors_.cue, 0.6));
        paint_step(*painter, steps[at], x, pitch, rows);
    }
    paint_counter(*painter, steps, {left, rows.counter - 0.42 * line, pitch, 0.84 * line});
}

// A block for each stretch at one depth.
void CueManagerItem::paint_counter(QPainter& painter, const std::vector<CueStep>& steps,
                                   const QRectF& first_step) const {
    painter.setFont(text_font(std::clamp(1.25 * first_step.width(), 9 * unit_, 13 * unit_), QFont::DemiBold));
    for (auto from = steps.begin(); from != steps.end();) {
        const int depth = from->depth;
        const auto to =
            std::find_if(from, steps.end(), [&](const CueStep& step) { return step.depth != depth; });
        QRectF block =
            first_step.translated(first_step.width() * static_cast<double>(from - steps.begin()), 0);
        block.setWidth(first_step.width() * static_cast<double>(to - from) - 1);
        painter.fillRect(block, depth > 0 ? faded(colors_.accent, 0.17 * std::min(depth, 2)) : colors_.well);
        draw_label(painter, block.center(), Qt::AlignCenter, QString::number(depth),
                   depth < 0 ? colors_.failure : colors_.text);
        from = to;
    }
}

void CueManagerItem::paint_step(QPainter& painter, const CueStep& step, double x, double pitch,
                                const Rows& rows) const {
    const double radius = std::min(0.4 * pitch, 5.5 * unit_);
    painter.setFont(code_font(std::clamp(1.3 * pitch, 9 * unit_, 15 * unit_)));
    if (step.kind == Kind::start || step.kind == Kind::end) {
        draw_label(painter, {x, rows.code}, Qt::AlignCenter, step.kind == Kind::start ? "{" : "}",
                   colors_.text);

    } else if (step.kind == Kind::raise) {
        draw_traffic(painter, Traffic::cue, {x, rows.code}, radius, colors_.cue);
    } else if (step.kind == Kind::reject) {
        draw_cross(painter, {x, rows.calls}, 0.8 * radius, colors_.muted, 1.5 * unit_);
    } else {
        draw_traffic(painter, Traffic::unreliable, {x, rows.calls}, radius,
                     step.kind == Kind::send ? colors_.unreliable : colors_.failure);
        if (step.kind == Kind::send_too_many)
            draw_label(painter, {x, rows.calls + radius}, Qt::AlignTop, "!", colors_.failure);
    }
}

}  // namespace replab
