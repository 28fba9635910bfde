#pragma once

#include "app/charts/chart_painter.h"

namespace replab {

// Where a sequence chart's three lanes lie in its plot. A row above and a row below them are kept for labels.
struct SequenceLanes {
    [[nodiscard]] QPointF point(double time, int lane) const;
    [[nodiscard]] QLineF flight(const Figure::Arrow& arrow) const;
    // As far as it has come.
    [[nodiscard]] QLineF drawn(const Figure::Arrow& arrow) const;

    QRectF plot;
    const Figure& figure;
    double em;
};

void draw_arrow(QPainter& painter, const QLineF& line, double width, double head, const QColor& color);

void paint_sequence(QPainter& painter, const QRectF& plot, const Figure& figure, const ChartStyle& style);

}  // namespace replab
