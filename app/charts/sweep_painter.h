#pragma once

#include <QPainter>
#include <optional>

#include "app/charts/chart_painter.h"
#include "app/charts/plot_area.h"

namespace replab {

// A sweep's points, bars or tiles.
void paint_cells(QPainter& painter, const PlotArea& plot, const ChartStyle& style);

// The run that a click there means, if it means one.
std::optional<int> run_at(const PlotArea& plot, QPointF point, double reach);

}  // namespace replab
