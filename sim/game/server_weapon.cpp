#include "sim/game/server_weapon.h"

#include <algorithm>
#include <string>

#include "sim/game/game_server.h"

namespace replab {
namespace {

// Damage is a rate, shared out over the shots, so that players live about as long whatever
// the settings. A fight that stopped for deaths would not load the network as the sliders say.
constexpr double weapon_damage_per_second = 8;
constexpr double railgun_factor = 4;
constexpr double most_damage_at_once = 25;

constexpr int max_rockets = 4096;

}  // namespace

bool ServerWeapon::muzzle_fits(const Scenario& scenario, const GameServer& server, ClientId shooter,
                               const Value& shot) {
    return distance(shot.vector.flat(), server.net.actors.position_of(shooter)) <=
           scenario.game.muzzle_tolerance;
}

void ServerWeapon::fire(const Tick& tick, GameServer& server, ClientId shooter, const Value& shot) {
    if (!server.pawns.movement_of(shooter).alive()) return;
    const GameSettings& game = tick.scenario.game;
    Counters& counters = tick.trace.counters(shooter);
    const bool ignored =
        game.muzzle_check == MuzzleCheck::ignore_shot && !muzzle_fits(tick.scenario, server, shooter, shot);
    if (shot.tag != 0 || ignored) {
        server.show(tick,
                    {tick.now, ignored ? Effect::Kind::ignored_shot : Effect::Kind::forgery, shooter,
                     static_cast<int>(shot.tag), server.net.actors.position_of(shooter), shot.vector.flat()});
    }
    ++(ignored ? counters.ignored_shots : counters.shots);
    if (ignored) return;
    if (shot.tag != 0) ++counters.forged_shots;
    const double ammo = server.value(shooter, builtin::ammo).number;
    server.write_number(tick, shooter, builtin::ammo, ammo > 1 ? ammo - 1 : builtin::magazine);

    Projectile projectile = aimed(Arena{game}, shooter, shot.vector.flat(), shot.second);
    projectile.is_railgun = (shot.tag & builtin::invalid_arguments) != 0;
    projectile.shot = static_cast<ShotId>(shot.number);
    if (game.weapon == WeaponKind::rocket) {
        winding_up_.push_back({tick.now + game.windup, projectile});
        if (game.prediction == RocketPrediction::duplicate)
            server.call(tick, {builtin::client_confirm_fire, shooter, {.number = shot.number}});
    } else {
        projectiles_.push_back(projectile);
    }

    if (game.flash == MuzzleFlash::counter) {
        server.write_number(tick, shooter, builtin::burst_counter,
                            server.value(shooter, builtin::burst_counter).number + 1);
        show_muzzle_flash(tick, server, shooter);
    } else {
        server.call(tick, {builtin::multicast_fire,
                           shooter,
                           {standing_at(projectile.position + projectile.heading * projectile.range)}});
    }
    server.trigger(tick, Trigger::fire, {shooter});
}

void ServerWeapon::show_muzzle_flash(const Tick& tick, GameServer& server, ClientId shooter) {
    if (server.host) ++tick.trace.counters(host_player).flashes;
    server.show_on(tick, Effect::Kind::shot, shooter);
}

void ServerWeapon::launch_rockets(const Tick& tick, GameServer& server) {
    while (!winding_up_.empty() && winding_up_.front().ready <= tick.now) {
        const Projectile ordered = winding_up_.pop_front().rocket;
        if (!server.has(ordered.shooter)) continue;
        Projectile rocket = aimed(Arena{tick.scenario.game}, ordered.shooter,
                                  server.net.actors.position_of(ordered.shooter), ordered.heading);
        rocket.rocket = unused_rocket_id(tick, server);
        if (rocket.rocket != no_actor) {
            server.net.actors.spawn(tick, rocket.rocket, rocket.position);
            server.write_number(tick, rocket.rocket, builtin::rocket_shot,
                                shot_key(ordered.shooter, ordered.shot));
            projectiles_.push_back(rocket);
        } else {
            tick.trace.log.write_seldom(tick.now, Topic::limit, nobody, [] {
                return "A rocket was not spawned: " + std::to_string(max_rockets) + " are in the air.";
            });
        }
    }
}

// Like a channel index, an id is best reused only once every client has acked its close.
ActorId ServerWeapon::unused_rocket_id(const Tick& tick, GameServer& server) {
    const bool can_issue = size_of(tick.actors.ids_of(builtin::rocket)) < max_rockets;
    if (!spent_rocket_ids_.empty() && (!can_issue || server.net.is_forgotten(spent_rocket_ids_.front()))) {
        return spent_rocket_ids_.pop_front();
    }
    return can_issue ? server.net.actors.issue_id(builtin::rocket) : no_actor;
}

void ServerWeapon::fly_projectiles(const Tick& tick, GameServer& server) {
    if (projectiles_.empty()) return;
    for (const Impact& impact : fly(projectiles_, server.pawns.targets(server, true), tick.elapsed()))
        land(tick, server, impact);
    for (const Projectile& each : projectiles_) {
        if (each.rocket == no_actor) continue;
        server.publish_movement(tick, each.rocket, builtin::rocket_movement,
                                {each.position, each.heading * rocket_speed}, degrees_of(each.heading));
    }
}

void ServerWeapon::land(const Tick& tick, GameServer& server, const Impact& impact) {
    const Projectile& shot = impact.projectile;
    if (shot.rocket != no_actor) {
        server.net.destroy(tick, shot.rocket);
        spent_rocket_ids_.push_back(shot.rocket);
    }
    if (!server.has(shot.shooter)) return;
    const Value at{standing_at(shot.position)};
    if (impact.victim != nobody || shot.rocket != no_actor)
        server.call(tick, {builtin::multicast_impact, shot.shooter, at});
    if (impact.victim == nobody) return;

    const double rate = tick.scenario.game.fire_rate;
    server.hurt(tick, impact.victim,
                (shot.is_railgun ? railgun_factor : 1) *
                    std::min(most_damage_at_once, weapon_damage_per_second / std::max(rate, 0.01)));
    ++tick.trace.counters(shot.shooter).hits;
    server.call(tick, {builtin::client_hit_confirm, shot.shooter, at});
    server.trigger(tick, Trigger::hit, {impact.victim});
}

}  // namespace replab
