#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace replab {

// What became of a call on its way to one receiver. Each ends in exactly one final fate.
enum class Fate : std::uint8_t {
    executed,
    lost,
    capped,
    saturated,
    irrelevant,
    not_owner,
    dormant,
    rejected,
    too_large,
    closed,
    local,
    // Not final.
    addressed,
    resent,
    waited,
};

struct FateName {
    std::string_view key;  // in metrics
    std::string_view label;
    std::string_view meaning;
};

inline constexpr std::array fate_names{
    FateName{"executed", "Ran", "Ran on another machine."},
    FateName{"lost", "Lost", "Unreliable, and its packet never arrived."},
    FateName{"capped", "Capped", "Dropped by the cap on unreliable multicasts in one net update."},
    FateName{"saturated", "Saturated", "Dropped because the connection was over its bandwidth budget."},
    FateName{"irrelevant", "Not relevant", "Its actor was not relevant to the receiver, or was not there."},
    FateName{"not_owner", "Not the owner", "A Server RPC from a client that does not own the actor."},
    FateName{"dormant", "Actor dormant",
             "A Server RPC on a dormant actor, which has no channel to carry it."},
    FateName{"rejected", "Rejected", "Failed its _Validate."},
    FateName{"too_large", "Too large", "Refused for being over 64 KB."},
    FateName{"closed", "Disconnected", "Still on its way when the connection closed."},
    FateName{"local", "Ran on the caller", "Ran on the machine that called it."},
    FateName{"addressed", "Addressed", "Calls after fan-out: one for each receiver, the caller included."},
    FateName{"resent", "Resent", "Reliable, and sent again after its packet was lost."},
    FateName{"waited", "Waited", "Arrived, but had to wait behind an earlier reliable call."},
};
inline constexpr int fate_count = fate_names.size();

constexpr const FateName& name_of(Fate fate) {
    return fate_names.at(static_cast<std::size_t>(fate));
}

constexpr bool is_final(Fate fate) {
    return fate < Fate::addressed;
}

constexpr bool never_runs(Fate fate) {
    return (fate > Fate::executed && fate < Fate::rejected) || fate == Fate::too_large;
}

// The receiver was meant to see it, and never will.
constexpr bool is_miss(Fate fate) {
    return fate == Fate::lost || fate == Fate::capped || fate == Fate::saturated || fate == Fate::not_owner ||
           fate == Fate::dormant;
}

}  // namespace replab
