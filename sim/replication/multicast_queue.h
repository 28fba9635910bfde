#pragma once

#include <algorithm>
#include <vector>

#include "sim/replication/shared_serialization.h"

namespace replab {

// Unreliable multicasts that wait for their actor's net update. Each is kept once, for all its receivers.
class MulticastQueue {
public:
    struct Entry {
        // Among this frame's shared messages.
        int place_in(SharedSerialization& shared) { return place >= 0 ? place : place = shared.add(call); }

        Message call{};
        ClientSet receivers{};  // that have yet to take it
        int place = -1;
    };

    void add(const Message& call, const ClientSet& receivers) {
        if (receivers.none()) return;
        grown_to(by_actor_, call.actor).push_back({call, receivers});
        actors_.insert(call.actor);
    }

    // Gives how many like it have been made since its actor's latest net update.
    int count_call(const Message& call, Time last_update) {
        Made& made = grown_to(grown_to(made_, call.actor), call.declaration);
        if (std::exchange(made.since, last_update) != last_update) made.calls = 0;
        return made.calls++;
    }

    // For any client.
    [[nodiscard]] int count_on(ActorId actor) const {
        return actor < size_of(by_actor_) ? size_of(by_actor_[actor]) : 0;
    }

    std::span<Entry> entries_on(ActorId actor) {
        return actor < size_of(by_actor_) ? by_actor_[actor] : std::span<Entry>{};
    }

    // How many calls like this one wait to go to the client.
    [[nodiscard]] int count_alike(const Message& call, ClientId client) const {
        return static_cast<int>(std::ranges::count_if(by_actor_[call.actor], [&](const Entry& entry) {
            return entry.call.declaration == call.declaration && entry.receivers[client];
        }));
    }

    // Hands over the entries that wait to go to the client, oldest first.
    template <class Visit>
    void take(ActorId actor, ClientId client, Visit visit) {
        for (Entry& entry : by_actor_[actor]) {
            if (!entry.receivers[client]) continue;
            entry.receivers[client] = false;
            visit(entry);
        }
    }

    void end_frame() {
        actors_.for_each([&](ActorId actor) {
            std::erase_if(by_actor_[actor], [](const Entry& entry) { return entry.receivers.none(); });
            for (Entry& entry : by_actor_[actor]) entry.place = -1;
            if (by_actor_[actor].empty()) actors_.erase(actor);
        });
    }

private:
    struct Made {
        Time since{};
        int calls = 0;
    };

    std::vector<std::vector<Entry>> by_actor_;
    std::vector<std::vector<Made>> made_;  // by actor and RPC
    IndexSet actors_;                      // that have entries
};

}  // namespace replab
