#pragma once

#include <QRectF>

#include "sim/lesson/staging.h"

namespace replab {

// From the arena's centimetres to a view's pixels, and back.
struct Lens {
    QRectF view;
    Vec2 centre;
    double scale = 1;

    [[nodiscard]] QPointF screen(Vec2 position) const {
        return view.center() + QPointF{position.x - centre.x, position.y - centre.y} * scale;
    }
    [[nodiscard]] Vec2 ground(QPointF point) const {
        const QPointF offset = (point - view.center()) / scale;
        return centre + Vec2{offset.x(), offset.y()};
    }
};

// One view's camera: what it follows, and what the learner has done to it.
struct Camera {
    static constexpr double least_zoom = 0.25;
    static constexpr double most_zoom = 40;

    CameraPlan plan{};
    double zoom = 1;
    Vec2 pan{};

    // Linked cameras find their subjects where the server has them, so that all views show the same ground.
    [[nodiscard]] Lens lens(QSizeF size, const Frame& frame, const MachineView& machine, bool linked) const;

    friend bool operator==(const Camera&, const Camera&) = default;
};

CameraPlan over_own_player();

// "step", "arena" or "player", then perhaps a zoom and a shift in centimetres: "arena:2:300,-150".
Result<Camera> parse_camera(std::string_view text, const CameraPlan& of_the_step);
std::string camera_text(const Camera& camera, const CameraPlan& of_the_step);

}  // namespace replab
