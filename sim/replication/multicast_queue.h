#pragma once

#include <algorithm>
#include <vector>

#include "sim/net/packet.h"

namespace replab {

// Unreliable multicasts that wait for their actor's net update. Each is kept once, for all its receivers.
class MulticastQueue {
public:
    struct Entry {
        Message call{};
        ClientSet receivers{};  // that have yet to take it
        int place = 0;          // in the latest bulletin
    };

    void add(const Message& call, const ClientSet& receivers) {
        if (receivers.any()) grown_to(by_actor_, call.actor).push_back({call, receivers});
    }

    // How many calls like this one wait to go to the client.
    [[nodiscard]] int count_alike(const Message& call, ClientId client) const {
        return static_cast<int>(std::ranges::count_if(by_actor_[call.actor], [&](const Entry& entry) {
            return entry.call.declaration == call.declaration && entry.receivers[client];
        }));
    }

    // Appends every call, and notes where.
    void publish(std::vector<Message>& shared) {
        for (std::vector<Entry>& entries : by_actor_) {
            for (Entry& entry : entries) {
                entry.place = size_of(shared);
                shared.push_back(entry.call);
            }
        }
    }

    // Hands over the entries that wait to go to the client, oldest first.
    template <class Take>
    void take(ActorId actor, ClientId client, Take take_entry) {
        for (Entry& entry : by_actor_[actor]) {
            if (!entry.receivers[client]) continue;
            entry.receivers[client] = false;
            take_entry(entry);
        }
    }

    void forget_taken() {
        for (std::vector<Entry>& entries : by_actor_)
            std::erase_if(entries, [](const Entry& entry) { return entry.receivers.none(); });
    }

private:
    std::vector<std::vector<Entry>> by_actor_;
};

}  // namespace replab
