#pragma once

#include <vector>

#include "sim/runtime/action_limits.h"
#include "sim/runtime/machine_access.h"

namespace replab {

// Whom a run of a rule is about. An action on a class applies to the subject of that class, or else to all of
// it.
struct RuleSubject {
    static RuleSubject of(ActorId actor, ActorId caller = no_actor, std::int64_t call = 0) {
        return is_pawn(actor) ? RuleSubject{actor, no_actor, call} : RuleSubject{caller, actor, call};
    }

    ActorId pawn = no_actor;
    ActorId actor = no_actor;  // one of the lesson's own
    std::int64_t call = 0;     // the serial of the call that set it off
};

// Runs a lesson's rules on one machine. Each runs to its end, so all that lasts between frames is timers and
// paced calls.
class RuleRunner {
public:
    // `client` is nobody on the server.
    explicit RuleRunner(ClientId client) : client_(client), local_player_(client) {}

    // A listen server runs its host's rules as well as its own.
    void set_local_player(ClientId player) { local_player_ = player; }
    [[nodiscard]] ClientId local_player() const { return local_player_; }

    void begin_frame(const Tick& tick) { limits_.begin_frame(tick); }
    void run_timed(const Tick& tick, MachineAccess& engine);
    // `declaration` is the RPC, property or cue.
    void run_triggered(const Tick& tick, MachineAccess& engine, Trigger trigger, const RuleSubject& subject,
                       int declaration);

    [[nodiscard]] const std::optional<Diagnostic>& runaway() const { return limits_.runaway(); }

private:
    // Calls that a paced rule has still to make.
    struct Backlog {
        int rule = 0;
        int action = 0;
        ActorId actor = no_actor;
        std::int64_t calls = 0;
    };

    // A rule that has been set off, and waits out its delay.
    struct Timer {
        Time due{};
        int rule = 0;
        RuleSubject subject{};
    };

    [[nodiscard]] bool runs(const Rule& rule) const;
    void run_timers(const Tick& tick, MachineAccess& engine);
    void run(const Tick& tick, MachineAccess& engine, const Rule& rule, RuleSubject subject);
    void run_once(const Tick& tick, MachineAccess& engine, const Rule& rule, const RuleSubject& subject);
    void perform(const Tick& tick, MachineAccess& engine, const Rule& rule, const Action& action,
                 ActorId actor, const RuleSubject& subject);
    void put_off(const Backlog& more);
    void work_off_backlog(const Tick& tick, MachineAccess& engine);

    ClientId client_;
    ClientId local_player_;        // nobody on a dedicated server
    std::vector<int> frames_run_;  // by rule
    std::vector<Backlog> backlog_;
    std::vector<Timer> timers_;
    ActionLimits limits_;
    Time picked_at_ = long_ago;
    int picks_ = 0;  // made at that time
};

}  // namespace replab
