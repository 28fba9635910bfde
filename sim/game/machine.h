#pragma once

#include <optional>
#include <vector>

#include "sim/game/effect_log.h"
#include "sim/game/movement.h"
#include "sim/replication/rpc_routing.h"

namespace replab {

// What the server and a client have in common: they run a lesson's rules, and they show effects.
class Machine {
public:
    static constexpr int max_actions_per_frame = 20'000;
    static constexpr double max_deliveries_per_second = 1e6;
    static constexpr int max_rule_depth = 32;

    virtual ~Machine() = default;

    [[nodiscard]] virtual bool has(ActorId actor) const = 0;
    [[nodiscard]] virtual Vec2 position_of(const Scenario& scenario, ActorId actor, Time now) const = 0;
    [[nodiscard]] virtual const Value& value(const Scenario& scenario, ActorId actor,
                                             PropertyId property) const = 0;

    // Where it shows that pawn, if it does and the pawn is alive.
    [[nodiscard]] virtual std::optional<MoveState> living_pawn(const Tick& tick, ActorId pawn) const = 0;

    [[nodiscard]] const Ring<Effect>& effects() const { return shown_.effects(); }
    [[nodiscard]] const Ring<Flashes>& flashes() const { return shown_.flashes(); }

    void forget_effects() { shown_ = {}; }
    // Set once a rule has run away, which ends the run.
    [[nodiscard]] const std::optional<Diagnostic>& runaway() const { return runaway_; }

protected:
    explicit Machine(ClientId client) : client_(client), local_player_(client) {}

    virtual void call(const Tick& tick, const Call& call) = 0;
    virtual void write(const Tick& tick, ActorId actor, PropertyId property, const Value& value) = 0;
    virtual void wake(ActorId actor, bool force_net_update) = 0;
    virtual void raise_cue(const Tick& tick, ActorId actor, int cue) = 0;
    virtual void send_context(const Tick& tick, bool starts) = 0;
    // What a rule's call or `add` starts from.
    [[nodiscard]] virtual Vec2 facing_of(ActorId actor) const = 0;
    [[nodiscard]] virtual const Value& own_value(const Scenario& scenario, ActorId actor,
                                                 PropertyId property) const {
        return value(scenario, actor, property);
    }

    // In the fullest buffer that the call would go into.
    [[nodiscard]] virtual int slots_held_for(const Scenario& scenario, const Call& call) const = 0;

    void begin_frame(const Tick& tick);
    void run_timed_rules(const Tick& tick);

    // `pawn` is whom it concerns. With no_actor, actions on Character apply to every pawn here.
    void trigger(const Tick& tick, Trigger trigger, ActorId pawn, int subject = 0) {
        if (!tick.scenario.rules.empty()) run_triggered_rules(tick, trigger, pawn, subject);
    }

    // For a function that has just run here, whoever called it.
    void after_rpc(const Tick& tick, const Call& call, ActorId pawn);

    void play_cues(const Tick& tick, ActorId actor, CueMask cues);

    void show(const Tick& tick, const Effect& effect) {
        if (tick.trace.draws_at(tick.now)) shown_.add(effect);
    }
    void show_on(const Tick& tick, Effect::Kind kind, ActorId actor, int subject = 0);
    void show_change_of_health(const Tick& tick, ActorId pawn, double before, double after);

    ClientId client_;        // nobody on the server
    ClientId local_player_;  // nobody on a dedicated server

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
        ActorId pawn = no_actor;
    };

    [[nodiscard]] bool runs(const Rule& rule) const;
    [[nodiscard]] Value read(const Scenario& scenario, PropertyId property, ActorId pawn) const;
    [[nodiscard]] Call call_for(const Tick& tick, const Action& action, ActorId actor) const;
    void run_timers(const Tick& tick);
    void stop(const Rule& rule, const std::string& cause);
    void put_off(const Backlog& more);
    void work_off_backlog(const Tick& tick);
    std::int64_t runs_due(const Tick& tick, const Rule& rule, int& frames_run);
    void run_triggered_rules(const Tick& tick, Trigger trigger, ActorId pawn, int subject);
    void run_rule(const Tick& tick, const Rule& rule, ActorId pawn);
    void perform(const Tick& tick, const Rule& rule, const Action& action, ActorId actor, ActorId pawn);
    bool spend_action(const Scenario& scenario, const Rule& rule, const Action& action);

    EffectLog shown_;
    std::vector<int> frames_run_;  // by rule
    std::vector<Backlog> backlog_;
    std::vector<Timer> timers_;
    double deliveries_left_ = max_deliveries_per_second;
    int actions_this_frame_ = 0;
    std::vector<const Rule*> running_;  // outermost first; empty between frames
    std::optional<Diagnostic> runaway_;
};

}  // namespace replab
