#include "sim/scenario/actor_directory.h"

#include "sim/base/ring.h"

namespace replab {

ActorDirectory::ActorDirectory() {
    for (ClientId client = 0; client < max_players; ++client) set_owner(add(builtin::character), client);
}

ActorId ActorDirectory::add(ClassId type) {
    std::vector<ActorId>& siblings = grown_to(ids_, type);
    identities_.push_back({type, size_of(siblings)});
    return siblings.emplace_back(size_of(identities_) - 1);
}

}  // namespace replab
