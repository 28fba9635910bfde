#pragma once

#include <span>
#include <vector>

#include "sim/replication/multicast_queue.h"

namespace replab {

// What most clients are sent of each plain actor in one frame: its changed properties, and then its
// multicasts. The bunches are laid out once, in the order of the actors, so a connection that would write
// just the same for several actors in a row takes them as one range. A client that is owed anything else
// of an actor, or whose packet ends there, has that actor's bunches written for it alone.
class CommonUpdates {
public:
    // All that a connection reads of an actor to find that it is owed just this.
    struct Update {
        Relevancy relevancy{};
        ClientSet receivers{};  // those that all its multicasts wait to go to, and that do not own it
        int group = 0;
        PropertyMask changed = 0;
        PropertyMask for_others = 0;
        int first_item = 0;
        int end_item = 0;
        int bits_before = 0;  // of all the actors before it
        int bits_after = 0;
    };

    void begin_frame() { is_laid_out_ = false; }

    // By actor. They are laid out when the first connection asks, since a saturated one never does.
    std::span<const Update> updates(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                                    SharedSerialization& shared);

    // The bunches of the plain actors from `first` up to `end`, which has no other kind between.
    [[nodiscard]] BunchRange range_of(ActorId first, ActorId end) const {
        return {updates_[first].first_item, updates_[end - 1].end_item,
                updates_[end - 1].bits_after - updates_[first].bits_before};
    }
    // Adds the range's bits to their properties and calls, and gives what it carries.
    TrafficCounts count(BunchRange range, Counters& counters) const;

private:
    struct Cost {
        NetField field{};
        int bits = 0;
    };
    // Of all the items before one.
    struct Totals {
        TrafficCounts traffic{};
        int costs = 0;
    };

    [[nodiscard]] int items() const { return size_of(totals_) - 1; }
    void lay_out(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                 SharedSerialization& shared, ActorId id);
    void add(SharedSerialization& shared, int place, int header_bits, bool starts_bunch);

    std::vector<Update> updates_;
    std::vector<Cost> costs_;     // of each item but pawns' movement, which takes the rest of a range's bits
    std::vector<Totals> totals_;  // by item, and one more for the end
    int bits_ = 0;
    bool is_laid_out_ = false;
};

}  // namespace replab
