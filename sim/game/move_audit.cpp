#include "sim/game/move_audit.h"

#include <utility>

namespace replab {

void MoveAudit::note_move(const Tick& tick, ClientId client, const Move& move, bool is_newest, bool sprinting,
                          const MoveAuthority& server) {
    CauseLog& log = tick.trace.causes;
    const bool speed_differs = move.ran_sprinting != sprinting && move.heading != Vec2{};
    if (speed_differs && server.alive()) {
        log.note_move_fault(client, {.reason = Reason::speed_differed,
                                     .from = last_stamp_,
                                     .to = move.stamp,
                                     .subject = sprinting ? 1 : 0});
    }
    const bool walk_differs = move.walked_at != 0 &&
                              move.walked_at != static_cast<int>(server.walking_speed()) &&
                              move.heading != Vec2{};
    if (walk_differs && server.alive() && is_newest) {
        log.note_move_fault(client, {.reason = Reason::walk_speed_differed,
                                     .from = last_stamp_,
                                     .to = move.stamp,
                                     .subject = move.walked_at,
                                     .amount = server.walking_speed()});
    }
    if (!is_newest) return;

    // Most missed moves do no harm, since one long move ends where the short ones would have.
    const Time before = std::exchange(last_stamp_, move.stamp);
    const Vec2 error = move.end - server.state().position;
    const Vec2 growth = error - std::exchange(last_error_, error);
    if (speed_differs || walk_differs || dot(growth, error) <= 0 || length(growth) < 0.1) return;

    const std::optional<Cause> loss =
        log.loss_between(client, Direction::to_server, before + 1us, move.stamp - 1us);
    const bool was_dropped = log.of(client).moves_dropped > before;
    if (!loss && !was_dropped) return;
    Cause reason = loss.value_or(Cause{.reason = Reason::over_budget,
                                       .from = before,
                                       .direction = Direction::to_server,
                                       .amount = tick.scenario.engine.net_speed});
    reason.to = move.stamp;
    log.note_move_fault(client, reason);
    log.note_move_fault(client, {.reason = Reason::moves_missed,
                                 .from = move.stamp,
                                 .subject = static_cast<int>((move.stamp - before) / 1ms)});
}

}  // namespace replab
