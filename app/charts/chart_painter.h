#pragma once

#include <QPainter>

#include "app/look/colors.h"
#include "sim/figures/figure.h"

namespace replab {

enum class ChartWords : std::uint8_t { none, labels, captions };  // captions add the title and the footer

struct ChartStyle {
    Colors colors{};
    double text_size = 13;  // in pixels; every other size follows from it
    bool filled = true;     // false leaves the background transparent
    ChartWords words = ChartWords::captions;
};

// Draws a figure, laid out for `size`, on the screen or in a file alike. Gives the plot's area.
QRectF paint_chart(QPainter& painter, QSizeF size, const Figure& figure, const ChartStyle& style);

}  // namespace replab
