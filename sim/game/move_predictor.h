#pragma once

#include <optional>

#include "sim/base/ring.h"
#include "sim/game/movement.h"

namespace replab {

// The owner's side of movement: move at once, save the move, and replay after a correction.
class MovePredictor {
public:
    static constexpr int max_saved_moves = 96;

    struct SavedMove {
        Move move{};
        Time duration{};
        bool changed_input = false;
        bool is_sent = false;
    };

    void spawn(Time now, MoveState state, Life life);

    // True if the saved moves were full, and so had to be discarded.
    bool make_room();

    // `sprinting` is the speed that it runs at, which need not be the flag that it sends.
    // A move like the one before is combined with it, unless that has been sent.
    void move(const Arena& arena, Move input, bool sprinting);
    void mark_sent();
    void teleport(Vec2 position) { state_.position = before_last_.position = position; }
    void set_walk_speed(double speed) { walk_speed_ = speed; }

    void acknowledge(Time stamp);

    // Takes the server's state and replays the later moves. `sprinting` overrides their flags where the
    // speed is not part of a saved move. False if the adjustment is from before the latest spawn.
    bool correct(const Arena& arena, const Adjustment& adjustment, std::optional<bool> sprinting);

    [[nodiscard]] const MoveState& state() const { return state_; }
    [[nodiscard]] Life life() const { return life_; }
    [[nodiscard]] bool is_spawned() const { return spawned_at_ != never; }
    [[nodiscard]] Time last_stamp() const { return last_.stamp; }
    [[nodiscard]] const Ring<SavedMove>& saved() const { return saved_; }

private:
    MoveState state_;
    Life life_ = 0;
    double walk_speed_ = walk_speed;
    Time spawned_at_ = never;
    Move last_;
    MoveState before_last_;
    Ring<SavedMove> saved_;
};

}  // namespace replab
