#pragma once

// Packets are typed, and their sizes are real:
//
//   IP and UDP   28 bytes
//   packet       [header and acks: 12 bytes] bunch...            at most 1024 bytes
//   bunch        [header: 27 bits, or 46 when reliable] item...
//   item         [24 bits] [a call's arguments, or one actor's changed properties]

#include <bit>
#include <span>
#include <vector>

#include "sim/base/always_inline.h"
#include "sim/net/acks.h"
#include "sim/trace/trace.h"
#include "sim/values/value.h"

namespace replab {

inline constexpr int udp_overhead_bytes = 28;
inline constexpr int max_packet_bits = 1024 * 8;
inline constexpr int packet_header_bits = 12 * 8;
inline constexpr int item_header_bits = 24;
inline constexpr int max_piece_bits = 950 * 8;
inline constexpr int max_payload_bits = 64 * 1024 * 8;

constexpr int bunch_header_bits(bool reliable) {
    return reliable ? 46 : 27;
}

// Ahead of an unreliable call, or of one actor's properties.
inline constexpr int plain_header_bits = bunch_header_bits(false) + item_header_bits;

using ChannelId = int;
inline constexpr ChannelId shared_channel = 0;  // all reliable calls, where the scope is the connection

constexpr ChannelId channel_of(ActorId actor) {
    return actor + 1;
}

inline ChannelId reliable_channel_of(const Scenario& scenario, ActorId actor) {
    return scenario.engine.reliable_scope == ReliableScope::connection ? shared_channel : channel_of(actor);
}

// An actor's properties go in groups of 32, in the order of their slots. A mask has a bit for each in one
// group.
using PropertyMask = std::uint32_t;
inline constexpr int slots_per_group = 32;

constexpr PropertyMask bit_of(int slot) {
    return PropertyMask{1} << (slot % slots_per_group);
}

template <class Visit>
constexpr void for_each_slot(PropertyMask mask, Visit visit) {
    for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

struct Message {
    enum class Kind : std::uint8_t { call, property, open, close };

    Kind kind = Kind::call;
    bool reliable = false;
    bool stays = false;           // of a close: the client is to keep the actor
    bool is_torn_off = false;     // and to have authority over it
    std::uint8_t generation = 0;  // tells apart actors that reuse an id
    ActorId actor = no_actor;
    int declaration = 0;      // its RPC or property
    int bits = 0;             // the payload's; once in a bunch, its share of the headers too
    std::int64_t serial = 0;  // of the call, or of this version of the property
    Time time{};              // of the call, or of the write that gave the property this value
    Value value{};
    SharedPayload payload{};  // of a call or a datum in the lesson's code

    // It goes in an unreliable bunch of one piece.
    [[nodiscard]] bool is_plain() const { return !reliable && bits <= max_piece_bits; }
    [[nodiscard]] bool is_call() const { return kind == Kind::call; }
    [[nodiscard]] bool is(NetField field) const {
        return kind == (field.is_call ? Kind::call : Kind::property) && declaration == field.declaration;
    }
    [[nodiscard]] Traffic traffic() const {
        return kind == Kind::property ? Traffic::property : traffic_of_call(declaration, reliable);
    }
    [[nodiscard]] CallTag tag() const {
        return {serial, time, declaration, actor, value.vector.flat(), payload ? payload->site : -1};
    }
};

struct Bunch {
    ChannelId channel = 0;
    bool reliable = false;
    Sequence sequence =
        0;  // within its channel when reliable; otherwise shared by the pieces of a split call
    int piece = 0;
    int pieces = 1;
    int message_count = 0;

    // Every piece of a split call names it, but the call runs, or is lost, with the last.
    [[nodiscard]] bool is_last_piece() const { return piece + 1 == pieces; }
};

// A datagram spelled out, for those who look inside it.
struct Packet {
    Sequence sequence = 0;
    Acks acks{};
    std::vector<Bunch> bunches{};
    std::vector<Message> messages{};  // of all the bunches, in order
    int bits = packet_header_bits;

    [[nodiscard]] bool carries(NetField field) const {
        return std::ranges::any_of(messages, [&](const Message& message) { return message.is(field); });
    }

    template <class Visit>
    void for_each_bunch(Visit visit) const {
        std::span<const Message> rest{messages};
        for (const Bunch& bunch : bunches) {
            visit(bunch, rest.first(bunch.message_count));
            rest = rest.subspan(bunch.message_count);
        }
    }
};

// Out of line, so that note_fate() stays small enough to be inlined.
void note_event(const Tick& tick, const Message& call, ClientId client, Fate fate, Reason reason);

REPLAB_ALWAYS_INLINE void note_fate(const Tick& tick, const Message& call, ClientId client, Fate fate,
                                    Reason reason = Reason::none) {
    if (tick.trace.count_fate(call.declaration, client, fate, tick.now - call.time))
        note_event(tick, call, client, fate, reason);
}

void note_calls(const Tick& tick, ClientId client, const Bunch& bunch, std::span<const Message> messages,
                Fate fate);

}  // namespace replab
