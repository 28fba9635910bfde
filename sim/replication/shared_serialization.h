#pragma once

#include <array>
#include <memory>
#include <vector>

#include "sim/net/datagram.h"
#include "sim/replication/actor_table.h"

namespace replab {

// One frame's messages for many clients. A property or a multicast is put here once, when the first
// connection sends it, and every packet refers to that copy.
class SharedSerialization {
public:
    void begin_frame(const ActorTable& actors) {
        const std::size_t size_before = messages_ ? messages_->size() : 0;
        messages_ = std::make_shared<std::vector<Message>>();
        messages_->reserve(size_before + size_before / 8);
        shared_ = messages_;
        for (const int group : groups_used_) groups_[group].added = 0;
        groups_used_.clear();
        groups_.resize(actors.groups().size());
    }

    int add(const Message& message) {
        messages_->push_back(message);
        return size_of(*messages_) - 1;
    }

    // Where each of the group's properties is, by slot. Only those in `wanted` are sure to be there.
    const int* places_of(const ActorTable& actors, int group, PropertyMask wanted) {
        Added& added = groups_[group];
        if ((wanted & ~added.added) != 0) add_properties(actors, group, wanted & ~added.added);
        return &places_[added.first_place];
    }

    [[nodiscard]] const SharedMessages& messages() const { return shared_; }

private:
    struct Added {
        PropertyMask added = 0;
        int first_place = 0;
    };

    void add_properties(const ActorTable& actors, int group, PropertyMask missing) {
        const ActorTable::Group& source = actors.groups()[group];
        if (groups_[group].added == 0) groups_used_.push_back(group);
        groups_[group] = {groups_[group].added | missing, source.first_slot};
        for_each_slot(missing, [&](int slot) {
            grown_to(places_, source.first_slot + slot) = add(actors.compared(source, slot));
        });
    }

    std::shared_ptr<std::vector<Message>> messages_;
    SharedMessages shared_;
    std::vector<Added> groups_;
    std::vector<int> groups_used_;
    std::vector<int> places_;
};

}  // namespace replab
