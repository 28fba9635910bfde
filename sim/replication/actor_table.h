#pragma once

#include <vector>

#include "sim/net/packet.h"
#include "sim/replication/actor_profile.h"
#include "sim/replication/conditions.h"
#include "sim/replication/dirty_list.h"
#include "sim/replication/dormancy.h"
#include "sim/replication/priority.h"
#include "sim/replication/relevancy.h"
#include "sim/scenario/actor_directory.h"

namespace replab {

// The server's actors and their properties: the truth. Pawns, rockets and a lesson's own actors are all rows
// in it. A net update compares only what was written, and a dormant actor has none until it is flushed.
class ActorTable {
public:
    struct Property {
        Value exact{};  // the server's own, before the wire rounds it
        Encoded encoded{};
        Time written{};
        std::int64_t version = 0;  // from 1, and never used again for this id
        Ring<Time> changes{};      // the latest few, oldest first, for measuring staleness
        SharedPayload payload{};   // of a datum
    };

    // What each connection reads of an actor in each frame.
    struct Actor {
        Relevancy relevancy{};
        double net_priority = 1;
        Time previous_update = long_ago;  // the one before the latest
        int first_group = 0;
        int groups = 0;
        int most_bits = 0;  // that an update of all its properties takes
        bool exists = false;
        bool is_updated = false;  // in this frame
        bool is_dormant = false;
        bool is_placed = false;
        bool has_own_state = false;
        bool replicates = true;
        bool is_torn_off = false;
        bool has_patches = false;
        std::uint8_t generation = 0;
    };

    // Up to 32 of an actor's properties.
    struct Group {
        ConditionMasks masks{};
        PropertyMask written = 0;  // since the latest comparison
        PropertyMask changed = 0;  // as that comparison found
        PropertyMask marked = 0;   // dirty, for the push model
        int first_slot = 0;        // in compared()
    };

    // Before any actor is spawned, and after each change of settings.
    void apply_settings(const Tick& tick);

    // The id of a class's next instance, which does not exist until it is spawned.
    ActorId issue_id(ClassId type) { return directory_.add(type); }
    void spawn(const Tick& tick, ActorId id, Vec2 position);
    void destroy(ActorId id);
    void set_profile(const Tick& tick, ActorId id, const ActorProfile& profile);
    void tear_off(const Tick& tick, ActorId id);
    void move(ActorId id, Vec2 position) {
        actors_[id].relevancy.position = position;
        moved_.insert(id);
    }
    void turn(ClientId viewer, double yaw) { schedules_[viewer].yaw = yaw; }

    // True if the value, as clients would receive it, is new.
    bool write(const Tick& tick, ActorId id, PropertyId property, const Value& value,
               SharedPayload payload = {});
    void mark_dirty(const Tick& tick, ActorId id, PropertyId property);
    void flush_dormancy(const Tick& tick, ActorId id);
    void force_net_update(const Tick& tick, ActorId id);

    // Once a frame: compares the properties of each actor that is due.
    void take_net_updates(const Tick& tick);

    // The actors that connections are to consider in this frame, and those of them that were compared.
    [[nodiscard]] const IndexSet& due() const { return due_; }
    [[nodiscard]] const IndexSet& updated() const { return updated_; }
    // Of those, the awake ones with one group of properties, which most are; and the most bits that they can
    // all take.
    [[nodiscard]] const IndexSet& plain() const { return plain_; }
    [[nodiscard]] std::int64_t most_plain_bits() const { return most_plain_bits_; }
    [[nodiscard]] const RelevancyGrid& grid() const { return grid_; }

    [[nodiscard]] const ActorDirectory& directory() const { return directory_; }
    [[nodiscard]] int id_limit() const { return size_of(actors_); }
    [[nodiscard]] bool exists(ActorId id) const { return id < id_limit() && actors_[id].exists; }
    [[nodiscard]] bool exists(ActorId id, std::uint8_t generation) const {
        return exists(id) && actors_[id].generation == generation;
    }
    [[nodiscard]] const Actor& actor(ActorId id) const { return actors_[id]; }
    [[nodiscard]] std::span<const Actor> rows() const { return actors_; }
    [[nodiscard]] Vec2 position_of(ActorId id) const { return actors_[id].relevancy.position; }
    // A player who is away looks on from a kilometre off, although their pawn stays where it is.
    void set_away(ClientId client, bool is_away) { away_[client] = is_away; }
    [[nodiscard]] REPLAB_ALWAYS_INLINE Vec2 viewpoint_of(ClientId client) const {
        return away_[client] ? position_of(client) + Vec2{100'000, 0} : position_of(client);
    }
    [[nodiscard]] Viewer viewer(ClientId client) const {
        return {client, viewpoint_of(client), heading_of(schedules_[client].yaw)};
    }
    [[nodiscard]] const ActorProfile& profile_of(ActorId id) const { return schedules_[id].profile; }
    [[nodiscard]] Time last_update_of(ActorId id) const { return schedules_[id].last_update; }
    // It came with the level, and has had nothing to say since.
    [[nodiscard]] bool is_untouched(ActorId id) const;

    [[nodiscard]] std::span<const Group> groups() const { return groups_; }
    // A property as of its actor's latest net update, which is what every channel sends.
    [[nodiscard]] const Message& compared(const Group& group, int slot) const {
        return compared_[group.first_slot + slot];
    }

    [[nodiscard]] const Property& property(ActorId id, PropertyId of) const {
        return properties_[directory_.address_of(id, of)];
    }
    [[nodiscard]] const Value& value(ActorId id, PropertyId of) const {
        return property(id, of).encoded.value;
    }
    [[nodiscard]] const PropertyTable<Property>& properties() const { return properties_; }
    // Its current value, ready to send.
    [[nodiscard]] Message message_of(ActorId id, PropertyId property) const;

    [[nodiscard]] const DirtyList& dirty() const { return dirty_; }
    void clear_dirty() { dirty_.clear(); }

private:
    // What only the table reads of an actor.
    struct Schedule {
        ActorProfile profile{};
        Time period{};
        Time last_update = long_ago;
        Time last_flush = long_ago;
        DormancyState dormancy{};
        bool update_forced = false;
        bool came_with_level = false;
        double yaw = 0;  // of a pawn, whose player looks that way
    };

    void apply_settings(const Tick& tick, ActorId id, std::span<const ConditionMasks> masks);
    void sort_by_dormancy(const Tick& tick, ActorId id);
    void apply_profile(const Tick& tick, ActorId id, const ActorProfile& profile);
    [[nodiscard]] Reason hold_on_write(const Tick& tick, ActorId id, const PropertyDecl& property) const;
    void take_net_update(const Tick& tick, ActorId id);
    void compare(const Tick& tick, Actor& actor, Group& group);
    void note_hold(const Tick& tick, ActorId id, PropertyId property, Reason reason) const;

    ActorDirectory directory_;
    std::vector<Actor> actors_;
    std::vector<Schedule> schedules_;
    std::vector<Group> groups_;
    std::vector<Message> compared_;
    PropertyTable<Property> properties_;
    RelevancyGrid grid_;
    IndexSet moved_;
    IndexSet active_;  // awake, or flushed
    IndexSet asleep_;  // a connection may still have to open these, or send them again after a loss
    IndexSet due_;
    IndexSet updated_;
    IndexSet plain_;
    std::int64_t most_plain_bits_ = 0;
    DirtyList dirty_;
    bool has_begun_play_ = false;
    ClientSet away_;
};

}  // namespace replab
