#pragma once

#include <vector>

#include "sim/net/connection.h"
#include "sim/replication/routing.h"

namespace replab {

// A client's net driver: its copies of the actors that it has been told of, and nothing else.
class ClientDriver {
public:
    struct Property {
        Value value{};
        Time written{};  // on the server; only the observer looks at these two
        Time received{};
    };

    struct Replica {
        bool exists = false;
        std::uint8_t generation = 0;
    };

    ClientDriver(ClientId client, Time now)
        : client_(client), connection_(client, Direction::to_server, now) {}

    void receive(const Tick& tick, Link& incoming);
    void receive_in_advance(std::vector<Message> messages);

    // Applies what was received, and hands over each thing that the game must act on: an actor that came
    // or went, a property whose OnRep is to run, or a call. Null when there is no more.
    const Message* next_happening(const Tick& tick);

    // True if the function is to run here.
    bool call(const Tick& tick, const Call& call);

    // Changes this machine's copy only.
    void write(const Tick& tick, ActorId actor, PropertyId property, const Value& value);

    [[nodiscard]] int id_limit() const { return size_of(replicas_); }
    [[nodiscard]] bool has(ActorId actor) const { return actor < id_limit() && replicas_[actor].exists; }
    [[nodiscard]] bool has(ActorId actor, std::uint8_t generation) const {
        return has(actor) && replicas_[actor].generation == generation;
    }
    [[nodiscard]] const Property& property(const Scenario& scenario, ActorId actor,
                                           PropertyId property) const {
        return properties_[scenario.value_index(actor, property)];
    }
    [[nodiscard]] const Value& value(const Scenario& scenario, ActorId actor, PropertyId of) const {
        return property(scenario, actor, of).value;
    }

    Connection& connection() { return connection_; }
    [[nodiscard]] const Connection& connection() const { return connection_; }

private:
    void apply_next_bunch(const Tick& tick);
    bool apply(const Tick& tick, const Message& message);
    bool apply_property(const Tick& tick, const Message& message);
    bool accept_call(const Tick& tick, const Message& call);

    ClientId client_;
    Connection connection_;
    std::vector<Replica> replicas_;
    std::vector<Property> properties_;

    Inbox inbox_;
    int applied_ = 0;       // messages of the inbox
    Ring<int> happenings_;  // of the latest bunch, as places in the inbox
};

}  // namespace replab
