#pragma once

#include <optional>

#include "sim/game/effect_log.h"
#include "sim/game/movement.h"
#include "sim/runtime/rule_runner.h"

namespace replab {

// What the server and a client have in common: they hold actors, set off a lesson's rules, and show effects.
class Machine : public EngineFunctions {
public:
    // As it is sent or was received.
    [[nodiscard]] virtual Value value(ActorId actor, PropertyId property) const = 0;
    // Where it shows that pawn, if it does and the pawn is alive.
    [[nodiscard]] virtual std::optional<MoveState> living_pawn(const Tick& tick, ActorId pawn) const = 0;

    void trigger(const Tick& tick, Trigger trigger, const RuleSubject& subject, int declaration = 0) {
        if (!tick.scenario.rules.empty()) rules_.run_triggered(tick, *this, trigger, subject, declaration);
    }
    [[nodiscard]] const std::optional<Diagnostic>& runaway() const { return rules_.runaway(); }

    void show(const Tick& tick, const Effect& effect) {
        if (tick.trace.draws_at(tick.now)) shown_.add(effect);
    }
    void show_on(const Tick& tick, Effect::Kind kind, ActorId actor, int subject = 0);
    [[nodiscard]] const Ring<Effect>& effects() const { return shown_.effects(); }
    [[nodiscard]] const Ring<Flashes>& flashes() const { return shown_.flashes(); }
    void forget_effects() { shown_ = {}; }

protected:
    // `client` is nobody on the server.
    explicit Machine(ClientId client) : rules_(client) {}

    void begin_frame(const Tick& tick);
    // For a function that has just run here, whoever called it.
    void after_rpc(const Tick& tick, const Call& call, ActorId pawn) {
        if (call.rpc >= builtin::rpc_count && !tick.scenario.rpcs[call.rpc].hidden)
            show_on(tick, Effect::Kind::call, call.actor, call.rpc);
        trigger(tick, Trigger::rpc, RuleSubject::of(call.actor, pawn, call.serial), call.rpc);
    }
    void play_cues(const Tick& tick, ActorId actor, CueMask cues, std::int64_t call);
    void show_change_of_health(const Tick& tick, ActorId pawn, double before, double after);

    RuleRunner rules_;

private:
    EffectLog shown_;
};

}  // namespace replab
