#include "sim/game/game_client.h"

#include <algorithm>
#include <utility>

#include "sim/scenario/level.h"

namespace replab {
namespace {

constexpr Time rocket_flight = 4s;

bool is_set_off_by_movement(const Rule& rule) {
    return rule.trigger == Trigger::notify && rule.subject == builtin::pawn_movement;
}

}  // namespace

GameClient::GameClient(const Tick& tick, ClientId client)
    : Machine(client),
      net(tick, client),
      player(tick, client),
      movement(client),
      weapon(client),
      attributes(client),
      client_(client) {}

void GameClient::load(const Tick& tick, std::span<const Message> actors) {
    code.begin_frame(tick, *this);
    std::vector<Arrival> arrivals;
    for (const Message& message : actors) {
        if (message.kind == Message::Kind::property) arrivals.back().ends_bunch = false;
        arrivals.push_back({&message, true});
    }
    handle_arrivals(tick, arrivals);
}

void GameClient::run_frame(const Tick& tick, Link& incoming, Link& outgoing, Inbox& inbox) {
    begin_frame(tick);
    net.connection().receive(tick, incoming, inbox);
    handle_arrivals(tick, inbox.arrivals());
    if (has(client_) && !code.crash()) play(tick);
    code.play_frame(tick, *this);
    if (!code.crash()) net.connection().flush(tick, outgoing);
}

// What it shows

const Smoother& GameClient::smoother_of(ActorId actor) const {
    static constexpr Smoother blank;
    const ClientDriver::Replica& replica = net.replica(actor);
    const bool has_one =
        replica.type < size_of(smoothers_) && replica.instance < size_of(smoothers_[replica.type]);
    return has_one ? smoothers_[replica.type][replica.instance] : blank;
}

bool GameClient::shows(ActorId actor) const {
    if (!has(actor)) return false;
    if (actor == client_) return movement.predictor().is_spawned();
    const ClientDriver::Replica& replica = net.replica(actor);
    return replica.type >= builtin::class_count || smoothers_[replica.type][replica.instance].is_placed();
}

Vec2 GameClient::position_of(const Scenario& scenario, ActorId actor, Time now) const {
    if (actor == client_) {
        const MoveState& own = movement.predictor().state();
        return own.position +
               own.velocity * seconds(std::min<Time>(now - movement.predictor().last_stamp(), 20ms));
    }
    const ClientDriver::Replica& replica = net.replica(actor);
    const Smoother& smoother = smoother_of(actor);
    if (const code::Handle object = code.object_of(actor);
        object != 0 && !is_pawn(actor) && !scenario.actors[replica.type].roams)
        return code.anchor_of(object).second;
    if (replica.type == builtin::rocket)
        return smoother.position(now, rocket_flight) + weapon.rockets.lead_of(actor, now);
    if (replica.type == builtin::character) return shown_place_of_pawn(scenario.game, actor, now);
    if (smoother.is_placed()) return smoother.position(now);

    const std::optional<PropertyId>& location = scenario.actors[replica.type].location;
    return location ? value(actor, *location).vector.flat()
                    : home_of(scenario, replica.type, replica.instance);
}

Vec2 GameClient::shown_place_of_pawn(const GameSettings& game, ActorId pawn, Time now) const {
    const Smoother& smoother = smoother_of(pawn);
    if (game.smoothing == Smoothing::extrapolate) return smoother.position(now);
    const bool interpolates =
        game.smoothing == Smoothing::interpolate && pawn < size_of(updates_) && !updates_[pawn].empty();
    return interpolates ? updates_[pawn].at(now - game.interpolation_delay) : smoother.latest();
}

std::optional<MoveState> GameClient::living_pawn(const Tick& tick, ActorId pawn) const {
    if (!has(pawn) || !is_alive(pawn)) return std::nullopt;
    const Smoother& smoother = smoothers_[builtin::character][pawn];
    return smoother.is_placed()
               ? std::optional{MoveState{shown_place_of_pawn(tick.scenario.game, pawn, tick.now),
                                         smoother.velocity()}}
               : std::nullopt;
}

// What it receives

inline void GameClient::move_pawn(const Tick& tick, const Message& movement) {
    Smoother& smoother = smoothers_[builtin::character][movement.actor];
    if (const GameSettings& game = tick.scenario.game; game.smoothing == Smoothing::interpolate) {
        const Vec2 place = movement.value.vector.flat();
        grown_to(updates_, movement.actor)
            .add({tick.now, place, !smoother.could_have_run_to(place, tick.now)}, game.interpolation_delay);
    } else if (!updates_.empty()) {
        updates_.clear();
    }
    smoother.update(tick.now, movement.value);
}

void GameClient::handle_arrivals(const Tick& tick, std::span<const Arrival> arrivals) {
    if (tick.scenario.program) return handle_arrivals_with_code(tick, arrivals);
    const auto act = [&](const Message& message) {
        message.is_call() ? run_rpc(tick, call_in(message)) : handle(tick, message);
    };
    if (tick.scenario.game.smoothing == Smoothing::interpolate || !updates_.empty() ||
        std::ranges::any_of(tick.scenario.rules, is_set_off_by_movement))
        return net.apply(tick, arrivals, act);
    net.apply(tick, arrivals, act, [this, now = tick.now](const Message& movement) {
        smoothers_[builtin::character][movement.actor].update(now, movement.value);
    });
}

// A bunch at a time: the game's own part, then the code's values and OnReps, and then the calls.
void GameClient::handle_arrivals_with_code(const Tick& tick, std::span<const Arrival> arrivals) {
    while (!arrivals.empty() && !code.crash()) {
        const std::span<const Arrival> bunch =
            arrivals.first(std::ranges::find(arrivals, true, &Arrival::ends_bunch) - arrivals.begin() + 1);
        arrivals = arrivals.subspan(bunch.size());
        const auto act = [&](const Message& message) {
            message.is_call() ? calls_due_.push_back(&message) : handle(tick, message);
        };
        net.apply(tick, bunch, act);
        const Message& first = *bunch.front().message;
        if (!first.is_call() && tick.declaration_of(first.actor).parts) code.receive(tick, *this, bunch);
        for (const Message* const call : calls_due_) run_rpc(tick, call_in(*call));
        calls_due_.clear();
    }
}

void GameClient::handle(const Tick& tick, const Message& message) {
    if (message.kind == Message::Kind::property) return on_rep(tick, message);
    if (message.kind == Message::Kind::close) return weapon.rockets.forget_actor(message.actor);

    const ClientDriver::Replica& replica = net.replica(message.actor);
    if (replica.type < builtin::class_count || tick.scenario.actors[replica.type].movement)
        grown_to(grown_to(smoothers_, replica.type), replica.instance) = {};
}

void GameClient::on_rep(const Tick& tick, const Message& property) {
    if (property.declaration == builtin::pawn_movement) {
        move_pawn(tick, property);
    } else if (tick.scenario.properties[property.declaration].type == ValueType::movement) {
        const ClientDriver::Replica& replica = net.replica(property.actor);
        smoothers_[replica.type][replica.instance].update(tick.now, property.value);
    } else {
        on_rep_of_state(tick, property);
        runs.note({NativeFunction::Kind::on_rep, property.declaration}, tick.now);
    }
    trigger(tick, Trigger::notify, RuleSubject::of(property.actor), property.declaration);
}

void GameClient::on_rep_of_state(const Tick& tick, const Message& property) {
    const ActorId actor = property.actor;
    const double number = property.value.number;
    switch (property.declaration) {
        case builtin::rocket_shot:
            if (const auto shot = static_cast<ShotId>(static_cast<int>(number));
                number == shot_key(client_, shot)) {
                weapon.rockets.meet_replicated(tick, shot, actor, smoother_of(actor).position(tick.now));
            }
            break;
        case builtin::health: {
            const double lost = std::exchange(grown_to(health_lost_, actor), builtin::full_health - number);
            show_change_of_health(tick, actor, builtin::full_health - lost, number);
            [[fallthrough]];
        }
        case builtin::stamina:
        case builtin::ammo:
            if (actor == client_) attributes.on_rep(tick, net, property.declaration);
            break;
        case builtin::prediction_key:
            if (actor == client_) attributes.settle_keys(tick, net, 0, static_cast<int>(number));
            break;
        case builtin::burst_counter: weapon.play_muzzle_flash(tick, *this, actor, std::nullopt); break;

        case builtin::sprinting:
        case builtin::cooldown_tag:
        case builtin::active_effects: break;
        default:
            if (tick.trace.draws_at(tick.now))
                show(tick, {tick.now,
                            Effect::Kind::property,
                            actor,
                            property.declaration,
                            position_of(tick.scenario, actor, tick.now),
                            {},
                            number});
    }
}

void GameClient::run_rpc(const Tick& tick, const Call& call) {
    const Value& arguments = call.arguments;
    const Vec2 at = arguments.vector.flat();
    switch (call.rpc) {
        case builtin::multicast_fire: weapon.play_muzzle_flash(tick, *this, call.actor, at); break;
        case builtin::multicast_impact:
            show(tick, {tick.now, Effect::Kind::impact, call.actor, 0, at});
            break;
        case builtin::client_hit_confirm:
            show(tick, {tick.now, Effect::Kind::hit_confirm, call.actor, 0, at});
            break;
        case builtin::multicast_cast_aoe:
            show(tick, {tick.now, Effect::Kind::area, call.actor, static_cast<int>(arguments.number), at});
            trigger(tick, Trigger::aoe, {client_});
            break;
        case builtin::multicast_cue: play_cues(tick, call.actor, arguments.tag, call.serial); break;
        case builtin::client_confirm_fire:
            weapon.rockets.confirm(tick, static_cast<ShotId>(arguments.number),
                                   weapon.own_shot(tick, *this, player.aim()));
            break;
        case builtin::client_ability_failed:
            if (arguments.number == builtin::key_of_the_fire_ability) {
                weapon.cooldown.note_refusal(tick, *this);
                break;
            }
            attributes.settle_keys(tick, net, static_cast<int>(arguments.number),
                                   static_cast<int>(arguments.number));
            break;
        case builtin::client_ack_move: movement.acknowledge(Adjustment::unpacked(arguments).stamp); break;
        case builtin::client_adjust_position:
            if (has(client_)) movement.adjust_position(tick, *this, Adjustment::unpacked(arguments));
            break;
        default: break;
    }
    finish_rpc(tick, call, client_);
}

// What it does

void GameClient::play(const Tick& tick) {
    if (!std::exchange(greeted_, true)) trigger(tick, Trigger::join, {client_});
    notice_own_health(tick);

    const bool in_play = movement.is_in_play() && is_alive(client_);
    const Controls controls = player.decide(
        tick, *this, in_play ? std::optional{movement.predictor().state().position} : std::nullopt);
    rules_.run_timed(tick, *this);
    movement.move(tick, *this, controls);
    weapon.cooldown.update(tick, *this);
    if (controls.fire) weapon.shoot(tick, *this);
    if (const auto key =
            in_play && Player::uses_stamina(tick) ? attributes.predict_cost(tick, net) : std::nullopt)
        call(tick, {builtin::server_spend_stamina, client_, {.number = static_cast<double>(*key)}});
    attributes.measure_widgets(tick, net);
}

void GameClient::notice_own_health(const Tick& tick) {
    const double health = value(client_, builtin::health).number;
    if (health >= std::exchange(health_noticed_, health)) return;
    trigger(tick, Trigger::hit, {client_});
    if (health > 0) return;
    movement.await_respawn();
    trigger(tick, Trigger::death, {client_});
}

void GameClient::call(const Tick& tick, const Call& call) {
    if (net.call(tick, call)) run_rpc(tick, call);
}

}  // namespace replab
