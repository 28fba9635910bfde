#pragma once

#include <memory>
#include <vector>

#include "sim/net/datagram.h"
#include "sim/replication/actor_table.h"

namespace replab {

// One frame's messages for many clients. An actor's changes, or a multicast, are put here once, when the
// first connection sends them, and every packet refers to that copy.
class SharedSerialization {
public:
    void begin_frame(const ActorTable& actors) {
        const std::size_t size_before = frame_ ? frame_->messages.size() : 0;
        shared_ = frame_ = std::make_shared<SharedFrame>();
        frame_->messages.reserve(size_before + size_before / 8);
        frame_->items.reserve(frame_->messages.capacity());
        for (const int group : groups_used_) by_group_[group] = {};
        groups_used_.clear();
        by_group_.resize(actors.groups().size());
    }

    int add(const Message& message) {
        frame_->messages.push_back(message);
        return size_of(frame_->messages) - 1;
    }
    void add_item(int place, int header_bits, bool starts_bunch) {
        if (!starts_bunch) frame_->items.back().ends_bunch = false;
        frame_->items.push_back(
            {place, static_cast<std::int16_t>(header_bits), PacketItem::Kind::shared, true});
    }

    // It holds until the next call.
    const SharedProperties& properties(const ActorTable& actors, int group, PropertyMask wanted) {
        return by_group_[group].mask == wanted ? by_group_[group] : add_properties(actors, group, wanted);
    }

    [[nodiscard]] const SharedMessages& frame() const { return shared_; }

private:
    const SharedProperties& add_properties(const ActorTable& actors, int group, PropertyMask wanted);

    std::shared_ptr<SharedFrame> frame_;
    SharedMessages shared_;
    std::vector<SharedProperties>
        by_group_;  // the set of properties that is most likely to be asked for again
    std::vector<int> groups_used_;
    SharedProperties latest_;
};

}  // namespace replab
