#pragma once

#include <vector>

#include "sim/replication/audience.h"
#include "sim/replication/dirty_list.h"
#include "sim/scenario/property_table.h"
#include "sim/values/encode.h"

namespace replab {

// The server's actors and their replicated properties: the truth.
class ActorTable {
public:
    struct Version {
        Encoded encoded{};
        Time written{};
        std::int64_t number = 0;  // from 1, and never used again for this id
    };

    struct Property {
        Value exact{};  // the server's own, before the wire rounds it
        Version current{};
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
        PropertyMask written = 0;         // since the latest comparison
        std::vector<Message> compared{};  // by slot, as of the latest net update: what every channel sends
    };

    // What the connections need to know of one actor in one frame, worked out once for them all.
    struct Update {
        ActorId actor = no_actor;
        bool is_due = false;    // it has a net update in this frame
        bool compared = false;  // false while it is dormant
        Dormancy dormancy = Dormancy::awake;
        PropertyMask changed = 0;
        int first_place = 0;  // of its properties in the bulletin
        PropertyMasks masks{};
        Relevancy relevancy{};
        double net_priority = 1;
    };

    void spawn(const Tick& tick, ActorId id, Vec2 position);
    void destroy(ActorId id);
    void move(ActorId id, Vec2 position) { actors_[id].position = position; }

    // True if the value, as clients would receive it, is new.
    bool write(const Tick& tick, ActorId id, PropertyId property, const Value& value);

    void force_net_update(ActorId id);
    void flush_dormancy(ActorId id) { actors_[id].flush_asked = true; }

    // Compares the properties of each actor that is due.
    void take_net_updates(const Tick& tick);
    // Appends what was compared, and notes where in each update.
    void publish(std::vector<Message>& shared);
    // One for each id that has ever been used, in order.
    [[nodiscard]] const std::vector<Update>& updates() const { return updates_; }

    [[nodiscard]] const DirtyList& dirty() const { return dirty_; }
    void clear_dirty() { dirty_.clear(); }

    [[nodiscard]] int id_limit() const { return size_of(actors_); }
    [[nodiscard]] bool exists(ActorId id) const { return id < id_limit() && actors_[id].exists; }
    [[nodiscard]] const Actor& actor(ActorId id) const { return actors_[id]; }
    [[nodiscard]] const Property& property(const Scenario& scenario, ActorId id, PropertyId property) const {
        return properties_[scenario.place_of(id, property)];
    }
    [[nodiscard]] const PropertyTable<Property>& properties() const { return properties_; }
    [[nodiscard]] const Value& value(const Scenario& scenario, ActorId id, PropertyId of) const {
        return property(scenario, id, of).current.encoded.value;
    }

    // Its current value, ready to send.
    [[nodiscard]] Message message_of(const Scenario& scenario, ActorId id, PropertyId property) const;

    [[nodiscard]] Relevancy relevancy_of(const Scenario& scenario, ActorId id) const;
    [[nodiscard]] bool is_relevant(const Scenario& scenario, ActorId id, ClientId viewer) const {
        return relevancy_of(scenario, id).includes(viewer, actors_[viewer].position);
    }

private:
    Update take_net_update(const Tick& tick, ActorId id);
    PropertyMask compare(const Tick& tick, ActorId id);

    std::vector<Actor> actors_;
    PropertyTable<Property> properties_;
    std::vector<Update> updates_;
    DirtyList dirty_;
};

// A property's default, as either side holds it before anything is replicated.
Encoded initial_value(const Scenario& scenario, PropertyId property);

}  // namespace replab
