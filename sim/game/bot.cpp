#include "sim/game/bot.h"

#include <algorithm>

namespace replab {
namespace {

constexpr Time leg_length = 1750ms;
constexpr Time between_thoughts = 250ms;
constexpr Time sprint_cycle = 4s;
constexpr Time sprint_length = 1200ms;

constexpr double aim_turns_per_second = 12;
constexpr double arrival_radius = 250;
constexpr double look_ahead = 350;
constexpr int most_that_patrol = 3;

Time shifted(Time time, Time period, double phase) {
    return time + from_seconds(seconds(period) * phase);
}

// From -1 to 1. Steps of the plastic ratio spread any number of homes evenly, so the fight does not knot in
// the middle.
double home_coordinate(const Scenario& scenario, ClientId bot, int axis) {
    const double place =
        draw(scenario.seed, Purpose::home, axis) + bot * (axis == 0 ? 0.7548776662 : 0.5698402910);
    return 2 * (place - std::floor(place)) - 1;
}

// In a square from -1 to 1. A few players each patrol a side, so that their shots have far to go.
Vec2 spot_of(const Scenario& scenario, ClientId bot, Time time) {
    const int players = scenario.game.players;
    const Vec2 outward = heading_of(180 + 360.0 * bot / players);
    if (!scenario.game.bots_move) return outward * 0.7;
    const auto leg = shifted(time, leg_length, phase_of(scenario, bot)) / leg_length;
    if (players <= most_that_patrol) {
        const double along =
            (leg % 2 == 0 ? 1 : -1) * (0.45 + 0.3 * draw(scenario.seed, Purpose::waypoint, bot, leg));
        return outward * 0.78 + Vec2{-outward.y, outward.x} * along;
    }
    const double roam = std::clamp(1.1 / std::sqrt(players), 0.28, 1.0);
    const auto coordinate = [&](int axis) {
        return (1 - roam) * home_coordinate(scenario, bot, axis) +
               roam * draw_signed(scenario.seed, Purpose::waypoint, bot, leg, axis);
    };
    return Vec2{coordinate(0), coordinate(1)} * (1.17 - 0.3 * roam);
}

// Straight at the waypoint if the way is clear, round it once there, and otherwise the least turn that
// clears.
Vec2 steer(const Arena& arena, Vec2 position, Vec2 waypoint) {
    const Vec2 direct = unit(waypoint - position);
    const Vec2 wanted = distance(position, waypoint) > arrival_radius ? direct : Vec2{-direct.y, direct.x};
    for (const double degrees : {0, 40, -40, 80, -80, 130, -130}) {
        const Vec2 heading = rotated(wanted, degrees);
        if (arena.reach(position, heading, pawn_radius * 0.9) > look_ahead) return heading;
    }
    return wanted;
}

// The nearest enemy in sight, or failing that the nearest.
ActorId choose_target(const Arena& arena, Vec2 position, std::span<const Bot::Enemy> enemies) {
    constexpr double hidden_penalty = 1e20;
    ActorId target = no_actor;
    double best = 2 * hidden_penalty;
    for (const Bot::Enemy& enemy : enemies) {
        double score = distance_squared(position, enemy.position);
        if (score < best && !arena.in_sight(position, enemy.position)) score += hidden_penalty;
        if (score < best) {
            best = score;
            target = enemy.pawn;
        }
    }
    return target;
}

}  // namespace

double phase_of(const Scenario& scenario, ClientId bot) {
    return draw(scenario.seed, Purpose::bot_phase, bot);
}

Intent intent_of(const Scenario& scenario, ClientId bot, Time time) {
    const Arena arena{scenario.game};
    const double phase = phase_of(scenario, bot);
    const bool sprints = scenario.game.bots_move && scenario.game.sprint != Sprint::off;
    return {.waypoint = arena.free_spot(spot_of(scenario, bot, time) * arena.half_size()),
            .sprint =
                sprints && shifted(time, sprint_cycle, phase) % sprint_cycle >= sprint_cycle - sprint_length,
            .aim_error_degrees = scenario.game.aim_error *
                                 draw_signed(scenario.seed, Purpose::aim, bot, time / between_thoughts)};
}

void Bot::think(const Tick& tick, Vec2 position, std::span<const Enemy> enemies) {
    const Arena arena{tick.scenario.game};
    const Time into_thought =
        shifted(tick.now, between_thoughts, phase_of(tick.scenario, client_)) % between_thoughts;
    next_thought_ = tick.now - into_thought + between_thoughts;
    intent_ = intent_of(tick.scenario, client_, tick.now);
    aim_error_ = heading_of(intent_.aim_error_degrees);
    heading_ = tick.scenario.game.bots_move ? steer(arena, position, intent_.waypoint) : Vec2{};
    if (destination_) {
        const bool arrived = distance(position, *destination_) <= arrival_radius;
        heading_ = arrived ? Vec2{} : steer(arena, position, *destination_);
    }
    target_ = choose_target(arena, position, enemies);
}

Controls Bot::act(const Tick& tick, Vec2 position, std::optional<Vec2> target_position) {
    const Vec2 wanted = turned(unit(target_position.value_or(Vec2{}) - position), aim_error_);
    aim_ = aim_ + (wanted - aim_) * std::min(1.0, aim_turns_per_second * seconds(tick.elapsed()));
    return {.move = heading_,
            .aim_at = position + aim_,
            .fire = tick.scenario.clients[client_].fires,
            .sprint = intent_.sprint};
}

Controls Bot::snipe(const Tick& tick, Vec2 position, std::optional<Vec2> target_position) {
    if (target_position) aim_ = turned(unit(*target_position - position), aim_error_);
    Controls controls = act(tick, position, target_position);
    controls.fire =
        controls.fire && target_position && Arena{tick.scenario.game}.in_sight(position, *target_position);
    return controls;
}

}  // namespace replab
