#pragma once

#include "sim/replication/rpc_routing.h"

namespace replab {

// All that a lesson's rules can ask of the machine that they run on.
class EngineFunctions {
public:
    virtual ~EngineFunctions() = default;

    [[nodiscard]] virtual bool has(ActorId actor) const = 0;
    [[nodiscard]] virtual Vec2 position_of(const Scenario& scenario, ActorId actor, Time now) const = 0;
    [[nodiscard]] virtual Vec2 facing_of(ActorId actor) const = 0;
    // This machine's copy, before any rounding for the wire.
    [[nodiscard]] virtual Value exact_value(ActorId actor, PropertyId property) const = 0;
    // In the fullest buffer that the call would go into.
    [[nodiscard]] virtual int slots_held_for(const Tick& tick, const Call& call) const = 0;

    virtual void call(const Tick& tick, const Call& call) = 0;
    virtual void write(const Tick& tick, ActorId actor, PropertyId property, const Value& value) = 0;
    virtual void wake(const Tick& tick, ActorId actor, bool force_net_update) = 0;
    virtual void raise_cue(const Tick& tick, ActorId actor, int cue) = 0;
    virtual void send_context(const Tick& tick, bool starts) = 0;
};

}  // namespace replab
