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
        const std::size_t size_before = messages_ ? messages_->size() : 0;
        messages_ = std::make_shared<std::vector<Message>>();
        messages_->reserve(size_before + size_before / 8);
        shared_ = messages_;
        for (const int group : groups_used_) by_group_[group] = {};
        groups_used_.clear();
        by_group_.resize(actors.groups().size());
    }

    int add(const Message& message) {
        messages_->push_back(message);
        return size_of(*messages_) - 1;
    }

    // It holds until the next call.
    const SharedProperties& properties(const ActorTable& actors, int group, PropertyMask wanted) {
        return by_group_[group].mask == wanted ? by_group_[group] : add_properties(actors, group, wanted);
    }

    [[nodiscard]] const SharedMessages& messages() const { return shared_; }

private:
    const SharedProperties& add_properties(const ActorTable& actors, int group, PropertyMask wanted);

    std::shared_ptr<std::vector<Message>> messages_;
    SharedMessages shared_;
    std::vector<SharedProperties>
        by_group_;  // the set of properties that is most likely to be asked for again
    std::vector<int> groups_used_;
    SharedProperties latest_;
};

}  // namespace replab
