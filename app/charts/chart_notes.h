#pragma once

#include <QStringList>

#include "app/charts/chart_painter.h"

namespace replab {

// A chart's layout and its words: captions, ticks, names on the lines, the limit and the markers.
class ChartNotes {
public:
    ChartNotes(QPainter& painter, const QRectF& page, const Figure& figure, const ChartStyle& style);

    [[nodiscard]] const QRectF& plot() const { return plot_; }
    void draw_grid();  // under the data
    void draw();

private:
    void use_font(double scale, QFont::Weight weight = QFont::Normal);
    [[nodiscard]] double width_of(const QString& text) const;
    [[nodiscard]] QStringList wrapped_footer() const;
    [[nodiscard]] QString row_summary(int row) const;
    [[nodiscard]] double x_of(double value) const;
    [[nodiscard]] double y_of(double value) const;

    void draw_captions();
    void draw_x_ticks();
    void draw_y_ticks();
    void draw_lane_names();
    void draw_limit();
    void draw_kicks();
    void draw_markers();
    void draw_line_names();
    void draw_bar_notes();

    QPainter& painter_;
    const Figure& figure_;
    const Colors& colors_;
    ChartWords words_;
    double em_;
    QRectF content_;
    QRectF plot_;
    QStringList footer_;
};

}  // namespace replab
