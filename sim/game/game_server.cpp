#include "sim/game/game_server.h"

#include "sim/game/bot.h"

namespace replab {
namespace {

constexpr Time respawn_delay = 800ms;

}  // namespace

GameServer::GameServer(const Tick& tick) : Machine(nobody) {
    for (ClassId type = builtin::class_count; type < size_of(tick.scenario.actors); ++type) {
        net.actors.spawn(tick, Scenario::placed_actor(type), tick.scenario.actors[type].position);
    }
}

void GameServer::admit(const Tick& tick, ClientId client) {
    net.connect(client, tick.now);
    add_pawn(tick, client);
}

void GameServer::remove(const Tick& tick, ClientId client, const Connection& peer) {
    net.disconnect(tick, client, peer);
    net.destroy(tick, client);
}

void GameServer::receive(const Tick& tick, ClientId client, Link& incoming) {
    for (const Message& message : net.receive(tick, client, incoming)) {
        if (!net.accept(tick, client, message, validates(tick.scenario, message))) continue;
        run_rpc(tick, {message.declaration, message.actor, message.value}, client);
    }
}

void GameServer::play(const Tick& tick) {
    if (host) play_host(tick);
    end_duration_cues(tick);
    run_timed_rules(tick);
    launch_rockets(tick);
    fly_projectiles(tick);
    if (const Time interval = tick.scenario.game.aoe_interval; interval > 0s) {
        for (auto cast = std::max<Time>(tick.previous, 0s) / interval; cast < tick.now / interval; ++cast) {
            cast_area_ability(tick, cast);
        }
    }
    for (ClientId player = 0; player < size_of(pawns_); ++player) {
        if (has(player)) update_pawn(tick, player);
    }
    cues_.end_frame();
    net.replicate(tick);
}

// RPCs

void GameServer::call(const Tick& tick, const Call& call) {
    if (net.call(tick, call)) run_rpc(tick, call, nobody);
}

int GameServer::slots_held_for(const Scenario& scenario, const Call& call) const {
    int fullest = 0;
    for (ClientId client = 0; client < size_of(pawns_); ++client) {
        const bool receives =
            scenario.rpcs[call.rpc].kind == RpcKind::multicast || scenario.owner_of(call.actor) == client;
        if (receives && net.is_connected(client))
            fullest = std::max(
                fullest, net.connection(client).slots_in_use(reliable_channel_of(scenario, call.actor)));
    }
    return fullest;
}

bool GameServer::validates(const Scenario& scenario, const Message& call) const {
    if ((call.value.tag & builtin::invalid_arguments) != 0) return false;
    const bool checks_muzzle =
        call.declaration == builtin::server_fire && scenario.game.muzzle_check == MuzzleCheck::validate;
    return !checks_muzzle || muzzle_fits(scenario, call.actor, call.value);
}

void GameServer::run_rpc(const Tick& tick, const Call& call, ClientId caller) {
    const Value& arguments = call.arguments;
    const Vec2 at = arguments.vector.flat();
    switch (call.rpc) {
        case builtin::server_fire:
        case builtin::server_target_data:
        case builtin::server_ability_batch: fire(tick, call.actor, arguments); break;
        case builtin::server_spend_stamina: spend_stamina(tick, call.actor, arguments.number); break;
        case builtin::server_move:
        case builtin::server_move_old:
            run_move(tick, call.actor, Move::unpacked(arguments), call.rpc == builtin::server_move);
            break;
        case builtin::server_set_sprinting:
            write_number(tick, call.actor, builtin::sprinting, arguments.number);
            break;
        case builtin::multicast_fire: show_muzzle_flash(tick, call.actor); break;
        case builtin::client_hit_confirm:
            if (host) show(tick, {tick.now, Effect::Kind::hit_confirm, call.actor, 0, at});
            break;
        case builtin::multicast_impact:
            show(tick, {tick.now, Effect::Kind::impact, call.actor, 0, at});
            break;
        case builtin::multicast_cast_aoe:
            show(tick, {tick.now, Effect::Kind::area, call.actor, static_cast<int>(arguments.number), at});
            break;
        case builtin::multicast_cue: play_cues(tick, call.actor, arguments.tag); break;
        default: break;
    }
    after_rpc(tick, call, caller);
}

void GameServer::run_move(const Tick& tick, ClientId player, const Move& move, bool is_newest) {
    const GameSettings& game = tick.scenario.game;
    const bool sprinting = game.sprint == Sprint::saved_move
                               ? move.sprint
                               : value(tick.scenario, player, builtin::sprinting).number != 0;
    MoveAuthority& movement = pawns_[player].movement;
    if (!movement.perform(Arena{game}, move, sprinting)) return;
    double& drift = tick.trace.counters(player).drift_max;
    if (is_newest) drift = std::max(drift, movement.judge(move, game.move_tolerance));
    net.actors.move(player, movement.state().position);
}

// Pawns

void GameServer::add_pawn(const Tick& tick, ClientId player) {
    net.actors.spawn(tick, player, {});
    grown_to(pawns_, player) = {};
    spawn(tick, player);
}

std::optional<MoveState> GameServer::living_pawn(const Tick& /*tick*/, ActorId pawn) const {
    return has(pawn) && pawns_[pawn].movement.alive() ? std::optional{pawns_[pawn].movement.state()}
                                                      : std::nullopt;
}

void GameServer::spawn(const Tick& tick, ClientId player) {
    Pawn& pawn = pawns_[player];
    pawn.movement.spawn(intent_of(tick.scenario, player, tick.now).waypoint);
    pawn.respawn_at = never;
    write_number(tick, player, builtin::health, builtin::full_health);
    write_number(tick, player, builtin::ammo, builtin::magazine);
    publish_movement(tick, player, builtin::pawn_movement, pawn.movement.state(), pawn.movement.yaw());
}

void GameServer::update_pawn(const Tick& tick, ClientId player) {
    Pawn& pawn = pawns_[player];
    if (!std::exchange(pawn.greeted, true)) trigger(tick, Trigger::join, player);
    if (pawn.movement.alive() && value(tick.scenario, player, builtin::health).number <= 0) {
        pawn.movement.die();
        pawn.respawn_at = tick.now + respawn_delay;
        ++tick.trace.counters(player).deaths;
        trigger(tick, Trigger::death, player);
    }
    if (tick.now >= pawn.respawn_at) spawn(tick, player);
    if (tick.now >= pawn.refill_at) {
        pawn.refill_at = never;
        write_number(tick, player, builtin::stamina, builtin::full_stamina);
    }

    if (const Sprint mode = tick.scenario.game.sprint; mode != Sprint::separate_rpc) {
        const bool buffed = mode == Sprint::server_only && intent_of(tick.scenario, player, tick.now).sprint;
        write_number(tick, player, builtin::sprinting, buffed ? 1 : 0);
    }
    publish_movement(tick, player, builtin::pawn_movement, pawn.movement.state(), pawn.movement.yaw());

    if (const auto reply = pawn.movement.take_reply(tick.now); reply != MoveAuthority::Reply::none) {
        const RpcId rpc =
            reply == MoveAuthority::Reply::ack ? builtin::client_ack_move : builtin::client_adjust_position;
        call(tick, {rpc, player, pawn.movement.adjustment().packed()});
    }
}

// Properties

void GameServer::publish_movement(const Tick& tick, ActorId actor, PropertyId property, MoveState state,
                                  double yaw) {
    net.actors.move(actor, state.position);
    write(tick, actor, property, {standing_at(state.position), state.velocity, yaw});
}

void GameServer::write_number(const Tick& tick, ActorId actor, PropertyId property, double number) {
    write(tick, actor, property, {.number = number});
}

void GameServer::write(const Tick& tick, ActorId actor, PropertyId property, const Value& value) {
    if (property == builtin::health)
        show_change_of_health(tick, actor, own_value(tick.scenario, actor, property).number, value.number);
    if (!net.actors.write(tick, actor, property, value)) return;
    if (property == builtin::sprinting) tick.trace.causes(actor).speed_changed = tick.now;
    if (property < builtin::property_count) return;
    const PropertyDecl& declaration = tick.scenario.properties[property];
    if (!declaration.replicated) return;
    show_on(tick, Effect::Kind::property, actor, property);
    if (declaration.blueprint && declaration.has_on_rep()) {
        if (host) ++tick.trace.counters(host_player).properties[property].notifies;
        trigger(tick, Trigger::notify, Scenario::is_pawn(actor) ? actor : no_actor, property);
    }
}

void GameServer::wake(ActorId actor, bool force_net_update) {
    net.actors.flush_dormancy(actor);
    if (force_net_update) net.actors.force_net_update(actor);
}

}  // namespace replab
