#include "sim/replication/shared_serialization.h"

namespace replab {

const SharedProperties& SharedSerialization::add_properties(const ActorTable& actors, int group,
                                                            PropertyMask wanted) {
    const ActorTable::Group& source = actors.groups()[group];
    latest_ = {.mask = wanted, .place = size_of(*messages_)};
    for_each_slot(wanted, [&](int slot) {
        latest_.bits += messages_->emplace_back(actors.compared(source, slot)).bits;
    });
    latest_.is_movement_alone =
        std::has_single_bit(wanted) && messages_->back().declaration == builtin::pawn_movement;

    if (by_group_[group].mask == 0) groups_used_.push_back(group);
    if (by_group_[group].mask == 0 || wanted == (source.changed & source.masks.for_others))
        by_group_[group] = latest_;
    return latest_;
}

}  // namespace replab
