#include <algorithm>
#include <bit>

#include "sim/game/game_server.h"

namespace replab {
namespace {

// Damage is a rate, shared out over the shots and casts, so that players live about as long whatever
// the settings. A fight that stopped for deaths would not load the network as the sliders say.
constexpr double weapon_damage_per_second = 8;
constexpr double area_damage_per_second = 2.5;
constexpr double most_damage_at_once = 25;

constexpr int max_rockets = 4096;
constexpr int bits_per_cue = 16;

}  // namespace

void GameServer::fire(const Tick& tick, ClientId shooter, Vec2 muzzle, Vec2 heading) {
    if (!pawns_[shooter].movement.alive()) return;
    const GameSettings& game = tick.scenario.game;
    ++tick.trace.counters(shooter).shots;
    const double ammo = value(tick.scenario, shooter, builtin::ammo).number;
    write_number(tick, shooter, builtin::ammo, ammo > 1 ? ammo - 1 : builtin::magazine);

    const Projectile shot = aimed(Arena{game.arena_size}, shooter, muzzle, heading);
    if (game.weapon == WeaponKind::rocket) {
        winding_up_.push_back({tick.now + game.windup, shot});
    } else {
        projectiles_.push_back(shot);
    }
    call(tick, {builtin::multicast_fire, shooter, {standing_at(shot.position + shot.heading * shot.range)}});
    trigger(tick, Trigger::fire, shooter);
}

void GameServer::launch_rockets(const Tick& tick) {
    while (!winding_up_.empty() && winding_up_.front().ready <= tick.now) {
        const Projectile ordered = winding_up_.pop_front().rocket;
        if (!has(ordered.shooter)) continue;
        Projectile rocket = aimed(Arena{tick.scenario.game.arena_size}, ordered.shooter,
                                  net.actors.actor(ordered.shooter).position, ordered.heading);
        rocket.rocket = unused_rocket_id(tick.scenario);
        if (rocket.rocket != no_actor) {
            net.actors.spawn(tick, rocket.rocket, rocket.position);
            projectiles_.push_back(rocket);
        } else if (tick.trace.log.has_room_for(tick.now, Topic::limit, nobody)) {
            tick.trace.log.write(
                tick.now, Topic::limit, nobody,
                "A rocket was not spawned: " + std::to_string(max_rockets) + " are in the air.");
        }
    }
}

// Like a channel index, an id is best reused only once every client has acked its close.
ActorId GameServer::unused_rocket_id(const Scenario& scenario) {
    const bool can_issue = rocket_ids_issued_ < max_rockets;
    if (!spent_rocket_ids_.empty() && (!can_issue || net.is_forgotten(spent_rocket_ids_.front()))) {
        return spent_rocket_ids_.pop_front();
    }
    return can_issue ? scenario.first_rocket() + rocket_ids_issued_++ : no_actor;
}

void GameServer::fly_projectiles(const Tick& tick) {
    if (projectiles_.empty()) return;
    for (const Impact& impact : fly(projectiles_, targets(true), tick.elapsed())) land(tick, impact);
    for (const Projectile& each : projectiles_) {
        if (each.rocket == no_actor) continue;
        publish_movement(tick, each.rocket, builtin::rocket_movement,
                         {each.position, each.heading * rocket_speed}, degrees_of(each.heading));
    }
}

void GameServer::land(const Tick& tick, const Impact& impact) {
    const Projectile& shot = impact.projectile;
    if (shot.rocket != no_actor) {
        net.destroy(tick, shot.rocket);
        spent_rocket_ids_.push_back(shot.rocket);
    }
    if (!has(shot.shooter)) return;
    const Value at{standing_at(shot.position)};
    if (impact.victim != nobody || shot.rocket != no_actor)
        call(tick, {builtin::multicast_impact, shot.shooter, at});
    if (impact.victim == nobody) return;

    const double rate = tick.scenario.game.fire_rate;
    hurt(tick, impact.victim, std::min(most_damage_at_once, weapon_damage_per_second / std::max(rate, 0.01)));
    ++tick.trace.counters(shot.shooter).hits;
    call(tick, {builtin::client_hit_confirm, shot.shooter, at});
    trigger(tick, Trigger::hit, impact.victim);
}

void GameServer::cast_area_ability(const Tick& tick, std::int64_t cast) {
    const GameSettings& game = tick.scenario.game;
    std::vector<Target> hit = targets(false);
    if (hit.empty()) return;
    const Target caster =
        hit[static_cast<std::size_t>(draw(tick.scenario.seed, Purpose::aoe, cast) * size_of(hit))];
    std::ranges::stable_sort(
        hit, {}, [&](const Target& each) { return distance_squared(each.position, caster.position); });
    hit.resize(std::min(size_of(hit), game.aoe_targets));

    ++tick.trace.counters(caster.player).aoe_casts;
    const double radius = distance(hit.back().position, caster.position) + 2 * pawn_radius;
    call(tick, {builtin::multicast_cast_aoe,
                caster.player,
                {.vector = standing_at(caster.position), .number = radius}});

    const bool ability_scope = game.cue_scope >= CueScope::ability;
    if (ability_scope) cues_.start_context();
    for (const Target& target : hit) apply_area_effects(tick, target.player);
    if (ability_scope && game.cue_scope != CueScope::missing_end) cues_.end_context(tick);
    if (game.cue_scope == CueScope::extra_end) cues_.end_context(tick);
    send_cues(tick);
    trigger(tick, Trigger::aoe, caster.player);
}

void GameServer::apply_area_effects(const Tick& tick, ClientId target) {
    const GameSettings& game = tick.scenario.game;
    hurt(tick, target, std::min(most_damage_at_once, area_damage_per_second * seconds(game.aoe_interval)));
    if (game.cue_scope != CueScope::none) cues_.start_context();
    for (int effect = 0; effect < game.aoe_effects; ++effect)
        cues_.execute(tick, target, CueMask{1} << effect);
    if (game.cue_scope != CueScope::none) cues_.end_context(tick);
}

void GameServer::send_cues(const Tick& tick) {
    for (const auto [target, cues] : cues_.take_calls()) {
        if (!has(target)) continue;
        net.actors.force_net_update(target);
        call(tick, {builtin::multicast_cue,
                    target,
                    {.vector = standing_at(net.actors.actor(target).position), .tag = cues},
                    bits_per_cue * std::popcount(cues)});
    }
}

// Deaths are settled later in the frame.
void GameServer::hurt(const Tick& tick, ClientId victim, double damage) {
    const double health = value(tick.scenario, victim, builtin::health).number;
    write_number(tick, victim, builtin::health, std::max(0.0, health - damage));
}

std::vector<Target> GameServer::targets(bool living_only) const {
    std::vector<Target> found;
    for (ClientId player = 0; player < size_of(pawns_); ++player) {
        const MoveAuthority& movement = pawns_[player].movement;
        if (has(player) && (movement.alive() || !living_only))
            found.push_back({player, movement.state().position});
    }
    return found;
}

}  // namespace replab
