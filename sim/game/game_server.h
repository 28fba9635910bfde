#pragma once

#include <vector>

#include "sim/game/cue_manager.h"
#include "sim/game/machine.h"
#include "sim/game/move_authority.h"
#include "sim/game/projectiles.h"
#include "sim/replication/server_driver.h"

namespace replab {

// The game as the server runs it. A frame is start_frame, receive for each client, then play.
// Pawns and RPCs are in game_server.cpp; weapons and the area ability in game_server_combat.cpp.
class GameServer final : public Machine {
public:
    explicit GameServer(const Tick& tick);

    void admit(const Tick& tick, ClientId client);
    void remove(const Tick& tick, ClientId client, const Connection& peer);

    void start_frame(const Tick& tick) { begin_frame(tick); }
    void receive(const Tick& tick, ClientId client, Link& incoming);
    void play(const Tick& tick);

    [[nodiscard]] bool has(ActorId actor) const override { return net.actors.exists(actor); }
    [[nodiscard]] Vec2 position_of(const Scenario& /*scenario*/, ActorId actor, Time /*now*/) const override {
        return net.actors.actor(actor).position;
    }
    [[nodiscard]] const Value& value(const Scenario& scenario, ActorId actor,
                                     PropertyId property) const override {
        return net.actors.value(scenario, actor, property);
    }
    [[nodiscard]] const MoveAuthority& movement_of(ClientId player) const { return pawns_[player].movement; }
    [[nodiscard]] const std::vector<Projectile>& projectiles() const { return projectiles_; }

    ServerDriver net;

private:
    struct Pawn {
        MoveAuthority movement{};
        Time respawn_at = never;
        bool greeted = false;
    };
    struct WindingUp {
        Time ready{};
        Projectile rocket{};
    };

    void call(const Tick& tick, const Call& call) override;
    void write(const Tick& tick, ActorId actor, PropertyId property, const Value& value) override;
    void wake(ActorId actor, bool force_net_update) override;

    [[nodiscard]] bool validates(const Scenario& scenario, const Message& call) const;
    void run_rpc(const Tick& tick, const Call& call, ClientId caller);
    void run_move(const Tick& tick, ClientId player, const Move& move, bool is_newest);
    void spawn(const Tick& tick, ClientId player);
    void update_pawn(const Tick& tick, ClientId player);
    void publish_movement(const Tick& tick, ActorId actor, PropertyId property, MoveState state, double yaw);
    void write_number(const Tick& tick, ActorId actor, PropertyId property, double number);

    void fire(const Tick& tick, ClientId shooter, Vec2 muzzle, Vec2 heading);
    void launch_rockets(const Tick& tick);
    ActorId unused_rocket_id(const Scenario& scenario);
    void fly_projectiles(const Tick& tick);
    void land(const Tick& tick, const Impact& impact);
    void cast_area_ability(const Tick& tick, std::int64_t cast);
    void apply_area_effects(const Tick& tick, ClientId target);
    void send_cues(const Tick& tick);
    void hurt(const Tick& tick, ClientId victim, double damage);
    [[nodiscard]] std::vector<Target> targets(bool living_only) const;

    std::vector<Pawn> pawns_;
    std::vector<Projectile> projectiles_;
    Ring<WindingUp> winding_up_;
    Ring<ActorId> spent_rocket_ids_;
    int rocket_ids_issued_ = 0;
    CueManager cues_;
};

}  // namespace replab
