#pragma once

#include <QStringList>

#include "app/charts/chart_painter.h"

namespace replab {

// Where a chart's parts go on its page. The plot gets what its words leave.
struct ChartLayout {
    // Wrapped, and made smaller where it would crowd the plot out.
    struct Caption {
        QStringList lines{};
        double scale = 1;    // in units of the text's size
        double leading = 0;  // in pixels

        [[nodiscard]] double height() const { return leading * static_cast<double>(lines.size()); }
    };

    ChartLayout(const QRectF& page, const Figure& figure, const ChartStyle& style);

    QRectF content;
    QRectF plot;
    Caption title;
    Caption footer;
    double heading_y = 0;  // of the row above the plot
    bool has_heading = false;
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
