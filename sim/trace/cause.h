#pragma once

#include <cstdint>
#include <optional>

#include "sim/base/ids.h"
#include "sim/base/units.h"
#include "sim/trace/fate.h"

namespace replab {

// What lost a packet, or held one up.
enum class Hazard : std::uint8_t {
    none,
    chance,
    burst,
    outage,
    dropped,
    queue,
    overtaken,
    hitch,
    server_hitch,
    spike,
    jitter
};

// Why something did not get through. The code that held it back says which.
enum class Reason : std::uint8_t {
    none,

    // On a link or a machine. The hazard says more.
    packets_lost,
    stall,

    // The server held an actor's update back.
    dormant,
    not_replicating,
    not_registered,
    not_marked,
    update_too_large,
    item_not_marked,
    update_rate,
    initial_only,
    out_of_range,
    paused,
    over_budget,

    // A value was sent, and is not there.
    update_lost,
    update_delayed,

    // A call, which is the subject.
    call_missed,
    call_lost_for_now,  // it is reliable, and is to be sent again
    call_delayed,
    call_waits_in_line,
    call_overtaken,
    actor_irrelevant,
    actor_not_there,
    queue_full,

    // What a machine did with its own copy. The subject is that property, or one that it relied on.
    server_wrote,
    client_wrote,
    only_server_wrote,
    joined_later,
    got_actor_later,
    no_on_rep_on_server,
    changes_merged,
    copied_too_early,

    // A predicted attribute.
    value_not_received,
    no_on_rep,
    no_handler,

    // A client's moves.
    speed_differed,
    walk_speed_differed,
    moves_missed,
    moves_discarded,
};

struct Cause {
    [[nodiscard]] bool overlaps(Time first, Time last) const { return to >= first && from <= last; }

    Reason reason = Reason::none;
    Time from{};
    Time to = from;  // never, while it lasts
    Hazard hazard = Hazard::none;
    Direction direction = Direction::to_client;
    Fate fate = Fate::executed;
    int subject = 0;
    int times = 1;
    std::int64_t packet = 0;  // the latest of those lost
    double amount = 0;        // a share of packets, bytes a second, seconds or centimetres, by reason
    int site = -1;            // the statement of the lesson's code that did it
};

// What set a property: a rule, or else a statement of the lesson's code.
struct Writer {
    int rule = -1;
    int site = -1;
    RpcId rpc = -1;          // in whose body the code ran
    PropertyId on_rep = -1;  // in whose OnRep
    std::int64_t call = 0;   // the serial of the call that set it off; zero if none did
};

// The latest time that a rule or the code set one machine's copy of a property.
struct Write {
    Time time = long_ago;
    Time first = never;
    int times = 0;
    Writer by{};
    std::optional<Writer> overtaken_by{};  // what wrote before it, if that was for a later call
};

}  // namespace replab
