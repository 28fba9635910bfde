#pragma once

#include <utility>
#include <vector>

#include "sim/base/invariant.h"
#include "sim/base/ring.h"
#include "sim/net/packet.h"

namespace replab {

// The sending half of a reliable channel: every bunch that is not yet known to have run.
class ReliableBuffer {
public:
    struct Slot {
        Bunch bunch{};
        std::vector<Message> messages{};
        Attempt latest{};
        std::vector<Attempt> lost{};
        bool acked = false;
    };

    [[nodiscard]] int slots_in_use() const { return slots_.size(); }
    [[nodiscard]] const Ring<Slot>& in_use() const { return slots_; }

    Slot& take_slot(const Bunch& bunch, std::span<const Message> messages);
    Slot& slot(Sequence sequence) {
        return slots_[static_cast<int>(sequence - slots_.front().bunch.sequence)];
    }

    // Slots are freed from the oldest only, so one unacked bunch pins all those after it.
    template <class OnFreed>
    void acknowledge(Sequence sequence, OnFreed on_freed) {
        invariant(!std::exchange(slot(sequence).acked, true), "a slot is freed once");
        while (!slots_.empty() && slots_.front().acked) on_freed(slots_.pop_front());
    }

    [[nodiscard]] std::vector<SlotState> states() const;
    [[nodiscard]] Overflow freeze(const Tick& tick, Direction direction, const Message& last_straw) const;

private:
    Ring<Slot> slots_;
};

// The function's name, or what else a reliable message does.
std::string purpose_of(const Scenario& scenario, const Message& message);

}  // namespace replab
