#include "sim/replication/shared_serialization.h"

namespace replab {

const SharedProperties& SharedSerialization::add_properties(const ActorTable& actors, int group,
                                                            PropertyMask wanted) {
    const ActorTable::Group& source = actors.groups()[group];
    latest_ = {.mask = wanted, .place = size_of(frame_->messages)};
    for_each_slot(wanted, [&](int slot) {
        latest_.bits += frame_->messages.emplace_back(actors.compared(source, slot)).bits;
    });

    if (by_group_[group].mask == 0) groups_used_.push_back(group);
    if (by_group_[group].mask == 0 || wanted == (source.changed & source.masks.for_others))
        by_group_[group] = latest_;
    return latest_;
}

}  // namespace replab
