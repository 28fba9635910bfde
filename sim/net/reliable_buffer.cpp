#include "sim/net/reliable_buffer.h"

#include <algorithm>

namespace replab {

ReliableBuffer::Slot& ReliableBuffer::take_slot(const Bunch& bunch, std::span<const Message> messages) {
    slots_.push_back({.bunch = bunch, .messages = {messages.begin(), messages.end()}});
    return slots_.back();
}

std::vector<SlotState> ReliableBuffer::states() const {
    std::vector<SlotState> states;
    for (const Slot& each : slots_) {
        const SlotState unacked = each.lost.empty() ? SlotState::sent : SlotState::lost;
        states.push_back(each.acked ? SlotState::acked : unacked);
    }
    return states;
}

Overflow ReliableBuffer::freeze(const Tick& tick, Direction direction, const Message& last_straw) const {
    Overflow overflow{.direction = direction,
                      .capacity = slots_.size() + 1,
                      .lost = slots_.front().lost,
                      .unanswered = slots_.front().latest,
                      .pieces = slots_.back().bunch.pieces,
                      .actor = tick.name_of(last_straw.actor),
                      .slot_states = states()};
    overflow.slot_states.push_back(SlotState::sent);
    const auto count = [&](const Message& message) {
        const std::string name = purpose_of(tick.scenario, message);
        const auto share = std::ranges::find(overflow.contents, name, &Overflow::Share::name);
        ++(share != overflow.contents.end()
               ? *share
               : overflow.contents.emplace_back(Overflow::Share{
                     name, 0, message.is_call() ? std::optional{message.declaration} : std::nullopt}))
              .slots_held;
    };
    for (const Slot& each : slots_) {
        count(each.messages.front());
        if (each.messages.front().is_call()) overflow.merged += size_of(each.messages) - 1;
        if (each.acked) ++overflow.acked_but_pinned;
    }
    count(last_straw);
    std::ranges::stable_sort(overflow.contents, std::greater{}, &Overflow::Share::slots_held);
    return overflow;
}

std::string purpose_of(const Scenario& scenario, const Message& message) {
    if (message.is_call()) return scenario.rpcs[message.declaration].name;
    if (message.kind == Message::Kind::property) return scenario.properties[message.declaration].name;
    return message.kind == Message::Kind::close ? "(close channel)" : "(open channel)";
}

}  // namespace replab
