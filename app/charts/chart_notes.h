#pragma once

#include "app/charts/chart_layout.h"
#include "app/charts/plot_area.h"

namespace replab {

// A chart's words: captions, ticks, names on the lines, the limit and the markers.
class ChartNotes {
public:
    ChartNotes(QPainter& painter, const ChartLayout& layout, const Figure& figure, const ChartStyle& style);

    void draw_grid();  // under the data
    void draw();

private:
    void use_font(double scale, QFont::Weight weight = QFont::Normal);
    [[nodiscard]] QString heading() const;
    [[nodiscard]] double width_of(const QString& text) const;
    [[nodiscard]] double x_of(double value) const { return PlotArea{plot_, figure_}.x_of(value); }
    [[nodiscard]] double y_of(double value) const { return PlotArea{plot_, figure_}.y_of(value); }

    void draw_captions();
    void draw_x_ticks();
    void draw_y_ticks();
    void draw_lane_names();
    void draw_limit();
    void draw_kicks();
    void draw_markers();
    void draw_incidents();
    void draw_line_names();
    void draw_bar_notes();

    QPainter& painter_;
    const ChartLayout& layout_;
    const Figure& figure_;
    const Colors& colors_;
    ChartWords words_;
    double em_;
    QRectF content_;
    QRectF plot_;
};

}  // namespace replab
