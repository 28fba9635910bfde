#include "app/gui/stage/scene/cull_rings.h"

#include <algorithm>

#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {

QString CullRing::label() const {
    return QObject::tr("%1: cull distance %2").arg(classes.join(", "), length_text(distance));
}

std::optional<QPointF> CullRing::label_point(const Canvas& canvas) const {
    for (int degrees = -90; degrees < 270; degrees += 15) {
        const QPointF point = centre + qt_point(heading_of(degrees)) * distance * canvas.lens.scale;
        if (canvas.sees(point, -30 * canvas.unit)) return point;
    }
    return std::nullopt;
}

std::vector<CullRing> cull_rings(const Canvas& canvas) {
    constexpr int most_rings = 4;
    constexpr double widest_radius = 5000;  // in pixels; a longer dashed line is slow to draw
    const Scenario& scenario = canvas.scenario();
    std::vector<CullRing> rings;
    const auto add = [&](const ActorDecl& declaration, ActorId middle) {
        const double distance = declaration.cull_distance;
        if (declaration.always_relevant || declaration.only_for_owner ||
            distance >= scenario.game.arena_size || distance * canvas.lens.scale > widest_radius)
            return;
        const std::optional<QPointF> centre = canvas.place_of(middle);
        if (!centre) return;
        const auto same = std::ranges::find_if(
            rings, [&](const CullRing& ring) { return ring.centre == *centre && ring.distance == distance; });
        const QString name = qt_text(declaration.name);
        if (same == rings.end() && size_of(rings) < most_rings) {
            rings.push_back({*centre, distance, {name}});
        } else if (same != rings.end() && !same->classes.contains(name)) {
            same->classes << name;
        }
    };
    add(scenario.actors[builtin::character], canvas.player());
    ClassId last_crowd = builtin::character;
    for (const ActorView& actor : canvas.machine.actors) {
        if (!canvas.is_in_scene(actor)) continue;
        if (!canvas.is_one_of_a_crowd(actor)) {
            add(scenario.actors[actor.type], actor.actor);
        } else if (std::exchange(last_crowd, actor.type) != actor.type) {
            add(scenario.actors[actor.type], canvas.player());
        }
    }
    return rings;
}

}  // namespace replab
