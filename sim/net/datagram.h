#pragma once

#include <memory>
#include <span>
#include <tuple>
#include <vector>

#include "sim/net/packet.h"

namespace replab {

// What one server frame sends to many clients, encoded once. It never changes after that frame, so worlds can
// share it.
using SharedMessages = std::shared_ptr<const std::vector<Message>>;

// Some of one group of an actor's properties. They lie in the order of their slots, from `place` in the
// shared messages.
struct SharedProperties {
    PropertyMask mask = 0;
    int place = 0;
    int bits = 0;
    bool is_movement_alone = false;  // a pawn's, which is most of all that is sent
};

// A packet as it is carried. Most of what a server sends is the same for every client, so a datagram
// refers to the shared copy of that, and holds only the rest.
struct Datagram {
    // One message of a plain bunch, which is unreliable and in one piece, or the whole of any other bunch.
    struct Item {
        enum class Kind : std::uint8_t { shared, message, bunch };

        int place = 0;  // of its first message: in `shared` if it is shared, or else in `messages`
        std::int16_t header_bits = 0;
        Kind kind = Kind::shared;
        bool ends_bunch = false;
    };

    Sequence sequence = 0;
    Time sent{};
    int bits = 0;

    bool carries_resend = false;
    bool duplicate = false;
    TrafficCounts contents{};
    Acks acks{};
    SharedMessages shared{};
    std::vector<Item> items{};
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

    template <class VisitMessage, class VisitBunch>
    void for_each_item(VisitMessage visit_message, VisitBunch visit_bunch) const {
        auto bunch = bunches.begin();
        for (const Item& item : items) {
            if (item.kind == Item::Kind::bunch) {
                visit_bunch(*bunch, std::span{messages}.subspan(item.place, bunch->message_count));
                ++bunch;
            } else {
                visit_message(item,
                              item.kind == Item::Kind::shared ? (*shared)[item.place] : messages[item.place]);
            }
        }
    }
};

// For a datagram that will never be read. Its reliable calls live on in the sender's buffer.
void note_unreliable_calls(const Tick& tick, ClientId client, const Datagram& datagram, Fate fate);

// Records that the lesson's values and calls in it were lost or held up. `trouble` says by what.
void note_trouble_with_contents(const Tick& tick, ClientId client, const Datagram& datagram,
                                const Cause& trouble);

}  // namespace replab
