#pragma once

#include <algorithm>
#include <deque>
#include <span>
#include <utility>
#include <vector>

#include "sim/net/datagram.h"

namespace replab {

struct SentProperty {
    ActorId actor = no_actor;
    PropertyId property = 0;
    SharedPayload payload{};
};

struct Arrival {
    const Message* message = nullptr;
    bool ends_bunch = false;
};

// What a frame's arrivals mean for the layer above. It holds until the next frame is received into it.
class Inbox {
public:
    void clear() {
        arrived_ = 0;
        lost.clear();
        opened.clear();
        delivered.clear();
        copies_used_ = 0;
        shared_.clear();
    }

    // A shared message is not copied. Its frame's messages are kept alive instead.
    void keep(const SharedMessages& shared) {
        if (shared && (shared_.empty() || shared_.back() != shared)) shared_.push_back(shared);
    }
    void add_shared(std::span<const PacketItem> items, const SharedFrame& frame) {
        const Message* const messages = frame.messages.data();
        const auto arrival_of = [=](const PacketItem& item) {
            return Arrival{messages + item.place, item.ends_bunch};
        };
        std::ranges::transform(items, room_for(items.size()), arrival_of);
    }
    void add_copy(const Message& message, bool ends_bunch) {
        if (copies_used_ == copies_.size()) copies_.emplace_back();
        *room_for(1) = {&(copies_[copies_used_++] = message), ends_bunch};
    }
    void add_bunch(std::span<const Message> messages) {
        for (const Message& message : messages) add_copy(message, &message == &messages.back());
    }

    // In the order that they are to run.
    [[nodiscard]] std::span<const Arrival> arrivals() const { return std::span{arrivals_}.first(arrived_); }

    std::vector<SentProperty> lost;
    std::vector<ActorId> opened;          // channels whose opening the peer is now known to have run
    std::vector<SentProperty> delivered;  // updates that were large enough to be made reliable

private:
    Arrival* room_for(std::size_t count) {
        if (arrived_ + count > arrivals_.size()) arrivals_.resize(2 * (arrived_ + count));
        return &arrivals_[std::exchange(arrived_, arrived_ + count)];
    }

    std::vector<Arrival> arrivals_;  // never shortened, since filling it anew costs as much as using it
    std::size_t arrived_ = 0;
    std::deque<Message> copies_;  // used again in each frame
    std::size_t copies_used_ = 0;
    std::vector<SharedMessages> shared_;
};

}  // namespace replab
