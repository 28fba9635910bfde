#include "sim/game/player.h"

#include <algorithm>
#include <vector>

#include "sim/base/random.h"
#include "sim/game/projectiles.h"

namespace replab {
namespace {

constexpr double spread_degrees = 2.5;

Time first_shot_delay(const Scenario& scenario, ClientId client) {
    const double rate = scenario.game.fire_rate;
    return rate > 0 ? from_seconds(phase_of(scenario, client) / rate) : 0s;
}

}  // namespace

Player::Player(const Tick& tick, ClientId client)
    : client_(client), bot_(client), next_shot_(tick.now + first_shot_delay(tick.scenario, client)) {}

void Player::steer(const std::optional<Controls>& controls) {
    steering_ = controls;
    trigger_pulled_ = controls && (trigger_pulled_ || controls->fire);
}

Controls Player::decide(const Tick& tick, const Machine& machine, std::optional<Vec2> position) {
    const bool clicked = std::exchange(trigger_pulled_, false);
    if (!position) return {};
    Controls controls = steering_ ? *steering_ : bot_controls(tick, machine, *position);
    controls.fire = controls.fire || clicked;
    if (const Vec2 aim = unit(controls.aim_at - *position); aim != Vec2{}) aim_ = aim;
    yaw_ = degrees_of(aim_);
    return controls;
}

// Shots are not saved up over a pause, and a faster rate takes effect at once.
std::optional<Vec2> Player::next_shot(const Tick& tick, int frame_rate) {
    const double rate = tick.scenario.game.fire_rate;
    if (rate == 0) return std::nullopt;
    const Time period = from_seconds(1 / rate);
    next_shot_ = std::clamp(next_shot_, tick.now - Time{1s} / frame_rate, tick.now + period);
    if (next_shot_ > tick.now) return std::nullopt;
    const Time due = std::exchange(next_shot_, next_shot_ + period);
    if (tick.scenario.game.weapon == WeaponKind::hitscan) return aim_;
    return rotated(aim_, spread_degrees * draw_signed(tick.scenario.seed, Purpose::spread, client_, due));
}

bool Player::uses_stamina(const Tick& tick) {
    const Time interval = tick.scenario.game.stamina_interval;
    return interval > 0s && tick.passed(std::max(interval, tick.now - tick.now % interval));
}

Controls Player::bot_controls(const Tick& tick, const Machine& machine, Vec2 position) {
    const auto enemy = [&](ActorId pawn) {
        return pawn == no_actor || pawn == client_ ? std::nullopt : machine.living_pawn(tick, pawn);
    };
    if (bot_.wants_to_think(tick.now)) {
        std::vector<Bot::Enemy> enemies;
        enemies.reserve(machine.pawn_limit());
        for (ActorId pawn = 0, limit = machine.pawn_limit(); pawn < limit; ++pawn) {
            if (const std::optional<MoveState> seen = enemy(pawn)) enemies.push_back({pawn, seen->position});
        }
        bot_.think(tick, position, enemies);
    }
    const std::optional<MoveState> target = enemy(bot_.target());
    if (tick.scenario.game.weapon == WeaponKind::hitscan)
        return bot_.snipe(tick, position, target ? std::optional{target->position} : std::nullopt);
    if (!target) return bot_.act(tick, position, std::nullopt);
    const double speed = tick.scenario.game.weapon == WeaponKind::rocket ? rocket_speed : round_speed;
    return bot_.act(tick, position,
                    target->position + target->velocity * (distance(target->position, position) / speed));
}

}  // namespace replab
