#include "sim/game/server_abilities.h"

#include <algorithm>

#include "sim/base/random.h"
#include "sim/game/game_server.h"

namespace replab {
namespace {

// A rate, as the weapons' damage is.
constexpr double area_damage_per_second = 2.5;
constexpr double most_area_damage = 25;

}  // namespace

void ServerAbilities::cast_area_abilities(const Tick& tick, GameServer& server) {
    const Time interval = tick.scenario.game.aoe_interval;
    if (interval == 0s) return;
    for (auto cast = std::max<Time>(tick.previous, 0s) / interval; cast < tick.now / interval; ++cast)
        cast_area_ability(tick, server, cast);
}

void ServerAbilities::cast_area_ability(const Tick& tick, GameServer& server, std::int64_t cast) {
    const GameSettings& game = tick.scenario.game;
    std::vector<Target> hit = server.pawns.targets(server, false);
    if (hit.empty()) return;
    const Target caster =
        hit[static_cast<std::size_t>(draw(tick.scenario.seed, Purpose::aoe, cast) * size_of(hit))];
    std::ranges::stable_sort(
        hit, {}, [&](const Target& each) { return distance_squared(each.position, caster.position); });
    hit.resize(std::min(size_of(hit), game.aoe_targets));

    ++tick.trace.counters(caster.player).aoe_casts;
    const double radius = distance(hit.back().position, caster.position) + 2 * pawn_radius;
    server.call(tick, {builtin::multicast_cast_aoe,
                       caster.player,
                       {.vector = standing_at(caster.position), .number = radius}});

    const bool ability_scope = game.cue_scope >= CueScope::ability;
    if (ability_scope) server.send_context(tick, true);
    for (const Target& target : hit) apply_area_effects(tick, server, target.player);
    if (ability_scope && game.cue_scope != CueScope::missing_end) server.send_context(tick, false);
    if (game.cue_scope == CueScope::extra_end) server.send_context(tick, false);
    server.trigger(tick, Trigger::aoe, {caster.player});
}

void ServerAbilities::apply_area_effects(const Tick& tick, GameServer& server, ClientId target) {
    const GameSettings& game = tick.scenario.game;
    server.hurt(tick, target,
                std::min(most_area_damage, area_damage_per_second * seconds(game.aoe_interval)));
    if (game.cue_scope != CueScope::none) server.send_context(tick, true);
    for (int repeat = 0; repeat < game.aoe_repeats; ++repeat) {
        if (game.aoe_one_effect) {
            server.cues.execute(tick, server, target, (CueMask{1} << game.aoe_effects) - 1);
            continue;
        }
        for (int effect = 0; effect < game.aoe_effects; ++effect)
            server.cues.execute(tick, server, target, CueMask{1} << effect);
    }
    if (game.cue_scope != CueScope::none) server.send_context(tick, false);
}

void ServerAbilities::spend_stamina(const Tick& tick, GameServer& server, ClientId player, double key) {
    const GameSettings& game = tick.scenario.game;
    const double left = server.value(player, builtin::stamina).number - game.stamina_cost;
    if (left < game.stamina_cost)
        refill_at_[player] = std::min(refill_at_[player], tick.now + game.stamina_interval * 3 / 2);
    if (left < 0) return server.call(tick, {builtin::client_ability_failed, player, {.number = key}});
    server.write_number(tick, player, builtin::stamina, left);
    server.write_number(tick, player, builtin::prediction_key, key);
}

void ServerAbilities::refill_stamina(const Tick& tick, GameServer& server, ClientId player) {
    if (tick.now < refill_at_[player]) return;
    refill_at_[player] = never;
    server.write_number(tick, player, builtin::stamina, builtin::full_stamina);
}

}  // namespace replab
