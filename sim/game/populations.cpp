#include "sim/game/populations.h"

#include <algorithm>
#include <cmath>

#include "sim/base/random.h"
#include "sim/game/game_server.h"
#include "sim/scenario/level.h"

namespace replab {
namespace {

constexpr Time roaming_leg = 3s;
constexpr double roaming_radius = 800;

// From its home. It walks from one drawn spot to the next, so its path depends on the seed and the time
// alone.
MoveState roamer_at(const Scenario& scenario, ClassId type, int instance, Time time) {
    const auto drawn = [&](auto... key) {
        return draw(scenario.seed, Purpose::roaming, type, instance, key...);
    };
    const Time shifted = time + from_seconds(seconds(roaming_leg) * drawn());
    const auto leg = shifted / roaming_leg;
    const Vec2 from = point_in_circle(drawn(leg, 0), drawn(leg, 1)) * roaming_radius;
    const Vec2 to = point_in_circle(drawn(leg + 1, 0), drawn(leg + 1, 1)) * roaming_radius;
    const Vec2 velocity = (to - from) * (1 / seconds(roaming_leg));
    return {from + velocity * seconds(shifted % roaming_leg), velocity};
}

void roam(const Tick& tick, GameServer& server, const Arena& arena, ActorId actor, PropertyId movement) {
    MoveState state =
        roamer_at(tick.scenario, tick.actors[actor].type, tick.actors[actor].instance, tick.now);
    const Vec2 home = home_of(tick.scenario, tick.actors[actor].type, tick.actors[actor].instance);
    const bool lives_inside = std::max(std::abs(home.x), std::abs(home.y)) <= arena.half_size();
    state.position = lives_inside ? arena.free_spot(home + state.position) : home + state.position;
    server.publish_movement(tick, actor, movement, state, degrees_of(state.velocity));
}

void fit_population(const Tick& tick, GameServer& server, ClassId type) {
    const ActorDecl& declaration = tick.scenario.actors[type];
    ActorTable& actors = server.net.actors;
    while (size_of(tick.actors.ids_of(type)) < declaration.count) actors.issue_id(type);

    for (const ActorId actor : tick.actors.ids_of(type)) {
        const int instance = tick.actors[actor].instance;
        if (instance >= declaration.count) {
            if (actors.exists(actor)) server.net.destroy(tick, actor);
        } else if (!actors.exists(actor)) {
            actors.spawn(tick, actor, home_of(tick.scenario, type, instance));
            if (declaration.movement)
                roam(tick, server, Arena{tick.scenario.game}, actor, *declaration.movement);
        } else if (!declaration.movement && !declaration.location) {
            actors.move(actor, home_of(tick.scenario, type, instance));
        }
    }
}

}  // namespace

void fit_populations(const Tick& tick, GameServer& server) {
    for (ClassId type = builtin::class_count; type < size_of(tick.scenario.actors); ++type) {
        if (!tick.scenario.actors[type].parts) fit_population(tick, server, type);
    }
}

void move_roamers(const Tick& tick, GameServer& server) {
    const Arena arena{tick.scenario.game};
    for (ClassId type = builtin::class_count; type < size_of(tick.scenario.actors); ++type) {
        const std::optional<PropertyId>& movement = tick.scenario.actors[type].movement;
        if (!movement || !tick.scenario.actors[type].roams) continue;
        for (const ActorId actor : tick.actors.ids_of(type)) {
            if (server.has(actor)) roam(tick, server, arena, actor, *movement);
        }
    }
}

}  // namespace replab
