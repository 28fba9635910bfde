#include "sim/game/client_movement.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "sim/game/game_client.h"
#include "sim/values/quantize.h"

namespace replab {
namespace {

constexpr int most_sends_per_second = 60;
constexpr int most_old_moves = 4;
constexpr double correction_that_shows = 10;

// The owner must move on the very heading that the server will read.
Vec2 as_sent(Vec2 heading) {
    if (heading == Vec2{}) return {};
    BitCount stream;
    return {send_normal_component(stream, heading.x), send_normal_component(stream, heading.y)};
}

}  // namespace

void ClientMovement::spawn(Time now, const Adjustment& start) {
    awaits_respawn_ = false;
    agreed_until_ = now;
    predictor_.spawn(now, start.state, start.life);
}

void ClientMovement::move(const Tick& tick, GameClient& client, const Controls& controls) {
    const GameSettings& game = tick.scenario.game;
    if (game.sprint == Sprint::separate_rpc &&
        std::exchange(asked_to_sprint_, controls.sprint) != controls.sprint) {
        client.call(tick, {builtin::server_set_sprinting, client_, {.number = controls.sprint ? 1.0 : 0.0}});
    }
    if (predictor_.make_room()) {
        tick.trace.causes.note_move_fault(client_, {.reason = Reason::moves_discarded, .from = tick.now});
        tick.trace.log.write_seldom(tick.now, Topic::saved_moves, client_, [] {
            return fmt::format("CreateSavedMove: Hit limit of {} saved moves (timing out or very bad ping?)",
                               MovePredictor::max_saved_moves);
        });
    }
    const Move input{tick.now, as_sent(unit(controls.move)),
                     controls.sprint && game.sprint == Sprint::saved_move, client.player.yaw()};
    const bool sprinting = replicated_sprint(tick.scenario, client).value_or(input.sprint);
    predictor_.move(Arena{game}, input, sprinting);

    // On a fixed grid, so that a client at just that rate sends in every frame.
    const std::int64_t turn = tick.now * most_sends_per_second / 1s;
    if (std::exchange(last_turn_, turn) != turn) send_moves(tick, client);
}

// The latest few changes of input go again until they are acked, since a missed one leads the server astray.
void ClientMovement::send_moves(const Tick& tick, GameClient& client) {
    const Ring<MovePredictor::SavedMove>& saved = predictor_.saved();
    int first = saved.size();
    for (int found = 0; first > 0 && found < most_old_moves; --first)
        found += saved[first - 1].is_sent && saved[first - 1].changed_input ? 1 : 0;

    for (int index = first; index < saved.size(); ++index) {
        if (!saved[index].is_sent || saved[index].changed_input)
            client.call(tick, {saved[index].is_sent ? builtin::server_move_old : builtin::server_move,
                               client_, saved[index].move.packed()});
    }
    predictor_.mark_sent();
}

void ClientMovement::acknowledge(Time stamp) {
    predictor_.acknowledge(stamp);
    agreed_until_ = std::max(agreed_until_, stamp);
}

void ClientMovement::adjust_position(const Tick& tick, GameClient& client, const Adjustment& adjustment) {
    if (!predictor_.is_spawned() || adjustment.life != predictor_.life()) return spawn(tick.now, adjustment);

    const Vec2 before = predictor_.state().position;
    const std::optional<bool> sprinting = replicated_sprint(tick.scenario, client);
    if (!predictor_.correct(Arena{tick.scenario.game}, adjustment, sprinting)) return;
    const Vec2 after = predictor_.state().position;
    Counters& counters = tick.trace.counters(client_);
    ++counters.corrections;
    counters.correction_total += distance(before, after);
    counters.correction_max = std::max(counters.correction_max, distance(before, after));
    client.show(tick, {tick.now, Effect::Kind::correction, client_, 0, before, after});

    // The replay uses the speed that the client knows now, so it can part from moves that are already sent.
    for (const MovePredictor::SavedMove& saved : predictor_.saved()) {
        if (!sprinting || saved.move.ran_sprinting == *sprinting) continue;
        tick.trace.causes.note_move_fault(client_, {.reason = Reason::speed_differed,
                                                    .from = saved.move.stamp - saved.duration,
                                                    .to = tick.now,
                                                    .subject = *sprinting ? 1 : 0});
        break;
    }
    if (distance(before, after) >= correction_that_shows)
        note_correction(tick, adjustment.stamp, distance(before, after));
    agreed_until_ = std::max(agreed_until_, adjustment.stamp);
}

// Only what went wrong since the two sides last agreed can be its cause.
void ClientMovement::note_correction(const Tick& tick, Time stamp, double amount) const {
    Incident snap{.kind = Incident::Kind::correction,
                  .time = tick.now,
                  .client = client_,
                  .actor = client_,
                  .began = stamp,
                  .amount = amount};
    if (!tick.trace.is_due(snap)) return;
    for (const Cause& fault : tick.trace.causes.of(client_).move_faults) {
        const bool is_the_clients = fault.reason == Reason::moves_discarded ||
                                    fault.reason == Reason::speed_differed ||
                                    fault.reason == Reason::walk_speed_differed;
        if (fault.to > agreed_until_ && (is_the_clients ? fault.from <= tick.now : fault.to <= stamp))
            snap.causes.push_back(fault);
    }
    tick.note(std::move(snap));
}

std::optional<bool> ClientMovement::replicated_sprint(const Scenario& scenario,
                                                      const GameClient& client) const {
    if (scenario.game.sprint == Sprint::saved_move) return std::nullopt;
    return client.value(client_, builtin::sprinting).number != 0;
}

}  // namespace replab
