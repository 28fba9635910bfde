#pragma once

#include <optional>

#include "sim/game/move_predictor.h"
#include "sim/scenario/input.h"
#include "sim/trace/trace.h"

namespace replab {

class GameClient;

// A client's own pawn: it moves at once, tells the server, and takes the server's corrections.
class ClientMovement {
public:
    explicit ClientMovement(ClientId client) : client_(client) {}

    void spawn(Time now, const Adjustment& start);
    // Its health can come back before its new place does.
    void await_respawn() { awaits_respawn_ = true; }

    void move(const Tick& tick, GameClient& client, const Controls& controls);
    void acknowledge(Time stamp);
    void teleport(Vec2 position) { predictor_.teleport(position); }
    void set_walk_speed(double speed) { predictor_.set_walk_speed(speed); }
    void adjust_position(const Tick& tick, GameClient& client, const Adjustment& adjustment);

    [[nodiscard]] bool is_in_play() const { return predictor_.is_spawned() && !awaits_respawn_; }
    [[nodiscard]] const MovePredictor& predictor() const { return predictor_; }

private:
    void send_moves(const Tick& tick, GameClient& client);
    void note_correction(const Tick& tick, Time stamp, double amount) const;

    // Empty where the speed is part of each saved move.
    [[nodiscard]] std::optional<bool> replicated_sprint(const Scenario& scenario,
                                                        const GameClient& client) const;

    ClientId client_;
    MovePredictor predictor_;
    Time agreed_until_{};  // the latest move that the server has acked or corrected
    std::int64_t last_turn_ = -1;
    bool asked_to_sprint_ = false;
    bool awaits_respawn_ = false;
};

}  // namespace replab
