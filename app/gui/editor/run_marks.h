#pragma once

#include <QPainter>

#include "sim/run/frame.h"

namespace replab {

// When each machine in the picture last ran any of those statements, in the order of the frame's machines.
std::vector<Time> last_ran(const Frame& frame, std::span<const int> sites);
// A chip for each machine that has: S for the server, and a client's number. It is bright while that is
// recent.
void paint_run_marks(QPainter& painter, QPointF left, double size, const Frame& frame,
                     std::span<const int> sites);

}  // namespace replab
