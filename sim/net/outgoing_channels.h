#pragma once

#include <vector>

#include "sim/net/reliable_buffer.h"

namespace replab {

// The sending half of a connection's channels: a reliable buffer for each that has bunches in flight.
// A channel with none costs only its next sequence number, which matters with thousands of actors.
class OutgoingChannels {
public:
    struct Busy {
        ChannelId channel = 0;
        ReliableBuffer buffer{};
    };

    // Gives the bunch its sequence number.
    ReliableBuffer::Slot& take_slot(Bunch bunch, std::span<const Message> messages);
    ReliableBuffer& buffer(ChannelId channel) { return busy_[channels_[channel].busy].buffer; }

    template <class OnFreed>
    void acknowledge(ChannelId channel, Sequence bunch, OnFreed on_freed) {
        buffer(channel).acknowledge(bunch, on_freed);
        if (buffer(channel).slots_in_use() == 0) rest(channel);
    }

    [[nodiscard]] std::span<const Busy> busy() const { return std::span{busy_}.first(busy_count_); }
    [[nodiscard]] int slots_in_use(ChannelId channel) const;
    [[nodiscard]] int fullest_buffer() const;
    [[nodiscard]] std::vector<SlotState> fullest_buffer_states() const;
    [[nodiscard]] int messages_held() const;

private:
    static constexpr int idle = -1;

    struct Channel {
        Sequence last_sequence = 0;
        int busy = idle;
    };

    void rest(ChannelId channel);

    std::vector<Channel> channels_;
    std::vector<Busy> busy_;  // those past the count are empty, and wait to be used again
    int busy_count_ = 0;
};

}  // namespace replab
