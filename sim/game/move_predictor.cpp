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

void MovePredictor::move(const Arena& arena, Move input, bool sprinting) {
    const bool changed_input = input.heading != last_.heading || input.sprint != last_.sprint;
    if (saved_.empty() || saved_.back().is_sent || changed_input || sprinting != last_.ran_sprinting ||
        static_cast<int>(walk_speed_) != last_.walked_at) {
        saved_.push_back({.changed_input = changed_input});
        before_last_ = state_;
    }

    SavedMove& saved = saved_.back();
    saved.duration += input.stamp - last_.stamp;
    state_ =
        perform_move(arena, before_last_, input.heading, speed_of(walk_speed_, sprinting), saved.duration);
    input.end = state_.position;
    input.life = life_;
    input.ran_sprinting = sprinting;
    input.walked_at = static_cast<int>(walk_speed_);
    last_ = saved.move = input;
}

void MovePredictor::mark_sent() {
    for (int index = saved_.size() - 1; index >= 0 && !saved_[index].is_sent; --index)
        saved_[index].is_sent = true;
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
        before_last_ = state_;
        state_ = perform_move(arena, state_, saved.move.heading,
                              speed_of(walk_speed_, sprinting.value_or(saved.move.sprint)), saved.duration);
        saved.move.end = state_.position;
    }
    return true;
}

}  // namespace replab
