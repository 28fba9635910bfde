#include "sim/net/outgoing_channels.h"

#include <algorithm>
#include <utility>

namespace replab {

ReliableBuffer::Slot& OutgoingChannels::take_slot(Bunch bunch, std::span<const Message> messages) {
    Channel& channel = grown_to(channels_, bunch.channel);
    if (channel.busy == idle) {
        channel.busy = busy_count_++;
        grown_to(busy_, channel.busy).channel = bunch.channel;
    }
    bunch.sequence = ++channel.last_sequence;
    return busy_[channel.busy].buffer.take_slot(bunch, messages);
}

void OutgoingChannels::rest(ChannelId channel) {
    const int freed = std::exchange(channels_[channel].busy, idle);
    if (freed == --busy_count_) return;
    std::swap(busy_[freed], busy_[busy_count_]);
    channels_[busy_[freed].channel].busy = freed;
}

int OutgoingChannels::slots_in_use(ChannelId channel) const {
    const bool is_busy = channel < size_of(channels_) && channels_[channel].busy != idle;
    return is_busy ? busy_[channels_[channel].busy].buffer.slots_in_use() : 0;
}

int OutgoingChannels::fullest_buffer() const {
    int fullest = 0;
    for (const Busy& each : busy()) fullest = std::max(fullest, each.buffer.slots_in_use());
    return fullest;
}

std::vector<SlotState> OutgoingChannels::fullest_buffer_states() const {
    const std::span<const Busy> all = busy();
    const auto fullest =
        std::ranges::max_element(all, {}, [](const Busy& each) { return each.buffer.slots_in_use(); });
    return fullest == all.end() ? std::vector<SlotState>{} : fullest->buffer.states();
}

int OutgoingChannels::messages_held() const {
    int messages = 0;
    for (const Busy& each : busy()) {
        for (const ReliableBuffer::Slot& slot : each.buffer.in_use()) messages += size_of(slot.messages);
    }
    return messages;
}

}  // namespace replab
