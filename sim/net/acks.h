#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace replab {

using Sequence = std::int64_t;  // from 1; never wraps

// What one side has received. Each of its packets repeats this, so a lost ack costs only time.
class Acks {
public:
    // False for a packet no newer than the last: reordering is loss, and duplicates do nothing.
    bool accept(Sequence sequence) {
        if (sequence <= latest_) return false;
        if (sequence > latest_ + 1) gaps_.push_back({latest_ + 1, sequence - 1});
        latest_ = sequence;
        return true;
    }

    // The sender is known to have read the verdicts up to here.
    void forget_through(Sequence sequence) {
        std::erase_if(gaps_, [&](const Gap& gap) { return gap.last <= sequence; });
    }

    // There is a verdict on every packet up to this one, and on none after it.
    [[nodiscard]] Sequence latest() const { return latest_; }

    [[nodiscard]] bool was_lost(Sequence sequence) const {
        return std::ranges::any_of(
            gaps_, [&](const Gap& gap) { return gap.first <= sequence && sequence <= gap.last; });
    }

private:
    struct Gap {
        Sequence first = 0;
        Sequence last = 0;
    };

    Sequence latest_ = 0;
    std::vector<Gap> gaps_;
};

}  // namespace replab
