#include "sim/game/move_predictor.h"

namespace replab {

void MovePredictor::spawn(Time now, MoveState state, Life life) {
    state_ = state;
    life_ = life;
    spawned_at_ = now;
    acknowledge(never);
}

bool MovePredictor::make_room() {
    if (saved_.size() < max_saved_moves) return false;
    acknowledge(never);
    return true;
}

const Move& MovePredictor::move(const Arena& arena, Move input, bool sprinting) {
    const Time duration = input.stamp - last_.stamp;
    state_ = perform_move(arena, state_, input.heading, sprinting, duration);
    input.end = state_.position;
    input.life = life_;
    input.ran_sprinting = sprinting;
    saved_.push_back({input, duration, input.heading != last_.heading || input.sprint != last_.sprint});
    last_ = input;
    return last_;
}

void MovePredictor::acknowledge(Time stamp) {
    saved_.pop_while([&](const SavedMove& saved) { return saved.move.stamp <= stamp; });
}

bool MovePredictor::correct(const Arena& arena, const Adjustment& adjustment, std::optional<bool> sprinting) {
    if (adjustment.stamp < spawned_at_) return false;
    acknowledge(adjustment.stamp);
    state_ = adjustment.state;
    for (int index = 0; index < saved_.size(); ++index) {
        SavedMove& saved = saved_[index];
        state_ = perform_move(arena, state_, saved.move.heading, sprinting.value_or(saved.move.sprint),
                              saved.duration);
        saved.move.end = state_.position;
    }
    return true;
}

}  // namespace replab
