#pragma once

#include <QPainter>

#include "app/charts/chart_painter.h"

namespace replab {

double height_of_lane(const QRectF& plot, int lane);

// A figure's lanes, and the arrows between them.
void paint_sequence(QPainter& painter, const QRectF& plot, const Figure& figure, const ChartStyle& style);

}  // namespace replab
