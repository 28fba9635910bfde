#pragma once

#include <optional>

#include "sim/game/effect_log.h"
#include "sim/game/movement.h"
#include "sim/runtime/code_runner.h"
#include "sim/runtime/rule_runner.h"

namespace replab {

// What the server and a client have in common: they hold actors, set off a lesson's rules, and show effects.
class Machine : public MachineAccess {
public:
    // As it is sent or was received.
    [[nodiscard]] virtual Value value(ActorId actor, PropertyId property) const = 0;
    // It has no pawn with this id or a higher one.
    [[nodiscard]] virtual ActorId pawn_limit() const { return max_players; }
    // Where it shows that pawn, if it does and the pawn is alive.
    [[nodiscard]] virtual std::optional<MoveState> living_pawn(const Tick& tick, ActorId pawn) const = 0;

    void trigger(const Tick& tick, Trigger trigger, const RuleSubject& subject, int declaration = 0) {
        if (!tick.scenario.rules.empty()) rules_.run_triggered(tick, *this, trigger, subject, declaration);
    }
    [[nodiscard]] const std::optional<Diagnostic>& runaway() const {
        return code.runaway() ? code.runaway() : rules_.runaway();
    }

    void show(const Tick& tick, const Effect& effect) {
        if (tick.trace.draws_at(tick.now)) shown_.add(effect);
    }
    void show_on(const Tick& tick, Effect::Kind kind, ActorId actor, int subject = 0);
    [[nodiscard]] const Ring<Effect>& effects() const { return shown_.effects(); }
    [[nodiscard]] const Ring<Flashes>& flashes() const { return shown_.flashes(); }
    void forget_effects() { shown_ = {}; }

    void write(const Tick& tick, ActorId actor, PropertyId property, const Value& value) final {
        if (tick.scenario.properties[property].code_type != nullptr)
            return code.set_property(tick, *this, actor, property, value);
        publish(tick, actor, property, value, nullptr);
    }
    void run_snippet(const Tick& tick, int snippet, ClientId player, ActorId subject) final {
        code.run_snippet(tick, *this, snippet, player, subject);
    }
    void after_rpc(const Tick& tick, const Call& call, ActorId caller) final;
    void after_on_rep(const Tick& tick, ActorId actor, PropertyId property) final;
    void show_effect(const Tick& tick, ActorId actor, int effect, Vec2 place) final {
        show(tick, {tick.now, Effect::Kind::code, actor, effect, place});
    }
    // Where it is drawn: an actor with code is where that has put it.
    [[nodiscard]] Vec2 shown_place(const Scenario& scenario, const ActorDirectory& actors,
                                   code::Handle object, Time now) const;

    CodeRunner code;

protected:
    // `client` is nobody on the server.
    explicit Machine(ClientId client) : code(client), rules_(client) {}

    void begin_frame(const Tick& tick);
    // For a function that is to run here, whoever called it, once the game has done its own part.
    void finish_rpc(const Tick& tick, const Call& call, ActorId caller) {
        runs.note({NativeFunction::Kind::rpc, call.rpc}, tick.now);
        if (call.rpc < builtin::rpc_count)
            return trigger(tick, Trigger::rpc, RuleSubject::of(call.actor, caller, call.serial), call.rpc);
        if (tick.scenario.rpcs[call.rpc].function == nullptr || code.run_rpc(tick, *this, call))
            after_rpc(tick, call, caller);
    }
    void play_cues(const Tick& tick, ActorId actor, CueMask cues, std::int64_t call);
    void show_change_of_health(const Tick& tick, ActorId pawn, double before, double after);

    RuleRunner rules_;

private:
    EffectLog shown_;
};

}  // namespace replab
