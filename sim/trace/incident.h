#pragma once

#include <memory>
#include <optional>

#include "sim/scenario/scenario.h"
#include "sim/trace/fate.h"
#include "sim/trace/kick.h"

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
    spike
};

// An unbroken stretch of one hazard.
struct Spell {
    Hazard hazard = Hazard::none;
    Time from = long_ago;
    Time to = long_ago;
    std::int64_t packet = 0;  // the latest that it lost
};

// The latest things to have happened to one client that could explain what comes next.
struct Causes {
    Spell lost_down{};
    Spell lost_up{};
    Spell stall{};
    Time joined{};
    Time speed_changed = long_ago;  // on the server, outside any move
};

// Something that went wrong, with its causes as they stood at that moment.
struct Incident {
    enum class Kind : std::uint8_t {
        kick,
        correction,
        stale_widget,
        rollback,
        duplicate_rocket,
        starved_actor,
        desync,
        missing_effect
    };

    Kind kind = Kind::kick;
    Time time{};
    ClientId client = nobody;
    ActorId actor = no_actor;
    int subject = 0;  // its RPC or property
    Time began{};     // when the call was made, the trigger pulled, or the wait started
    double amount =
        0;  // centimetres corrected, or seconds until a stray rocket appeared or a carrier was lost
    Fate fate = Fate::executed;  // of its call; for a desync, of the one that should have carried the news
    std::optional<RpcId> carrier{};

    Causes causes{};
    std::optional<NetField> heaviest{};  // in what the server has sent this client
    double heaviest_share = 0;
    std::shared_ptr<const Kick> kick{};
    std::shared_ptr<const Scenario> scenario{};  // in force at the time

    // Of a correction: nothing before this can have caused it.
    [[nodiscard]] Time earliest_cause(Time time_to_ack) const { return began - time_to_ack - 300ms; }
    [[nodiscard]] bool follows_a_change_of_speed(Time time_to_ack) const {
        return causes.speed_changed >= earliest_cause(time_to_ack);
    }
};

inline constexpr std::array<std::string_view, 8> incident_names{
    "kick",          "correction", "stale_widget",  "rollback", "duplicate_rocket",
    "starved_actor", "desync",     "missing_effect"};

}  // namespace replab
