#include "app/charts/sequence_painter.h"

#include <QFontMetricsF>

#include "app/charts/plot_area.h"
#include "app/charts/sequence_labels.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

constexpr int most_bold_arrows = 24;

void draw_arrows(QPainter& painter, const SequenceLanes& lanes, const Colors& colors) {
    const double em = lanes.em;
    const bool bold = size_of(lanes.figure.arrows) <= most_bold_arrows;
    for (const Figure::Arrow& arrow : lanes.figure.arrows) {
        const QLineF line = lanes.drawn(arrow);
        painter.setOpacity(
            bold || arrow.lost || !arrow.label.empty() ? 1 : 0.28);  // routine packets are the background
        draw_arrow(painter, line, em * (bold || !arrow.label.empty() ? 0.15 : 0.07),
                   arrow.lost ? 0 : em * (bold ? 0.75 : 0.4), colors.mark_of(arrow.ink));
        if (arrow.lost) draw_cross(painter, line.p2(), 0.4 * em, colors.failure, 0.17 * em);
    }
    painter.setOpacity(1);
}

}  // namespace

QPointF SequenceLanes::point(double time, int lane) const {
    const double margin = std::min(1.4 * em, plot.height() / 4);
    return {PlotArea{plot, figure}.x_of(time), plot.top() + margin + (plot.height() - 2 * margin) * lane / 2};
}

QLineF SequenceLanes::flight(const Figure::Arrow& arrow) const {
    return {point(arrow.sent, arrow.from), point(arrow.arrival, arrow.to)};
}

QLineF SequenceLanes::drawn(const Figure::Arrow& arrow) const {
    return {flight(arrow).p1(), flight(arrow).pointAt(arrow.progress)};
}

void draw_arrow(QPainter& painter, const QLineF& line, double width, double head, const QColor& color) {
    painter.setPen(QPen{color, width, Qt::SolidLine, Qt::RoundCap});
    painter.drawLine(line);
    if (head == 0) return;
    const QPointF along = (line.p2() - line.p1()) / std::max(1e-6, line.length()) * head;
    const QPointF across{-along.y() * 0.45, along.x() * 0.45};
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawConvexPolygon(
        std::array{line.p2(), line.p2() - along + across, line.p2() - along - across}.data(), 3);
}

void paint_sequence(QPainter& painter, const QRectF& plot, const Figure& figure, const ChartStyle& style) {
    const Colors& colors = style.colors;
    const double em = style.text_size;
    const SequenceLanes lanes{plot, figure, em};
    painter.setPen(QPen{colors.quiet, em * 0.12});
    for (int lane = 0; lane < size_of(figure.lanes); ++lane)
        painter.drawLine(lanes.point(figure.x.min, lane), lanes.point(figure.x.max, lane));

    for (const Figure::Band& band : figure.bands) {
        const QRectF stretch{lanes.point(band.from, band.lane) - QPointF{0, em / 4},
                             lanes.point(band.to, band.lane) + QPointF{0, em / 4}};
        painter.fillRect(stretch, colors.reliable_mark);
    }
    draw_arrows(painter, lanes, colors);
    if (style.words == ChartWords::none) return;

    if (figure.arrows.empty()) {
        painter.setFont(text_font(em));
        draw_label(
            painter, {plot.center().x(), (lanes.point(0, 0).y() + plot.center().y()) / 2}, Qt::AlignCenter,
            QFontMetricsF{painter.font()}.elidedText(qt_text(figure.if_empty), Qt::ElideRight, plot.width()),
            colors.muted);
    }
    painter.setFont(text_font(em * 0.95, QFont::DemiBold));
    for (const auto& [box, text, ink] : place_sequence_labels(painter.font(), lanes))
        draw_label(painter, box.center(), Qt::AlignCenter, text,
                   ink == Ink::quiet ? colors.muted : colors.of(ink));
}

}  // namespace replab
