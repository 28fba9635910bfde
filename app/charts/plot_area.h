#pragma once

#include <QRectF>

#include "sim/figures/figure.h"

namespace replab {

// From a figure's values to the page.
struct PlotArea {
    QRectF box;
    const Figure& figure;

    [[nodiscard]] double x_of(double value) const {
        return box.left() + box.width() * (value - figure.x.min) / (figure.x.max - figure.x.min);
    }
    [[nodiscard]] double y_of(double value) const {
        return box.bottom() - box.height() * (value - figure.y.min) / (figure.y.max - figure.y.min);
    }
    [[nodiscard]] QPointF point_of(Vec2 at) const { return {x_of(at.x), y_of(at.y)}; }
};

}  // namespace replab
