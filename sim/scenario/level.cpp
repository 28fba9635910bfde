#include "sim/scenario/level.h"

#include <fmt/core.h>

#include <cmath>

#include "sim/base/random.h"
#include "sim/base/text.h"

namespace replab {

Vec2 point_in_circle(double first, double second) {
    return heading_of(360 * first) * std::sqrt(second);
}

Vec2 home_of(const Scenario& scenario, ClassId type, int instance) {
    constexpr double clear_of_the_walls = 0.94;
    const ActorDecl& actor = scenario.actors[type];
    const Vec3 location = actor.location ? scenario.properties[*actor.location].initial.vector : Vec3{};
    const Vec2 centre = location != Vec3{} ? location.flat() : actor.position;
    if (actor.count <= 1) return centre;

    const double first = draw(scenario.seed, Purpose::population, type, instance, 0);
    const double second = draw(scenario.seed, Purpose::population, type, instance, 1);
    if (actor.spread > 0) return centre + point_in_circle(first, second) * actor.spread;
    return Vec2{first - 0.5, second - 0.5} * (clear_of_the_walls * scenario.game.arena_size);
}

Encoded initial_value(const Scenario& scenario, PropertyAddress address) {
    const PropertyDecl& declaration = scenario.properties[address.property];
    if (declaration.initial_payload) return {declaration.initial, declaration.initial_payload->bits};
    Value value = declaration.initial;
    if (scenario.actors[declaration.actor].location == address.property) {
        const Vec2 home = home_of(scenario, declaration.actor, address.instance);
        value.vector = {home.x, home.y, value.vector.z};
    }
    return encode(declaration.type, value, scenario.engine.vector_format);
}

std::optional<Diagnostic> level_over_limit(const Scenario& scenario) {
    std::int64_t actors = 0;
    std::int64_t properties = 0;
    for (const ActorDecl& actor : std::span{scenario.actors}.subspan(builtin::class_count)) {
        actors += actor.count;
        properties += std::int64_t{actor.count} * size_of(actor.properties);
    }
    if (actors > max_actors) {
        return Diagnostic{fmt::format("there are {} actors in all, and the limit is {}; lower a 'count'",
                                      count_text(actors), count_text(max_actors))};
    }
    if (to_setting(properties * (scenario.game.players + 1)) <= max_property_copies) return std::nullopt;
    return Diagnostic{fmt::format(
        "the actors hold {} properties on each of {} machines, and the limit is {} in all; "
        "lower a 'count' or the players",
        count_text(properties), scenario.game.players + 1, short_number_text(max_property_copies))};
}

}  // namespace replab
