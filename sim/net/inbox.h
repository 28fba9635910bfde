#pragma once

#include <deque>
#include <span>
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
        arrivals.clear();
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
    void add_copy(const Message& message, bool ends_bunch) {
        if (copies_used_ == copies_.size()) copies_.emplace_back();
        arrivals.push_back({&(copies_[copies_used_++] = message), ends_bunch});
    }
    void add_bunch(std::span<const Message> messages) {
        for (const Message& message : messages) add_copy(message, &message == &messages.back());
    }

    std::vector<Arrival> arrivals;  // in the order that they are to run
    std::vector<SentProperty> lost;
    std::vector<ActorId> opened;          // channels whose opening the peer is now known to have run
    std::vector<SentProperty> delivered;  // updates that were large enough to be made reliable

private:
    std::deque<Message> copies_;  // used again in each frame
    std::size_t copies_used_ = 0;
    std::vector<SharedMessages> shared_;
};

}  // namespace replab
