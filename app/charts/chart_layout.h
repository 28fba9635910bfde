#pragma once

#include <QStringList>

#include "app/charts/chart_painter.h"

namespace replab {

// Where a chart's parts go on its page. The plot gets what its words leave.
struct ChartLayout {
    // In units of the text's size.
    static constexpr double title_scale = 1.55;
    static constexpr double title_leading = 1.95;
    static constexpr double footer_scale = 0.76;
    static constexpr double footer_leading = 1.15;

    ChartLayout(const QRectF& page, const Figure& figure, const ChartStyle& style);

    QRectF content;
    QRectF plot;
    QStringList title;  // wrapped
    QStringList footer;
    double heading_y = 0;  // of the row above the plot
};

// The words that it makes room for.

struct AxisTick {
    double value;
    QString text;
};

std::vector<AxisTick> ticks_of(const Axis& axis);
QString one_line(const std::string& text);
QString incidents_name(const Figure& figure);
// "97.0 % of 19,200 ran"
QString row_summary(const Figure& figure, int row);

}  // namespace replab
