#pragma once

#include <QRectF>

#include "sim/base/vector.h"

namespace replab {

// Shared by the three arenas, so that they always show the same ground.
struct Camera {
    double zoom = 1;
    Vec2 centre{};

    friend bool operator==(const Camera&, const Camera&) = default;
};

// From the arena's centimetres to an item's pixels, and back.
struct Lens {
    Lens(QSizeF size, double arena_size, const Camera& camera);

    [[nodiscard]] QPointF screen(Vec2 position) const;
    [[nodiscard]] Vec2 ground(QPointF point) const;

    friend bool operator==(const Lens&, const Lens&) = default;

    QRectF view;
    Vec2 centre;
    double scale;
};

}  // namespace replab
