#pragma once

#include <QPainter>

#include "app/look/colors.h"
#include "sim/lesson/staging.h"

namespace replab {

// The vector or rotator that a step is about, as the server has it.
struct VectorProbe {
    Vec3 sent{};
    ValueType type = ValueType::net_quantize;
    VectorFormat format = VectorFormat::ue5;
    bool is_property = false;

    [[nodiscard]] Vec3 received() const;
};

// The first that the step follows; or the lesson's first vector property; or a position as Multicast_Fire
// sends it.
VectorProbe vector_probe_of(const Frame& frame, const Staging& staging);

// The true value and the received one, at a scale that holds both, with a ruler.
void paint_magnifier(QPainter& painter, const QRectF& box, const VectorProbe& probe, const Colors& colors,
                     double unit);

}  // namespace replab
