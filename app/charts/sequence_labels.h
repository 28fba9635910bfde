#pragma once

#include "app/charts/chart_layout.h"
#include "app/charts/sequence_painter.h"

// The words on a sequence chart.
namespace replab {

struct SequenceLabel {
    QRectF box;
    QString text;
    Ink ink;
};
using SequenceLabels = std::vector<SequenceLabel>;

// Each goes beside its arrow where it touches no arrow, or else outside the lanes, at the arrow's client.
// One that has no room in either place is left out.
SequenceLabels place_sequence_labels(const QFont& font, const SequenceLanes& lanes);

// What each colour and mark on it means, in the row above the plot.
void draw_sequence_key(QPainter& painter, const ChartLayout& layout, const Figure& figure,
                       const ChartStyle& style);

}  // namespace replab
