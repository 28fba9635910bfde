#pragma once

#include <map>

#include "sim/net/connection.h"
#include "sim/replication/actor_table.h"

namespace replab {

// What one client has been sent of each struct and array, so that it is sent only the parts that differ.
// A lost part is owed again, and goes with whatever value it has by then. Until it does, the client can hold
// a mix that the server never had.
class PatchSync {
public:
    explicit PatchSync(ClientId client) : client_(client) {}

    // Turns the property into its patch for an opening, in which the client may hold anything or the default.
    // False if nothing is to be sent.
    bool prepare_opening(const Tick& tick, Message& property, bool has_old_values);
    // False if it has to wait for a reliable update of the same property, and so is still owed.
    bool send(const Tick& tick, Message property, bool may_not_have_it, Connection& connection);
    void forget(ActorId actor);
    void note_opened(ActorId actor);
    void note_lost(const SentProperty& lost);
    void note_delivered(const SentProperty& update) {
        states_[{update.actor, update.property}].is_in_flight = false;
    }

private:
    struct State {
        SharedPayload sent{};  // none while the client has the default
        std::set<Patch::Path> owed{};
        std::set<Patch::Path> premature{};  // sent while the client may not have had the actor
        bool is_in_flight = false;
    };

    bool prepare(const Tick& tick, Message& property, State& state) const;

    ClientId client_;
    std::map<std::pair<ActorId, PropertyId>, State> states_;
};

}  // namespace replab
