#include "app/charts/chart_painter.h"

#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QPainterPath>
#include <QValueAxis>

#include "app/charts/chart_notes.h"
#include "app/charts/sequence_labels.h"
#include "app/charts/sweep_painter.h"

// Qt Charts draws the data. It reads titles and legends as HTML, so all words are drawn by
// ChartNotes instead, where a lesson's text stays text.
namespace replab {
namespace {

void add_axis(QChart& chart, const Axis& range, Qt::Alignment side) {
    auto* axis = new QValueAxis;
    axis->setRange(range.min, range.max);
    axis->setVisible(false);
    chart.addAxis(axis, side);
}

void attach(QChart& chart, QAbstractSeries* series) {
    chart.addSeries(series);
    for (QAbstractAxis* axis : chart.axes()) series->attachAxis(axis);
}

// A summary of many clients is drawn coarser, so that it reads as a level rather than as noise.
int columns_for(const Figure::Line& line, double plot_width, double pen_width) {
    return static_cast<int>(plot_width /
                            (pen_width * (line.thinning == Figure::Thinning::extremes ? 2 : 4.5)));
}

void paint_spread(QPainter& painter, const PlotArea& plot, const Figure::Spread& spread,
                  const ChartStyle& style) {
    const auto edges = [&](const std::vector<std::optional<double>>& values) {
        const Figure::Line edge{.name = "", .values = values, .thinning = Figure::Thinning::mean};
        return strokes_of(plot.figure, edge, columns_for(edge, plot.box.width(), 0.125 * style.text_size));
    };
    const std::vector<std::vector<Vec2>> lows = edges(spread.low);
    const std::vector<std::vector<Vec2>> highs = edges(spread.high);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(style.colors.accent, 0.22));
    for (std::size_t stretch = 0; stretch < lows.size(); ++stretch) {
        QPolygonF outline;
        for (const Vec2 point : lows[stretch]) outline.append(plot.point_of(point));
        for (const Vec2 point : highs[stretch]) outline.insert(size_of(lows[stretch]), plot.point_of(point));
        painter.drawPolygon(outline);
    }
    painter.setBrush(Qt::NoBrush);
}

void add_lines(QChart& chart, const Figure& figure, const ChartStyle& style, double plot_width) {
    add_axis(chart, figure.x, Qt::AlignBottom);
    add_axis(chart, figure.y, Qt::AlignLeft);
    for (const Figure::Line& line : figure.lines) {
        const double width = style.text_size * (line.ink == Ink::quiet ? 0.075 : 0.125);
        QPen pen{style.colors.mark_of(line.ink), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
        if (line.dashed) pen.setDashPattern({3, 3});
        for (const std::vector<Vec2>& stroke :
             strokes_of(figure, line, columns_for(line, plot_width, width))) {
            QList<QPointF> points;
            for (const Vec2 point : stroke) points.append({point.x, point.y});
            auto* series = new QLineSeries;
            series->setPen(pen);
            series->replace(points);
            attach(chart, series);
        }
    }
}

void add_bars(QChart& chart, const Figure& figure, const ChartStyle& style) {
    const int rows = size_of(figure.categories);
    add_axis(chart, figure.x, Qt::AlignBottom);
    add_axis(chart, {.min = -0.5, .max = std::max(rows, 1) - 0.5}, Qt::AlignLeft);
    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(rows > 2 ? 0.62 : 0.4);
    for (const Figure::Stack& stack : figure.stacks) {
        auto* set = new QBarSet{QString{}};
        set->setBrush(style.colors.mark_of(stack.ink));
        set->setPen(QPen{Qt::NoPen});
        for (int row = rows - 1; row >= 0; --row)
            set->append(100 * stack.counts[row] / std::max(1.0, figure.total_of(row)));
        series->append(set);
    }
    attach(chart, series);
}

void paint_data(QPainter& painter, const QRectF& page, const QRectF& plot, const Figure& figure,
                const ChartStyle& style) {
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->setBackgroundVisible(false);
    chart->legend()->hide();
    if (figure.stacks.empty()) {
        add_lines(*chart, figure, style, plot.width());
    } else {
        add_bars(*chart, figure, style);
    }
    chart->setGeometry(page);
    chart->setPlotArea(plot);
    chart->layout()->activate();
    scene.render(&painter, page, page);
}

}  // namespace

QRectF paint_chart(QPainter& painter, QSizeF size, const Figure& figure, const ChartStyle& style) {
    const QRectF page{{}, size};
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setBrush(Qt::NoBrush);
    if (style.filled) painter.fillRect(page, style.colors.panel);
    const ChartLayout layout{page, figure, style};
    if (!layout.plot.isValid()) return {};
    ChartNotes notes{painter, layout, figure, style};
    notes.draw_grid();

    const PlotArea plot{layout.plot, figure};
    if (figure.spread) paint_spread(painter, plot, *figure.spread, style);
    if (figure.kind() == Figure::Kind::sequence) paint_sequence(painter, plot.box, figure, style);
    if (figure.kind() <= Figure::Kind::stacks) paint_data(painter, page, plot.box, figure, style);
    if (!figure.cells.empty()) paint_cells(painter, plot, style);
    notes.draw();
    if (figure.kind() == Figure::Kind::sequence && layout.has_heading)
        draw_sequence_key(painter, layout, figure, style);
    return layout.plot;
}

}  // namespace replab
