#pragma once

#include <optional>

#include "sim/game/machine.h"
#include "sim/game/player.h"
#include "sim/game/server_abilities.h"
#include "sim/game/server_cues.h"
#include "sim/game/server_pawns.h"
#include "sim/game/server_weapon.h"
#include "sim/replication/server_driver.h"

namespace replab {

// The game as the server runs it. A frame is start_frame, receive for each client, then play.
// It hands each call to the part that it is for. The parts are values, so each is given the server as it is
// called.
class GameServer final : public Machine {
public:
    GameServer() : Machine(nobody) {}

    // As the run begins, and after each change of settings.
    void apply_settings(const Tick& tick);

    void admit(const Tick& tick, ClientId client);
    void remove(const Tick& tick, ClientId client, const Connection& peer);
    void admit_host(const Tick& tick);
    void remove_host(const Tick& tick);

    void start_frame(const Tick& tick) { begin_frame(tick); }
    void receive(const Tick& tick, ClientId client, Link& incoming);
    void play(const Tick& tick);

    [[nodiscard]] bool has(ActorId actor) const override { return net.actors.exists(actor); }
    [[nodiscard]] Vec2 position_of(const Scenario& /*scenario*/, ActorId actor, Time /*now*/) const override {
        return net.actors.position_of(actor);
    }
    [[nodiscard]] Vec2 facing_of(ActorId actor) const override {
        return heading_of(is_pawn(actor) ? pawns.movement_of(actor).yaw() : 0);
    }
    [[nodiscard]] Value value(ActorId actor, PropertyId property) const override {
        return net.actors.value(actor, property);
    }
    [[nodiscard]] Value exact_value(ActorId actor, PropertyId property) const override {
        return net.actors.property(actor, property).exact;
    }
    [[nodiscard]] std::optional<MoveState> living_pawn(const Tick& tick, ActorId pawn) const override;
    [[nodiscard]] int slots_held_for(const Tick& tick, const Call& call) const override;

    void call(const Tick& tick, const Call& call) override;
    ServerDriver* server_driver() override { return &net; }
    void publish(const Tick& tick, ActorId actor, PropertyId property, const Value& value,
                 SharedPayload payload) override;
    [[nodiscard]] bool knows_where(ActorId /*pawn*/) const override { return true; }
    [[nodiscard]] Vec2 velocity_of(ActorId pawn) const override {
        return pawns.movement_of(pawn).state().velocity;
    }
    [[nodiscard]] double yaw_of(ActorId pawn) const override { return pawns.movement_of(pawn).yaw(); }
    void teleport(const Tick& tick, ActorId pawn, Vec2 place) override {
        pawns.teleport(tick, *this, pawn, place);
    }
    void set_walk_speed(ActorId pawn, double speed) override { pawns.set_walk_speed(pawn, speed); }
    void wake(const Tick& tick, ActorId actor, bool force_net_update) override;
    void raise_cue(const Tick& tick, ActorId actor, int cue) override { cues.raise(tick, *this, actor, cue); }
    void send_context(const Tick& tick, bool starts) override { cues.send_context(tick, *this, starts); }

    void write_number(const Tick& tick, ActorId actor, PropertyId property, double number);
    void publish_movement(const Tick& tick, ActorId actor, PropertyId property, MoveState state, double yaw);
    void hurt(const Tick& tick, ClientId victim, double damage);

    ServerDriver net;
    ServerPawns pawns;
    ServerWeapon weapon;
    ServerAbilities abilities;
    ServerCues cues;
    std::optional<Player> host;

private:
    bool validates(const Tick& tick, const Message& call, ClientId caller);
    void run_rpc(const Tick& tick, const Call& call, ClientId caller);
};

}  // namespace replab
