#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "sim/scenario/actor_directory.h"
#include "sim/scenario/scenario.h"
#include "sim/trace/cause.h"
#include "sim/trace/fate.h"
#include "sim/trace/kick.h"

namespace replab {

// A crash or a failed ensure, in the lesson's code.
struct Fault {
    Time time{};
    std::string text{};        // "'Weapon' was null"
    std::vector<int> sites{};  // the statement, and then each that called its function

    std::string because{};  // where the machine knows why
    std::string rule{};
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
        missing_effect,
        crash,
        failed_ensure
    };

    Kind kind = Kind::kick;
    Time time{};
    ClientId client = nobody;  // nobody, for a fault on the server
    ActorId actor = no_actor;
    int subject = 0;                     // its RPC or property
    Time began{};                        // when the call was made, the trigger pulled, or the wait started
    double amount = 0;                   // centimetres corrected, or seconds until a stray rocket appeared
    Fate fate = Fate::executed;          // of its call
    std::vector<Cause> causes{};         // empty where none was recorded
    ActorIdentity identity{};            // of its actor
    std::optional<NetField> heaviest{};  // in what has been sent over the connection's full direction
    double heaviest_share = 0;
    std::shared_ptr<const Kick> kick{};
    std::shared_ptr<const Fault> fault{};
    int site = -1;                               // of its call, in the lesson's code
    std::shared_ptr<const Scenario> scenario{};  // in force at the time

    // The latest of that reason; null if there is none.
    [[nodiscard]] const Cause* cause(Reason reason) const {
        const auto found = std::ranges::find(causes.rbegin(), causes.rend(), reason, &Cause::reason);
        return found == causes.rend() ? nullptr : &*found;
    }
    [[nodiscard]] std::string actor_name() const {
        return scenario->actor_name(identity.type, identity.instance);
    }
};

inline constexpr std::array<std::string_view, 10> incident_names{
    "kick",          "correction", "stale_widget",   "rollback", "duplicate_rocket",
    "starved_actor", "desync",     "missing_effect", "crash",    "failed_ensure"};

}  // namespace replab
