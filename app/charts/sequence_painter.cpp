#include "app/charts/sequence_painter.h"

#include <QFontMetricsF>

#include "app/charts/plot_area.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

constexpr int most_bold_arrows = 24;

void draw_head(QPainter& painter, const QLineF& line, double size, const QColor& color) {
    const QPointF along = (line.p2() - line.p1()) / std::max(1e-6, line.length()) * size;
    const QPointF across{-along.y() * 0.45, along.x() * 0.45};
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawConvexPolygon(
        std::array{line.p2(), line.p2() - along + across, line.p2() - along - across}.data(), 3);
}

QPointF point_on_lane(const QRectF& plot, const Figure& figure, double time, int lane) {
    return {PlotArea{plot, figure}.x_of(time), height_of_lane(plot, lane)};
}

QLineF whole_flight(const QRectF& plot, const Figure& figure, const Figure::Arrow& arrow) {
    return {point_on_lane(plot, figure, arrow.sent, arrow.from),
            point_on_lane(plot, figure, arrow.arrival, arrow.to)};
}

void draw_arrows(QPainter& painter, const QRectF& plot, const Figure& figure, const ChartStyle& style) {
    const Colors& colors = style.colors;
    const double em = style.text_size;
    const bool bold = size_of(figure.arrows) <= most_bold_arrows;
    for (const Figure::Arrow& arrow : figure.arrows) {
        const QLineF whole = whole_flight(plot, figure, arrow);
        const QLineF line{whole.p1(), whole.pointAt(arrow.progress)};
        painter.setOpacity(
            bold || arrow.lost || !arrow.label.empty() ? 1 : 0.28);  // routine packets are the background
        painter.setPen(QPen{colors.mark_of(arrow.ink), em * (bold || !arrow.label.empty() ? 0.15 : 0.07),
                            Qt::SolidLine, Qt::RoundCap});
        painter.drawLine(line);
        if (arrow.lost) {
            draw_cross(painter, line.p2(), 0.4 * em, colors.failure, 0.17 * em);
        } else {
            draw_head(painter, line, em * (bold ? 0.75 : 0.4), colors.mark_of(arrow.ink));
        }
    }
    painter.setOpacity(1);
}

// Each label goes beside its arrow, at the first place along it that is free.
void write_labels(QPainter& painter, const QRectF& plot, const Figure& figure, const ChartStyle& style) {
    const Colors& colors = style.colors;
    const double em = style.text_size;
    const bool bold = size_of(figure.arrows) <= most_bold_arrows;
    painter.setFont(text_font(em * 0.95, QFont::DemiBold));
    std::vector<QRectF> taken;
    const auto write = [&](QRectF box, const QString& text, const QColor& color) {
        box.moveRight(std::min(box.right(), plot.right() + em));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            return false;
        if (style.filled || style.words == ChartWords::labels)
            painter.fillRect(box, faded(colors.panel, 0.85));
        taken.push_back(draw_label(painter, box.center(), Qt::AlignCenter, text, color));
        return true;
    };
    for (const Figure::Band& band : figure.bands) {
        const QPointF inside = point_on_lane(plot, figure, (band.from + band.to) / 2, band.lane) +
                               QPointF{0, band.lane == 0 ? em : -em};
        write(label_box(painter, inside, Qt::AlignCenter, qt_text(band.label)), qt_text(band.label),
              colors.reliable);
    }
    for (const Figure::Arrow& arrow : figure.arrows) {
        if (arrow.label.empty()) continue;
        const QLineF whole = whole_flight(plot, figure, arrow);
        const QString text = qt_text(arrow.label);
        const QColor color = arrow.ink == Ink::quiet ? colors.muted : colors.of(arrow.ink);
        const double gap = bold ? 1.3 * em : 0.6 * em;
        for (const double share : {0.3, 0.55, 0.8}) {
            const bool goes_left =
                arrow.to == 1 && whole.pointAt(share).x() - plot.left() >
                                     QFontMetricsF{painter.font()}.horizontalAdvance(text) + em;
            const QRectF box = label_box(painter, whole.pointAt(share) + QPointF{goes_left ? -gap : gap, 0},
                                         goes_left ? Qt::AlignRight : Qt::AlignLeft, text);
            if (write(box, text, arrow.lost ? colors.failure : color)) break;
        }
    }
}

}  // namespace

double height_of_lane(const QRectF& plot, int lane) {
    return plot.top() + plot.height() * lane / 2;
}

void paint_sequence(QPainter& painter, const QRectF& plot, const Figure& figure, const ChartStyle& style) {
    const Colors& colors = style.colors;
    const double em = style.text_size;
    const auto point = [&](double time, int lane) { return point_on_lane(plot, figure, time, lane); };
    painter.setPen(QPen{colors.quiet, em * 0.12});
    for (int lane = 0; lane < size_of(figure.lanes); ++lane)
        painter.drawLine(point(figure.x.min, lane), point(figure.x.max, lane));

    for (const Figure::Band& band : figure.bands) {
        const QRectF stretch{point(band.from, band.lane) - QPointF{0, em / 4},
                             point(band.to, band.lane) + QPointF{0, em / 4}};
        painter.fillRect(stretch, colors.reliable_mark);
    }
    draw_arrows(painter, plot, figure, style);
    if (style.words == ChartWords::none) return;

    if (figure.arrows.empty()) {
        painter.setFont(text_font(em));
        draw_label(
            painter, {plot.center().x(), plot.top() + plot.height() / 4}, Qt::AlignCenter,
            QFontMetricsF{painter.font()}.elidedText(qt_text(figure.if_empty), Qt::ElideRight, plot.width()),
            colors.muted);
    }
    write_labels(painter, plot, figure, style);
}

}  // namespace replab
