#pragma once

#include <vector>

#include "sim/net/encode.h"
#include "sim/net/packet.h"

namespace replab {

// The server's actors and their replicated properties: the truth.
class ActorTable {
public:
    struct Version {
        Encoded encoded{};
        Time written{};
    };

    struct Property {
        Value exact{};  // the server's own, before the wire rounds it
        Version current{};
        Version compared{};    // as of the latest net update; what channels send
        Ring<Time> changes{};  // the latest few, oldest first, for measuring staleness
    };

    struct Actor {
        bool exists = false;
        std::uint8_t generation = 0;
        Vec2 position{};
        Time last_update = long_ago;
        bool update_forced = false;
        bool flush_asked = false;
        bool ever_flushed = false;
        PropertyMask written = 0;  // since the latest comparison
    };

    // One actor's net update, worked out once for all connections.
    struct Update {
        ActorId actor = no_actor;
        bool compared = false;  // false while it is dormant
        PropertyMask changed = 0;
    };

    void spawn(const Tick& tick, ActorId id, Vec2 position);
    void destroy(ActorId id) { actors_[id].exists = false; }
    void move(ActorId id, Vec2 position) { actors_[id].position = position; }

    // True if the value, as clients would receive it, is new.
    bool write(const Tick& tick, ActorId id, PropertyId property, const Value& value);

    void force_net_update(ActorId id);
    void flush_dormancy(ActorId id) { actors_[id].flush_asked = true; }

    // Compares the properties of each actor that is due.
    const std::vector<Update>& take_net_updates(const Tick& tick);

    [[nodiscard]] int id_limit() const { return size_of(actors_); }
    [[nodiscard]] bool exists(ActorId id) const { return id < id_limit() && actors_[id].exists; }
    [[nodiscard]] const Actor& actor(ActorId id) const { return actors_[id]; }
    [[nodiscard]] const Property& property(const Scenario& scenario, ActorId id, PropertyId property) const {
        return properties_[scenario.value_index(id, property)];
    }
    [[nodiscard]] const Value& value(const Scenario& scenario, ActorId id, PropertyId of) const {
        return property(scenario, id, of).current.encoded.value;
    }

    [[nodiscard]] bool is_relevant(const Scenario& scenario, ActorId id, ClientId viewer) const {
        const ActorDecl& declaration = scenario.declaration_of(id);
        return declaration.always_relevant || scenario.owner_of(id) == viewer ||
               distance_squared(actors_[id].position, actors_[viewer].position) <=
                   declaration.cull_distance * declaration.cull_distance;
    }

private:
    PropertyMask compare(const Tick& tick, ActorId id);

    std::vector<Actor> actors_;
    std::vector<Property> properties_;
    std::vector<Update> updates_;
};

constexpr PropertyMask bit_of(int slot) {
    return PropertyMask{1} << slot;
}

inline bool is_meant_for(const Scenario& scenario, ActorId actor, PropertyId property, ClientId client) {
    const Condition condition = scenario.properties[property].condition;
    if (condition == Condition::owner_only) return scenario.owner_of(actor) == client;
    return condition != Condition::skip_owner || scenario.owner_of(actor) != client;
}

inline bool is_sent_to(const Scenario& scenario, ActorId actor, PropertyId property, ClientId client) {
    return scenario.properties[property].replicated && is_meant_for(scenario, actor, property, client);
}

// A property's default, as either side holds it before anything is replicated.
Encoded initial_value(const Scenario& scenario, PropertyId property);

}  // namespace replab
