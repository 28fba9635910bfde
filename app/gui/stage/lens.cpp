#include "app/gui/stage/lens.h"

#include "app/look/glyphs.h"

namespace replab {
namespace {

constexpr double border_share = 0.03;

}  // namespace

Lens::Lens(QSizeF size, double arena_size, const Camera& camera)
    : view({}, size),
      centre(camera.centre),
      scale(camera.zoom * std::min(size.width(), size.height()) / (arena_size * (1 + 2 * border_share))) {}

QPointF Lens::screen(Vec2 position) const {
    return view.center() + qt_point(position - centre) * scale;
}

Vec2 Lens::ground(QPointF point) const {
    const QPointF offset = (point - view.center()) / scale;
    return centre + Vec2{offset.x(), offset.y()};
}

}  // namespace replab
