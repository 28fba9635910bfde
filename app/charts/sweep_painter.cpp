#include "app/charts/sweep_painter.h"

#include <algorithm>
#include <cmath>

#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

void paint_dots(QPainter& painter, const PlotArea& plot, double radius, const QColor& color) {
    for (const Figure::Dot& dot : plot.figure.dots)
        draw_traffic(painter, Traffic::property, plot.point_of(dot.at), radius, color);
}

// Notes stand above the plot, in two lines, wherever there is room.
void paint_points(QPainter& painter, const PlotArea& plot, const ChartStyle& style) {
    const double em = style.text_size;
    paint_dots(painter, plot, 0.13 * em, faded(style.colors.accent, 0.5));
    painter.setFont(text_font(0.76 * em));
    double taken_until = 0;
    for (const Figure::Cell& cell : plot.figure.cells) {
        const QPointF point = plot.point_of(cell.at);
        if (cell.value) draw_traffic(painter, Traffic::property, point, 0.24 * em, style.colors.accent);
        if (cell.never == 0) continue;
        const QPointF above{point.x(), plot.box.top() - 0.6 * em};
        const QRectF box = label_box(painter, above, Qt::AlignBottom, QStringLiteral("never"));
        if (box.left() < taken_until) continue;
        taken_until = box.right() + 0.1 * em;
        draw_label(painter, above, Qt::AlignBottom, QStringLiteral("never"), style.colors.muted);
        if (cell.never == cell.runs) continue;
        draw_label(painter, {point.x(), box.top()}, Qt::AlignBottom,
                   QStringLiteral("%1/%2").arg(cell.never).arg(cell.runs), style.colors.muted);
    }
}

void paint_bars(QPainter& painter, const PlotArea& plot, const ChartStyle& style) {
    const double em = style.text_size;
    const double half = std::min(0.31 * plot.box.height() / size_of(plot.figure.cells), 1.5 * em);
    painter.setFont(text_font(em, QFont::DemiBold));
    for (const Figure::Cell& cell : plot.figure.cells) {
        QPointF end = plot.point_of(cell.at);
        painter.fillRect(QRectF{QPointF{plot.box.left(), end.y() - half}, end + QPointF{0, half}},
                         style.colors.accent);
        for (const Figure::Dot& dot : plot.figure.dots) {
            if (dot.at.y == cell.at.y) end.setX(std::max(end.x(), plot.x_of(dot.at.x)));
        }
        const QString note = qt_text(cell.never > 0 && cell.value ? " (" + cell.note() + ")" : cell.note());
        draw_label(painter, end + QPointF{0.6 * em, 0}, Qt::AlignLeft, qt_text(cell.label) + note,
                   style.colors.text);
    }
    if (plot.figure.dots.size() > plot.figure.cells.size())
        paint_dots(painter, plot, 0.14 * em, style.colors.reliable_mark);
}

// Lightness alone carries the value, so it reads the same to every eye, and in grey.
QColor heat_of(const Colors& colors, double share) {
    const bool is_dark = colors.panel.lightness() < 128;
    const std::array<QColor, 3> ramp = is_dark ? std::array<QColor, 3>{colors.raised, 0xA8481C, 0xFFD27A}
                                               : std::array<QColor, 3>{0xF3F0EA, 0xF5A04A, 0x8C1D0B};
    const QColor& from = ramp.at(share < 0.5 ? 0 : 1);
    const QColor& to = ramp.at(share < 0.5 ? 1 : 2);
    const auto along = static_cast<float>(share < 0.5 ? 2 * share : 2 * share - 1);
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), along),
                            std::lerp(from.greenF(), to.greenF(), along),
                            std::lerp(from.blueF(), to.blueF(), along));
}

void paint_tiles(QPainter& painter, const PlotArea& plot, const ChartStyle& style) {
    const Figure& figure = plot.figure;
    const double em = style.text_size;
    const QSizeF size{plot.box.width() / size_of(figure.x.names),
                      plot.box.height() / size_of(figure.y.names)};
    double text_size = std::min(em, 0.5 * size.height());
    painter.setFont(text_font(em, QFont::DemiBold));
    for (const Figure::Cell& cell : figure.cells) {
        const double widest = std::max(label_box(painter, {}, {}, qt_text(cell.label)).width(),
                                       0.72 * label_box(painter, {}, {}, qt_text(cell.note())).width());
        text_size = std::min(text_size, em * 0.86 * size.width() / std::max(1.0, widest));
    }
    const double gap = std::min(0.08 * em, 0.05 * std::min(size.width(), size.height()));
    for (const Figure::Cell& cell : figure.cells) {
        QRectF tile{{}, size - QSizeF{2 * gap, 2 * gap}};
        tile.moveCenter(plot.point_of(cell.at));
        const QColor fill =
            heat_of(style.colors, figure.hottest > 0 ? cell.value.value_or(0) / figure.hottest : 0);
        painter.setPen(cell.value ? QPen{Qt::NoPen} : QPen{style.colors.line, 0.05 * em});
        painter.setBrush(cell.value ? QBrush{fill} : QBrush{});
        painter.drawRoundedRect(tile, 2 * gap, 2 * gap);
        if (text_size < 0.4 * em) continue;
        const QColor ink = qGray(fill.rgb()) > 135 ? Colors::light().text : QColor{Qt::white};
        const bool has_both = cell.value && cell.never > 0;
        painter.setFont(text_font(text_size, QFont::DemiBold));
        draw_label(painter, tile.center() - QPointF{0, has_both ? 0.4 * text_size : 0}, Qt::AlignCenter,
                   qt_text(cell.label), ink);
        painter.setFont(text_font(0.72 * text_size));
        draw_label(painter, tile.center() + QPointF{0, has_both ? 0.55 * text_size : 0}, Qt::AlignCenter,
                   qt_text(cell.note()), cell.value ? ink : style.colors.muted);
    }
}

}  // namespace

void paint_cells(QPainter& painter, const PlotArea& plot, const ChartStyle& style) {
    if (plot.figure.kind() == Figure::Kind::heat) return paint_tiles(painter, plot, style);
    plot.figure.kind() == Figure::Kind::bars ? paint_bars(painter, plot, style)
                                             : paint_points(painter, plot, style);
}

std::optional<int> run_at(const PlotArea& plot, QPointF point, double reach) {
    const Figure& figure = plot.figure;
    if (figure.cells.empty() || !plot.box.adjusted(-reach, -reach, reach, reach).contains(point))
        return std::nullopt;
    const auto to_dot = [&](const Figure::Dot& dot) { return QLineF{plot.point_of(dot.at), point}.length(); };
    const auto dot = std::ranges::min_element(figure.dots, {}, to_dot);
    if (dot != figure.dots.end() && to_dot(*dot) <= reach) return dot->run;
    return std::ranges::min_element(
               figure.cells, {},
               [&](const Figure::Cell& cell) {
                   const QPointF apart = plot.point_of(cell.at) - point;
                   return (figure.x.names.empty() && !figure.y.names.empty() ? 0 : std::abs(apart.x())) +
                          (figure.y.names.empty() ? 0 : std::abs(apart.y()));
               })
        ->run;
}

}  // namespace replab
