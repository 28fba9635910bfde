#include "sim/game/game_client.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "sim/game/projectiles.h"
#include "sim/values/quantize.h"

namespace replab {
namespace {

constexpr int most_old_moves = 4;
constexpr double correction_that_shows = 10;

constexpr Time rocket_flight = 4s;

// The owner must move on the very heading that the server will read.
Vec2 as_sent(Vec2 heading) {
    BitStream stream;
    return {send_normal_component(stream, heading.x), send_normal_component(stream, heading.y)};
}

}  // namespace

GameClient::GameClient(const Tick& tick, ClientId client)
    : Machine(client), net(client, tick.now), player(tick, client), attributes_(client), rockets_(client) {}

void GameClient::start_in_play(const Tick& tick, std::span<const Message> actors,
                               const Adjustment& own_pawn) {
    handle_arrivals(tick, actors);
    predictor_.spawn(tick.now, own_pawn.state, own_pawn.life);
}

void GameClient::run_frame(const Tick& tick, Link& incoming, Link& outgoing, Inbox& inbox) {
    begin_frame(tick);
    net.connection().receive(tick, incoming, inbox);
    handle_arrivals(tick, inbox.messages);
    if (has(client_)) play(tick);
    net.connection().flush(tick, outgoing);
}

// What it shows

bool GameClient::shows(const Scenario& scenario, ActorId actor) const {
    if (!has(actor)) return false;
    if (actor == client_) return predictor_.is_spawned();
    return scenario.class_of(actor) >= builtin::class_count || smoothers_[actor].is_placed();
}

Vec2 GameClient::position_of(const Scenario& scenario, ActorId actor, Time now) const {
    if (actor == client_) {
        const MoveState& own = predictor_.state();
        return own.position + own.velocity * seconds(std::min<Time>(now - predictor_.last_stamp(), 20ms));
    }
    switch (scenario.class_of(actor)) {
        case builtin::character: return smoothers_[actor].position(now);
        case builtin::rocket:
            return smoothers_[actor].position(now, rocket_flight) + rockets_.lead_of(actor, now);
        default: return scenario.declaration_of(actor).position;
    }
}

std::optional<MoveState> GameClient::living_pawn(const Tick& tick, ActorId pawn) const {
    if (!shows(tick.scenario, pawn) || !is_alive(tick.scenario, pawn)) return std::nullopt;
    return MoveState{smoothers_[pawn].position(tick.now), smoothers_[pawn].velocity()};
}

// What it receives

void GameClient::handle_arrivals(const Tick& tick, std::span<const Message> messages) {
    net.apply(tick, messages, [&](const Message& message) {
        switch (message.kind) {
            case Message::Kind::open: grown_to(smoothers_, message.actor) = {}; break;
            case Message::Kind::property: on_rep(tick, message); break;
            case Message::Kind::call:
                run_rpc(tick, {message.declaration, message.actor, message.value});
                break;
            case Message::Kind::close: rockets_.forget_actor(message.actor); break;
        }
    });
}

inline void GameClient::on_rep(const Tick& tick, const Message& property) {
    const ActorId actor = property.actor;
    if (property.declaration == builtin::pawn_movement || property.declaration == builtin::rocket_movement) {
        smoothers_[actor].update(tick.now, property.value);
    } else {
        on_rep_of_state(tick, property);
    }
    trigger(tick, Trigger::notify, Scenario::is_pawn(actor) ? actor : no_actor, property.declaration);
}

void GameClient::on_rep_of_state(const Tick& tick, const Message& property) {
    const ActorId actor = property.actor;
    const double number = property.value.number;
    switch (property.declaration) {
        case builtin::rocket_shot:
            if (const auto shot = static_cast<ShotId>(static_cast<int>(number));
                number == shot_key(client_, shot)) {
                rockets_.meet_replicated(tick, shot, actor, smoothers_[actor].position(tick.now));
            }
            break;
        case builtin::health: {
            const double lost = std::exchange(grown_to(health_lost_, actor), builtin::full_health - number);
            show_change_of_health(tick, actor, builtin::full_health - lost, number);
            [[fallthrough]];
        }
        case builtin::stamina:
            if (actor == client_) attributes_.on_rep(tick, net, property.declaration);
            break;
        case builtin::prediction_key:
            if (actor == client_) attributes_.settle_keys(tick, net, 0, static_cast<int>(number));
            break;
        case builtin::burst_counter: play_muzzle_flash(tick, actor, std::nullopt); break;
        case builtin::ammo:
            if (actor == client_) ammo_shown_ = number;
            break;
        case builtin::sprinting: break;
        default:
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
        case builtin::multicast_fire: play_muzzle_flash(tick, call.actor, at); break;
        case builtin::multicast_impact:
            show(tick, {tick.now, Effect::Kind::impact, call.actor, 0, at});
            break;
        case builtin::client_hit_confirm:
            show(tick, {tick.now, Effect::Kind::hit_confirm, call.actor, 0, at});
            break;
        case builtin::multicast_cast_aoe:
            show(tick, {tick.now, Effect::Kind::area, call.actor, static_cast<int>(arguments.number), at});
            trigger(tick, Trigger::aoe, client_);
            break;
        case builtin::multicast_cue: play_cues(tick, call.actor, arguments.tag); break;
        case builtin::client_confirm_fire:
            rockets_.confirm(tick, static_cast<ShotId>(arguments.number), own_shot(tick, player.aim()));
            break;
        case builtin::client_ability_failed:
            attributes_.settle_keys(tick, net, static_cast<int>(arguments.number),
                                    static_cast<int>(arguments.number));
            break;
        case builtin::client_ack_move: predictor_.acknowledge(Adjustment::unpacked(arguments).stamp); break;
        case builtin::client_adjust_position: adjust_position(tick, Adjustment::unpacked(arguments)); break;
        default: break;
    }
    after_rpc(tick, call, client_);
}

void GameClient::adjust_position(const Tick& tick, const Adjustment& adjustment) {
    if (!has(client_)) return;
    if (!predictor_.is_spawned() || adjustment.life != predictor_.life()) {
        awaits_respawn_ = false;
        return predictor_.spawn(tick.now, adjustment.state, adjustment.life);
    }
    const Vec2 before = predictor_.state().position;
    if (!predictor_.correct(Arena{tick.scenario.game}, adjustment, replicated_sprint(tick.scenario))) return;

    const Vec2 after = predictor_.state().position;
    Counters& counters = tick.trace.counters(client_);
    ++counters.corrections;
    counters.correction_total += distance(before, after);
    counters.correction_max = std::max(counters.correction_max, distance(before, after));
    show(tick, {tick.now, Effect::Kind::correction, client_, 0, before, after});
    if (distance(before, after) < correction_that_shows) return;
    tick.note({.kind = Incident::Kind::correction,
               .time = tick.now,
               .client = client_,
               .actor = client_,
               .began = adjustment.stamp,
               .amount = distance(before, after)});
}

// What it does

void GameClient::play(const Tick& tick) {
    if (!std::exchange(greeted_, true)) trigger(tick, Trigger::join, client_);
    notice_own_health(tick);

    const bool in_play = predictor_.is_spawned() && !awaits_respawn_ && is_alive(tick.scenario, client_);
    const Controls controls =
        player.decide(tick, *this, in_play ? std::optional{predictor_.state().position} : std::nullopt);
    run_timed_rules(tick);
    move(tick, controls);
    if (controls.fire) shoot(tick);

    if (in_play) use_stamina(tick);
    measure_widgets(tick);
}

void GameClient::measure_widgets(const Tick& tick) {
    const auto own = [&](PropertyId property) { return value(tick.scenario, client_, property).number; };
    Counters& counters = tick.trace.counters(client_);
    std::optional<PropertyId> stale;
    for (const auto& [shown, property] : {std::pair{ammo_shown_, builtin::ammo},
                                          {widgets().stamina_bar, builtin::stamina},
                                          {widgets().health_bar, builtin::health}}) {
        if (shown != own(property)) stale = property;
    }
    if (stale) counters.ui_desync += tick.elapsed();
    if (std::exchange(stale_widget_, stale) != stale && stale) {
        tick.note({.kind = Incident::Kind::stale_widget,
                   .time = tick.now,
                   .client = client_,
                   .actor = client_,
                   .subject = *stale,
                   .began = net.receipt(tick.scenario, client_, *stale).written});
    }
    if (own(builtin::health) < builtin::low_health && !widgets().low_health_fired)
        counters.missed_warning += tick.elapsed();
}

void GameClient::notice_own_health(const Tick& tick) {
    const double health = value(tick.scenario, client_, builtin::health).number;
    if (health >= std::exchange(health_noticed_, health)) return;
    trigger(tick, Trigger::hit, client_);
    if (health > 0) return;
    awaits_respawn_ = true;
    trigger(tick, Trigger::death, client_);
}

void GameClient::move(const Tick& tick, const Controls& controls) {
    const GameSettings& game = tick.scenario.game;
    if (game.sprint == Sprint::separate_rpc &&
        std::exchange(asked_to_sprint_, controls.sprint) != controls.sprint) {
        call(tick, {builtin::server_set_sprinting, client_, {.number = controls.sprint ? 1.0 : 0.0}});
    }
    if (predictor_.make_room()) {
        tick.trace.log.write_seldom(tick.now, Topic::saved_moves, client_, [] {
            return fmt::format("CreateSavedMove: Hit limit of {} saved moves (timing out or very bad ping?)",
                               MovePredictor::max_saved_moves);
        });
    }
    resend_changes_of_input(tick);

    const Move input{tick.now, as_sent(unit(controls.move)),
                     controls.sprint && game.sprint == Sprint::saved_move, player.yaw()};
    const bool sprinting = replicated_sprint(tick.scenario).value_or(input.sprint);
    call(tick, {builtin::server_move, client_, predictor_.move(Arena{game}, input, sprinting).packed()});
}

void GameClient::resend_changes_of_input(const Tick& tick) {
    const Ring<MovePredictor::SavedMove>& saved = predictor_.saved();
    int first = saved.size();
    for (int found = 0; first > 0 && found < most_old_moves; --first)
        found += saved[first - 1].changed_input ? 1 : 0;
    for (int index = first; index < saved.size(); ++index) {
        if (saved[index].changed_input)
            call(tick, {builtin::server_move_old, client_, saved[index].move.packed()});
    }
}

void GameClient::call(const Tick& tick, const Call& call) {
    if (net.call(tick, call)) run_rpc(tick, call);
}

void GameClient::write(const Tick& tick, ActorId actor, PropertyId property, const Value& value) {
    net.write(tick, actor, property, value);
}

std::optional<bool> GameClient::replicated_sprint(const Scenario& scenario) const {
    if (scenario.game.sprint == Sprint::saved_move) return std::nullopt;
    return value(scenario, client_, builtin::sprinting).number != 0;
}

bool GameClient::is_alive(const Scenario& scenario, ActorId pawn) const {
    return value(scenario, pawn, builtin::health).number > 0;
}

}  // namespace replab
