#include "sim/game/server_pawns.h"

#include <algorithm>
#include <utility>

#include "sim/game/game_server.h"

namespace replab {
namespace {

constexpr Time respawn_delay = 800ms;

}  // namespace

void ServerPawns::add_pawn(const Tick& tick, GameServer& server, ClientId player) {
    server.net.actors.spawn(tick, player, {});
    grown_to(pawns_, player) = {};
    server.abilities.forget(player);
    spawn(tick, server, player);
}

void ServerPawns::run_move(const Tick& tick, GameServer& server, ClientId player, const Move& move,
                           bool is_newest) {
    const GameSettings& game = tick.scenario.game;
    const bool sprinting = game.sprint == Sprint::saved_move
                               ? move.sprint
                               : server.value(player, builtin::sprinting).number != 0;
    MoveAuthority& movement = pawns_[player].movement;
    if (!movement.perform(Arena{game}, move, sprinting)) return;
    pawns_[player].audit.note_move(tick, player, move, is_newest, sprinting, movement);
    double& drift = tick.trace.counters(player).drift_max;
    if (is_newest) drift = std::max(drift, movement.judge(move, game.move_tolerance));
    server.net.actors.move(player, movement.state().position);
}

void ServerPawns::teleport(const Tick& tick, GameServer& server, ClientId player, Vec2 place) {
    MoveAuthority& movement = pawns_[player].movement;
    movement.teleport(Arena{tick.scenario.game}.free_spot(place));
    server.net.actors.move(player, movement.state().position);
}

void ServerPawns::spawn(const Tick& tick, GameServer& server, ClientId player) {
    Pawn& pawn = pawns_[player];
    pawn.movement.spawn(intent_of(tick.scenario, player, tick.now).waypoint);
    pawn.respawn_at = never;
    server.write_number(tick, player, builtin::health, builtin::full_health);
    server.write_number(tick, player, builtin::ammo, builtin::magazine);
    server.publish_movement(tick, player, builtin::pawn_movement, pawn.movement.state(), pawn.movement.yaw());
}

void ServerPawns::update_pawn(const Tick& tick, GameServer& server, ClientId player) {
    Pawn& pawn = pawns_[player];
    if (!std::exchange(pawn.greeted, true)) server.trigger(tick, Trigger::join, {player});
    if (pawn.movement.alive() && server.value(player, builtin::health).number <= 0) {
        pawn.movement.die();
        pawn.respawn_at = tick.now + respawn_delay;
        ++tick.trace.counters(player).deaths;
        server.trigger(tick, Trigger::death, {player});
    }
    if (tick.now >= pawn.respawn_at) spawn(tick, server, player);
    server.abilities.refill_stamina(tick, server, player);

    if (const Sprint mode = tick.scenario.game.sprint; mode != Sprint::separate_rpc) {
        const bool buffed = mode == Sprint::server_only && intent_of(tick.scenario, player, tick.now).sprint;
        server.write_number(tick, player, builtin::sprinting, buffed ? 1 : 0);
    }
    server.publish_movement(tick, player, builtin::pawn_movement, pawn.movement.state(), pawn.movement.yaw());

    server.net.actors.turn(player, pawn.movement.yaw());
    if (const auto reply = pawn.movement.take_reply(tick.now); reply != MoveAuthority::Reply::none) {
        const RpcId rpc =
            reply == MoveAuthority::Reply::ack ? builtin::client_ack_move : builtin::client_adjust_position;
        server.call(tick, {rpc, player, pawn.movement.adjustment().packed()});
    }
}

void ServerPawns::update(const Tick& tick, GameServer& server) {
    for (ClientId player = 0; player < size_of(pawns_); ++player) {
        if (server.has(player)) update_pawn(tick, server, player);
    }
}

std::vector<Target> ServerPawns::targets(const GameServer& server, bool living_only) const {
    std::vector<Target> found;
    for (ClientId player = 0; player < size_of(pawns_); ++player) {
        const MoveAuthority& movement = pawns_[player].movement;
        if (server.has(player) && (movement.alive() || !living_only))
            found.push_back({player, movement.state().position});
    }
    return found;
}

}  // namespace replab
