#include <algorithm>
#include <bit>

#include "sim/base/random.h"
#include "sim/game/game_server.h"

namespace replab {
namespace {

// A rate, as the weapons' damage is.
constexpr double area_damage_per_second = 2.5;
constexpr double most_area_damage = 25;
constexpr int bits_per_cue = 16;

}  // namespace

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
    if (ability_scope) send_context(tick, true);
    for (const Target& target : hit) apply_area_effects(tick, target.player);
    if (ability_scope && game.cue_scope != CueScope::missing_end) send_context(tick, false);
    if (game.cue_scope == CueScope::extra_end) send_context(tick, false);
    trigger(tick, Trigger::aoe, caster.player);
}

void GameServer::apply_area_effects(const Tick& tick, ClientId target) {
    const GameSettings& game = tick.scenario.game;
    hurt(tick, target, std::min(most_area_damage, area_damage_per_second * seconds(game.aoe_interval)));
    if (game.cue_scope != CueScope::none) send_context(tick, true);
    for (int repeat = 0; repeat < game.aoe_repeats; ++repeat) {
        if (game.aoe_one_effect) {
            execute_cues(tick, target, (CueMask{1} << game.aoe_effects) - 1);
            continue;
        }
        for (int effect = 0; effect < game.aoe_effects; ++effect)
            execute_cues(tick, target, CueMask{1} << effect);
    }
    if (game.cue_scope != CueScope::none) send_context(tick, false);
}

void GameServer::spend_stamina(const Tick& tick, ClientId player, double key) {
    const GameSettings& game = tick.scenario.game;
    const double left = value(tick.scenario, player, builtin::stamina).number - game.stamina_cost;
    if (left < game.stamina_cost)
        pawns_[player].refill_at =
            std::min(pawns_[player].refill_at, tick.now + game.stamina_interval * 3 / 2);
    if (left < 0) return call(tick, {builtin::client_ability_failed, player, {.number = key}});
    write_number(tick, player, builtin::stamina, left);
    write_number(tick, player, builtin::prediction_key, key);
}

// Cues

// One with a duration is replicated state as well as a call, which is why it heals.
void GameServer::raise_cue(const Tick& tick, ActorId actor, int cue) {
    const CueDecl& declaration = tick.scenario.cues[cue];
    ++tick.trace.counters(tick.scenario.owner_of(actor)).cues[cue].raised;
    if (declaration.duration > 0s) {
        std::erase_if(active_cues_, [&](const ActiveCue& active) {
            return active.actor == actor && active.state == declaration.state;
        });
        active_cues_.push_back({actor, declaration.state, tick.now + declaration.duration});
        net.actors.write(tick, actor, declaration.state, {.number = 1});
    }
    execute_cues(tick, actor, mask_of_declared_cue(cue));
}

void GameServer::end_duration_cues(const Tick& tick) {
    const auto is_over = [&](const ActiveCue& active) { return active.ends <= tick.now; };
    for (const ActiveCue& active : active_cues_) {
        if (!is_over(active) || !has(active.actor)) continue;
        net.actors.write(tick, active.actor, active.state, {});
        net.actors.force_net_update(active.actor);
    }
    std::erase_if(active_cues_, is_over);
}

void GameServer::send_context(const Tick& tick, bool starts) {
    starts ? cues_.start_context(tick) : cues_.end_context(tick);
    send_cues(tick);
}

void GameServer::execute_cues(const Tick& tick, ActorId target, CueMask cues) {
    const double limit = tick.scenario.game.cue_reject_distance;
    const auto is_near = [&](const Target& viewer) {
        return distance(viewer.position, net.actors.actor(target).position) <= limit;
    };
    cues_.execute(tick, target, cues, limit > 0 && std::ranges::none_of(targets(false), is_near));
    send_cues(tick);
}

void GameServer::send_cues(const Tick& tick) {
    for (const auto [target, cues] : cues_.take_calls()) {
        if (!has(target)) continue;
        net.actors.force_net_update(target);
        call(tick, {builtin::multicast_cue,
                    target,
                    {.vector = standing_at(net.actors.actor(target).position),
                     .tag = static_cast<std::int64_t>(cues)},
                    bits_per_cue * std::popcount(cues)});
    }
}

}  // namespace replab
