#pragma once

#include <memory>
#include <span>
#include <tuple>
#include <vector>

#include "sim/net/packet.h"

namespace replab {

// One message of a plain bunch, which is unreliable and in one piece; the whole of any other bunch; or a
// range of the items that a frame shares.
struct PacketItem {
    enum class Kind : std::uint8_t { shared, message, bunch, range };

    int place = 0;  // of its first message, among the shared ones or the datagram's own, or of its first item
    std::int16_t header_bits = 0;
    Kind kind = Kind::shared;
    bool ends_bunch = false;
    int length = 0;  // of a range
};

// What one server frame sends to many clients, encoded once. It never changes after that frame, so worlds can
// share it.
struct SharedFrame {
    std::vector<Message> messages{};
    std::vector<PacketItem> items{};  // plain bunches of those, in the order that most clients get them
};
using SharedMessages = std::shared_ptr<const SharedFrame>;

// Whole bunches that lie together in a frame's shared items.
struct BunchRange {
    int first = 0;
    int end = 0;
    int bits = 0;
};

// Some of one group of an actor's properties. They lie in the order of their slots, from `place` in the
// shared messages.
struct SharedProperties {
    PropertyMask mask = 0;
    int place = 0;
    int bits = 0;
};

// A packet as it is carried. Most of what a server sends is the same for every client, so a datagram
// refers to the shared copy of that, and holds only the rest.
struct Datagram {
    Sequence sequence = 0;
    Time sent{};
    int bits = 0;

    bool carries_resend = false;
    bool duplicate = false;
    TrafficCounts contents{};
    Acks acks{};
    SharedMessages shared{};
    std::vector<PacketItem> items{};
    std::vector<Message> messages{};
    std::vector<Bunch> bunches{};  // those that are not plain

    auto members() {
        return std::tie(sequence, sent, bits, carries_resend, duplicate, contents, acks, shared, items,
                        messages, bunches);
    }
    // As new, but with the memory that it has already allocated.
    void clear();
    // Member by member, which is far quicker than three moves of the whole.
    friend void swap(Datagram& a, Datagram& b) noexcept {
        auto ours = a.members();
        auto theirs = b.members();
        ours.swap(theirs);
    }

    void count(Traffic traffic, int messages_of_it = 1) {
        contents[static_cast<std::size_t>(traffic)] += messages_of_it;
    }
    [[nodiscard]] bool is_started() const { return sequence != 0; }
    [[nodiscard]] int wire_bytes() const { return bytes_for(bits) + udp_overhead_bytes; }
    [[nodiscard]] Packet spelled_out() const;

    template <class VisitMessage, class VisitBunch, class VisitRange>
    void for_each_item(VisitMessage visit_message, VisitBunch visit_bunch, VisitRange visit_range) const {
        auto bunch = bunches.begin();
        for (const PacketItem& item : items) {
            if (item.kind == PacketItem::Kind::range) {
                visit_range(std::span{shared->items}.subspan(item.place, item.length));
            } else if (item.kind == PacketItem::Kind::bunch) {
                visit_bunch(*bunch, std::span{messages}.subspan(item.place, bunch->message_count));
                ++bunch;
            } else {
                visit_message(
                    item, (item.kind == PacketItem::Kind::shared ? shared->messages : messages)[item.place]);
            }
        }
    }
    // The same, with each range taken apart.
    template <class VisitMessage, class VisitBunch>
    void for_each_item(VisitMessage visit_message, VisitBunch visit_bunch) const {
        for_each_item(visit_message, visit_bunch, [&](std::span<const PacketItem> range) {
            for (const PacketItem& item : range) visit_message(item, shared->messages[item.place]);
        });
    }
};

// For a datagram that will never be read. Its reliable calls live on in the sender's buffer.
void note_unreliable_calls(const Tick& tick, ClientId client, const Datagram& datagram, Fate fate);

// Records that the lesson's values and calls in it were lost or held up. `trouble` says by what.
void note_trouble_with_contents(const Tick& tick, ClientId client, const Datagram& datagram,
                                const Cause& trouble);

}  // namespace replab
