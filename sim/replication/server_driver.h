#pragma once

#include <optional>
#include <vector>

#include "sim/replication/replicator.h"
#include "sim/replication/rpc_routing.h"

namespace replab {

// The server's net driver: its actors, and a Replicator for each connected client.
class ServerDriver {
public:
    void connect(ClientId client, Time now) { grown_to(clients_, client).emplace(client, now); }
    void disconnect(const Tick& tick, ClientId client, const Connection& peer);

    // The calls that have arrived from one client. Pass each to accept() before running it.
    std::span<const Arrival> receive(const Tick& tick, ClientId client, Link& incoming);

    // Settles the call's fate. `valid` is what its _Validate would return.
    bool accept(const Tick& tick, ClientId caller, const Message& call, bool valid);

    // True if the function is also to run here.
    bool call(const Tick& tick, const Call& call);

    void apply_settings(const Tick& tick);
    void destroy(const Tick& tick, ActorId actor);
    void tear_off(const Tick& tick, ActorId actor);
    void replicate(const Tick& tick);

    [[nodiscard]] int client_limit() const { return size_of(clients_); }
    [[nodiscard]] bool is_connected(ClientId client) const {
        return client != nobody && client < size_of(clients_) && clients_[client];
    }
    Replicator& replicator(ClientId client);
    [[nodiscard]] const Replicator& replicator(ClientId client) const { return *clients_[client]; }
    [[nodiscard]] const Connection& connection(ClientId client) const;

    // No client still has to hear of the actor that last had this id.
    [[nodiscard]] bool is_forgotten(ActorId actor) const;

    ActorTable actors;

private:
    void multicast(const Tick& tick, const Message& call);

    std::vector<std::optional<Replicator>> clients_;
    MulticastQueue multicasts_;
    SharedSerialization shared_;
    CommonUpdates common_;
    Inbox inbox_;
};

}  // namespace replab
