#include "app/gui/stage/scene/canvas.h"

#include <algorithm>

#include "app/look/glyphs.h"

namespace replab {
namespace {

// In centimetres. A great crowd is made smaller, or it would cover the floor.
double prop_radius(const Scenario& scenario, int crowd) {
    constexpr double usual = 150;
    return crowd > 100 ? std::min(usual, scenario.game.arena_size / (4 * std::sqrt(crowd))) : usual;
}

}  // namespace

QColor paint::of_player(ClientId player) {
    static constexpr std::array<QRgb, 8> colors{0x56B4E9, 0xF0C43C, 0xB48CF2, 0x86CF62,
                                                0xF08AB4, 0x54D6CC, 0xF2955A, 0xC7D0DD};
    return colors.at(player % colors.size());
}

double Canvas::pawn_size() const {
    constexpr double half_shoulders = 42;
    const double room = std::min(lens.view.width(), lens.view.height());
    // A client still has the pawns of players who have just been taken out.
    const int crowd = std::max(scenario().game.players, size_of(machine.pawns));
    const double readable = room / std::clamp(5.2 * std::sqrt(crowd) + 9, 18.0, 62.0);
    const double to_scale = std::max(half_shoulders * lens.scale, std::min(readable, 170 * lens.scale));
    return std::round(std::clamp(to_scale, room / 70 + 1, room / 5 + 1));
}

double Canvas::prop_size() const {
    const double room = std::min(lens.view.width(), lens.view.height());
    int in_scene = staging.scene ? 0 : builtin::class_count;
    for (ClassId type = builtin::class_count; type < size_of(scenario().actors); ++type) {
        if (!staging.scene || std::ranges::count(*staging.scene, type) > 0)
            in_scene += scenario().actors[type].count;
    }
    const double least = room / std::clamp(3.5 * std::sqrt(in_scene), 13.0, 110.0);
    return std::round(std::clamp(prop_radius(scenario(), in_scene) * lens.scale, least + 1,
                                 std::max(least, room / (in_scene > 12 ? 24 : 4.8)) + 1));
}

double Canvas::prop_size(ClassId type) const {
    const int count = scenario().actors[type].count;
    const double room = std::min(lens.view.width(), lens.view.height());
    if (count > 400)
        return std::max(std::round(std::min(prop_radius(scenario(), count) * lens.scale, room / 24)),
                        std::ceil(room / 170));
    return count > 1 ? std::max(prop_size(), std::round(room / std::max(24.0, 4.5 * std::sqrt(count))))
                     : prop_size();
}

bool Canvas::is_in_scene(const ActorView& actor) const {
    return !is_pawn(actor.actor) && staging.shows(scenario(), actor.type);
}

bool Canvas::is_one_of_a_crowd(const ActorView& actor) const {
    return scenario().actors[actor.type].count > 4;
}

std::optional<QPointF> Canvas::place_of(ActorId actor) const {
    if (const PawnView* const pawn = machine.pawn(actor)) return screen(pawn->position);
    const ActorView* const shown = machine.actor(actor);
    if (shown == nullptr || !is_in_scene(*shown) || frame.declaration_of(actor).look.kind == Look::none)
        return {};
    return screen(shown->position);
}

void Canvas::glow(QPointF centre, double radius, const QColor& color, double opacity) const {
    const double size = 2 * std::ceil(std::min(radius, 400.0) / 2);
    painter.setOpacity(std::clamp(opacity, 0.0, 1.0));
    sprites.stamp(painter, glow_sprite, static_cast<int>(color.rgb()), centre, size, [&](QPainter& sprite) {
        QRadialGradient light{{}, size};
        light.setStops({{0, faded(color, 0.85)}, {0.45, faded(color, 0.35)}, {1, faded(color, 0)}});
        sprite.fillRect(QRectF{-size, -size, 2 * size, 2 * size}, light);
    });
    painter.setOpacity(1);
}

void fill_with(QPainter& painter, const QColor& color, double outline) {
    painter.setPen(outline > 0 ? QPen{paint::ink, outline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin}
                               : QPen{Qt::NoPen});
    painter.setBrush(color);
}

void draw_star(QPainter& painter, int points, double inner, double outer, double turn) {
    QPolygonF star;
    for (int corner = 0; corner < 2 * points; ++corner)
        star << qt_point(heading_of(turn + 180.0 * corner / points)) * (corner % 2 == 0 ? outer : inner);
    painter.drawPolygon(star);
}

double scatter(std::int64_t first, std::int64_t second) {
    return draw(0, Purpose::home, first, second);
}

}  // namespace replab
