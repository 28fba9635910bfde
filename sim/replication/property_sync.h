#pragma once

#include <vector>

#include "sim/net/connection.h"
#include "sim/replication/common_updates.h"
#include "sim/replication/patch_sync.h"

namespace replab {

// Which properties one client is owed. Updates are unreliable: after a loss the property is owed again, and
// goes with whatever value it has by then. So a client always ends up with the latest value, but may never
// see the others.
class PropertySync {
public:
    explicit PropertySync(ClientId client) : client_(client), patches_(client) {}

    void make_room_for(const ActorTable& actors) { groups_.resize(actors.groups().size()); }

    // Takes in what the actor's net update found, if it has one in this frame. True if anything is then owed.
    bool take_changes(const ActorTable& actors, const ActorTable::Actor& actor) {
        PropertyMask any = 0;
        int group = actor.first_group;
        do {
            Owed& owed = groups_[group];
            if (actor.is_updated) owed.dirty |= actors.groups()[group].changed | std::exchange(owed.ahead, 0);
            any |= sendable(actors, actor, group);
        } while (++group < actor.first_group + actor.groups);
        return any != 0;
    }

    // `may_not_have_it` while the channel's opening is unacked.
    void send(const Tick& tick, const ActorTable& actors, ActorId id, bool may_not_have_it,
              SharedSerialization& shared, Connection& connection) {
        const ActorTable::Actor& actor = actors.actor(id);
        for (int group = actor.first_group; group < actor.first_group + actor.groups; ++group) {
            const PropertyMask sent = sendable(actors, actor, group);
            if (sent == 0) continue;
            groups_[group].dirty &= ~sent;
            if (may_not_have_it) groups_[group].premature |= sent;
            const ActorTable::Group& source = actors.groups()[group];
            if (const PropertyMask plain = sent & ~source.masks.patched; plain != 0)
                connection.send_properties(tick, shared.frame(), shared.properties(actors, group, plain), id,
                                           group - actor.first_group);
            for_each_slot(sent & source.masks.patched, [&](int slot) {
                if (!patches_.send(tick, actors.compared(source, slot), may_not_have_it, connection))
                    groups_[group].dirty |= bit_of(slot);
            });
        }
    }

    // The two above in one, for an actor of one group that has just had a net update. Gives what is to be
    // sent.
    PropertyMask take_update(const ActorTable::Group& group, int index, bool is_owner) {
        Owed& owed = groups_[index];
        const PropertyMask dirty = owed.dirty | group.changed | std::exchange(owed.ahead, 0);
        owed.dirty = dirty & ~group.masks.updates_for(is_owner);
        return dirty & ~owed.dirty;
    }

    // The same, if that would give just what has changed for a client that does not own the actor. If not,
    // it does nothing.
    bool take_common_update(const CommonUpdates::Update& update) {
        Owed& owed = groups_[update.group];
        if ((owed.ahead | (owed.dirty & update.for_others & ~update.changed)) != 0) return false;
        owed.dirty = (owed.dirty | update.changed) & ~update.for_others;
        return true;
    }

    // Appends each value that the client may lack. `has_old_values` if it has kept the actor since an earlier
    // channel.
    void describe_opening(const Tick& tick, const ActorTable& actors, ActorId id, bool has_old_values,
                          std::vector<Message>& bunch);
    void note_opened(const ActorTable& actors, ActorId id);
    void note_delivered(const SentProperty& update) { patches_.note_delivered(update); }
    void note_lost(const Tick& tick, const ActorTable& actors, const SentProperty& lost);

    // Before take_changes(), for an actor that still waits from an earlier update: the bits of the update
    // that it skips.
    [[nodiscard]] int bits_skipped(const ActorTable& actors, const ActorTable::Actor& actor,
                                   bool is_open) const;

private:
    struct Owed {
        PropertyMask dirty = 0;
        PropertyMask ahead = 0;      // opened with values that no net update had compared
        PropertyMask premature = 0;  // sent while the client may not have had the actor
    };

    [[nodiscard]] PropertyMask sendable(const ActorTable& actors, const ActorTable::Actor& actor,
                                        int group) const {
        return groups_[group].dirty &
               actors.groups()[group].masks.updates_for(actor.relevancy.owner == client_);
    }

    ClientId client_;
    std::vector<Owed> groups_;
    PatchSync patches_;
};

}  // namespace replab
