#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/scenario/property_table.h"
#include "sim/scenario/scenario.h"

namespace replab {

// Who an actor is: the nth of its class.
struct ActorIdentity {
    ClassId type = builtin::character;
    int instance = 0;
    ClientId owner = nobody;
};

// The identity behind each actor id. An id keeps its class and instance for the whole run, so a generation is
// all that tells apart the actors that use it in turn. A player's pawn has its client's id.
class ActorDirectory {
public:
    ActorDirectory();

    // The id of that class's next instance.
    ActorId add(ClassId type);
    void set_owner(ActorId actor, ClientId owner) { identities_[actor].owner = owner; }

    [[nodiscard]] const ActorIdentity& operator[](ActorId actor) const { return identities_[actor]; }
    [[nodiscard]] ClassId class_of(ActorId actor) const { return identities_[actor].type; }
    [[nodiscard]] ClientId owner_of(ActorId actor) const { return identities_[actor].owner; }
    [[nodiscard]] PropertyAddress address_of(ActorId actor, PropertyId property) const {
        return {property, identities_[actor].instance};
    }
    [[nodiscard]] std::string name_of(const Scenario& scenario, ActorId actor) const {
        return scenario.actor_name(class_of(actor), identities_[actor].instance);
    }

    // By instance, whether or not they exist at present.
    [[nodiscard]] std::span<const ActorId> ids_of(ClassId type) const {
        return type < size_of(ids_) ? ids_[type] : std::span<const ActorId>{};
    }
    // no_actor if there has been none.
    [[nodiscard]] ActorId first_of(ClassId type) const {
        return ids_of(type).empty() ? no_actor : ids_of(type).front();
    }

private:
    std::vector<ActorIdentity> identities_;
    std::vector<std::vector<ActorId>> ids_;  // by class
};

}  // namespace replab
