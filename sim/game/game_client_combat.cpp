#include <algorithm>

#include "sim/game/game_client.h"

namespace replab {
namespace {

constexpr double point_blank = 250;

}  // namespace

void GameClient::shoot(const Tick& tick) {
    while (const std::optional<Vec2> heading = player.next_shot(tick, tick.scenario.engine.client_fps))
        fire(tick, *heading);
}

void GameClient::fire(const Tick& tick, Vec2 heading) {
    const GameSettings& game = tick.scenario.game;
    Value shot{standing_at(predictor_.state().position), heading, static_cast<double>(++last_shot_)};
    cheat(tick, shot);
    for (const RpcId rpc : builtin::calls_of_a_shot(game.ability)) call(tick, {rpc, client_, shot});
    if (game.weapon == WeaponKind::rocket) {
        show_on(tick, Effect::Kind::trigger, client_);
        rockets_.pull_trigger(tick, last_shot_, own_shot(tick, heading));
    }
    trigger(tick, Trigger::fire, client_);
}

void GameClient::cheat(const Tick& tick, Value& shot) const {
    const Cheat cheat = tick.scenario.clients[client_].cheat;
    if (cheat == Cheat::weapon || cheat == Cheat::both) shot.tag |= builtin::invalid_arguments;
    if (cheat != Cheat::position && cheat != Cheat::both) return;

    const Vec2 own = predictor_.state().position;
    Vec2 furthest = own;
    for (ActorId pawn = 0; pawn < std::min(max_players, net.id_limit()); ++pawn) {
        if (!shows(tick.scenario, pawn)) continue;
        const Vec2 place = position_of(tick.scenario, pawn, tick.now);
        if (distance(place, own) > distance(furthest, own)) furthest = place;
    }
    shot.second = unit(furthest - own);
    shot.vector = standing_at(furthest - shot.second * point_blank);
    shot.tag |= builtin::forged_muzzle;
}

// A counter says only that a shot was fired, so its round goes where the pawn faces.
void GameClient::play_muzzle_flash(const Tick& tick, ActorId pawn, std::optional<Vec2> target) {
    if (!shows(tick.scenario, pawn)) return;
    ++tick.trace.counters(client_).flashes;
    if (!tick.trace.draws_at(tick.now)) return;
    const Vec2 muzzle = position_of(tick.scenario, pawn, tick.now);
    if (!target) {
        const Projectile round = aimed(Arena{tick.scenario.game}, pawn, muzzle, heading_of(yaw_of(pawn)));
        target = muzzle + round.heading * round.range;
    }
    show(tick, {tick.now, Effect::Kind::shot, pawn, 0, muzzle, *target});
}

void GameClient::use_stamina(const Tick& tick) {
    const GameSettings& game = tick.scenario.game;
    if (!Player::uses_stamina(tick)) return;
    if (value(tick.scenario, client_, builtin::stamina).number < game.stamina_cost) return;
    const int key = attributes_.predict_cost(tick, net, game.stamina_cost);
    call(tick, {builtin::server_spend_stamina, client_, {.number = static_cast<double>(key)}});
}

Projectile GameClient::own_shot(const Tick& tick, Vec2 heading) const {
    return aimed(Arena{tick.scenario.game}, client_, predictor_.state().position, heading);
}

}  // namespace replab
