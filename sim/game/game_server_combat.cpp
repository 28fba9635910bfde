#include <algorithm>
#include <bit>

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

bool GameServer::muzzle_fits(const Scenario& scenario, ClientId shooter, const Value& shot) const {
    return distance(shot.vector.flat(), net.actors.actor(shooter).position) <= scenario.game.muzzle_tolerance;
}

void GameServer::fire(const Tick& tick, ClientId shooter, const Value& shot) {
    if (!pawns_[shooter].movement.alive()) return;
    const GameSettings& game = tick.scenario.game;
    Counters& counters = tick.trace.counters(shooter);
    const bool ignored =
        game.muzzle_check == MuzzleCheck::ignore_shot && !muzzle_fits(tick.scenario, shooter, shot);
    if (shot.tag != 0 || ignored) {
        show(tick, {tick.now, ignored ? Effect::Kind::ignored_shot : Effect::Kind::forgery, shooter,
                    static_cast<int>(shot.tag), net.actors.actor(shooter).position, shot.vector.flat()});
    }
    ++(ignored ? counters.ignored_shots : counters.shots);
    if (ignored) return;
    if (shot.tag != 0) ++counters.forged_shots;
    const double ammo = value(tick.scenario, shooter, builtin::ammo).number;
    write_number(tick, shooter, builtin::ammo, ammo > 1 ? ammo - 1 : builtin::magazine);

    Projectile projectile = aimed(Arena{game}, shooter, shot.vector.flat(), shot.second);
    projectile.is_railgun = (shot.tag & builtin::invalid_arguments) != 0;
    projectile.shot = static_cast<ShotId>(shot.number);
    if (game.weapon == WeaponKind::rocket) {
        winding_up_.push_back({tick.now + game.windup, projectile});
        if (game.prediction == RocketPrediction::duplicate)
            call(tick, {builtin::client_confirm_fire, shooter, {.number = shot.number}});
    } else {
        projectiles_.push_back(projectile);
    }

    if (game.flash == MuzzleFlash::counter) {
        write_number(tick, shooter, builtin::burst_counter,
                     value(tick.scenario, shooter, builtin::burst_counter).number + 1);
        show_muzzle_flash(tick, shooter);
    } else {
        call(tick, {builtin::multicast_fire,
                    shooter,
                    {standing_at(projectile.position + projectile.heading * projectile.range)}});
    }
    trigger(tick, Trigger::fire, shooter);
}

void GameServer::show_muzzle_flash(const Tick& tick, ClientId shooter) {
    if (host) ++tick.trace.counters(host_player).flashes;
    show_on(tick, Effect::Kind::shot, shooter);
}

void GameServer::launch_rockets(const Tick& tick) {
    while (!winding_up_.empty() && winding_up_.front().ready <= tick.now) {
        const Projectile ordered = winding_up_.pop_front().rocket;
        if (!has(ordered.shooter)) continue;
        Projectile rocket = aimed(Arena{tick.scenario.game}, ordered.shooter,
                                  net.actors.actor(ordered.shooter).position, ordered.heading);
        rocket.rocket = unused_rocket_id(tick.scenario);
        if (rocket.rocket != no_actor) {
            net.actors.spawn(tick, rocket.rocket, rocket.position);
            write_number(tick, rocket.rocket, builtin::rocket_shot, shot_key(ordered.shooter, ordered.shot));
            projectiles_.push_back(rocket);
        } else {
            tick.trace.log.write_seldom(tick.now, Topic::limit, nobody, [] {
                return "A rocket was not spawned: " + std::to_string(max_rockets) + " are in the air.";
            });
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
    hurt(tick, impact.victim,
         (shot.is_railgun ? railgun_factor : 1) *
             std::min(most_damage_at_once, weapon_damage_per_second / std::max(rate, 0.01)));
    ++tick.trace.counters(shot.shooter).hits;
    call(tick, {builtin::client_hit_confirm, shot.shooter, at});
    trigger(tick, Trigger::hit, impact.victim);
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
