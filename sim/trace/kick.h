#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/base/ids.h"
#include "sim/base/units.h"
#include "sim/values/patch.h"

namespace replab {

enum class CloseReason : std::uint8_t { overflow, validation, timeout };

struct CloseReasonName {
    std::string_view key;
    std::string_view sentence;       // what the player is shown
    std::string_view log_heading{};  // where it is not a LogNet warning
};

inline constexpr std::array close_reason_names{
    CloseReasonName{"overflow", "Outgoing reliable buffer overflow"},
    CloseReasonName{"validation", "An RPC failed validation", "LogRep: Error"},
    CloseReasonName{"timeout", "Connection timed out"},
};

constexpr const CloseReasonName& name_of(CloseReason reason) {
    return close_reason_names.at(static_cast<std::size_t>(reason));
}

// One sending of a reliable bunch.
struct Attempt {
    Time time{};
    std::int64_t packet = 0;
};

// What a slot of a reliable buffer waits for. An acked one is only waiting for those before it.
enum class SlotState : std::uint8_t { sent, lost, acked };

// A full buffer, frozen at the kick: the call that overflows it is only the last straw.
struct Overflow {
    struct Share {
        std::string name;
        int slots_held = 0;
        std::optional<RpcId> rpc{};
    };

    Direction direction = Direction::to_client;
    int capacity = 0;
    std::vector<Share> contents{};  // largest first
    std::vector<Attempt> lost{};    // of the oldest bunch, which pins the rest
    Attempt unanswered{};           // its latest sending
    int acked_but_pinned = 0;
    int merged = 0;  // calls that share an earlier one's slot
    int pieces = 1;  // of the latest call
    std::string actor{};
    std::vector<SlotState> slot_states{};  // oldest first
};

// The call that failed its _Validate.
struct Rejection {
    RpcId rpc = 0;
    Time called{};
    std::int64_t tag = 0;
    SharedPayload arguments{};  // of one in the lesson's code
};

struct Kick {
    Time time{};
    ClientId client = nobody;
    CloseReason reason = CloseReason::overflow;
    std::string log_line{};
    std::optional<Overflow> overflow{};
    std::optional<Rejection> rejection{};
    Direction silent = Direction::to_client;  // of a timeout: the way in which nothing came
};

}  // namespace replab
