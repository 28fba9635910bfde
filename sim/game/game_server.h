#pragma once

#include <vector>

#include "sim/game/cue_manager.h"
#include "sim/game/machine.h"
#include "sim/game/move_authority.h"
#include "sim/game/player.h"
#include "sim/game/projectiles.h"
#include "sim/replication/server_driver.h"

namespace replab {

// The game as the server runs it. A frame is start_frame, receive for each client, then play.
// Pawns and RPCs are in game_server.cpp; weapons in game_server_combat.cpp; abilities and cues in
// game_server_abilities.cpp; a listen server's own player in game_server_host.cpp.
class GameServer final : public Machine {
public:
    explicit GameServer(const Tick& tick);

    void admit(const Tick& tick, ClientId client);
    void remove(const Tick& tick, ClientId client, const Connection& peer);

    void admit_host(const Tick& tick);
    void remove_host(const Tick& tick);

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
    [[nodiscard]] std::optional<MoveState> living_pawn(const Tick& tick, ActorId pawn) const override;
    [[nodiscard]] const MoveAuthority& movement_of(ClientId player) const { return pawns_[player].movement; }
    [[nodiscard]] const std::vector<Projectile>& projectiles() const { return projectiles_; }

    ServerDriver net;
    std::optional<Player> host;

private:
    struct Pawn {
        MoveAuthority movement{};
        Time respawn_at = never;
        Time refill_at = never;
        bool greeted = false;
    };
    struct ActiveCue {
        ActorId actor = no_actor;
        PropertyId state = 0;
        Time ends{};
    };

    struct WindingUp {
        Time ready{};
        Projectile rocket{};
    };

    void call(const Tick& tick, const Call& call) override;
    void write(const Tick& tick, ActorId actor, PropertyId property, const Value& value) override;
    void wake(ActorId actor, bool force_net_update) override;
    void raise_cue(const Tick& tick, ActorId actor, int cue) override;
    void send_context(const Tick& tick, bool starts) override;
    [[nodiscard]] Vec2 facing_of(ActorId actor) const override {
        return heading_of(Scenario::is_pawn(actor) ? pawns_[actor].movement.yaw() : 0);
    }
    [[nodiscard]] const Value& own_value(const Scenario& scenario, ActorId actor,
                                         PropertyId property) const override {
        return net.actors.property(scenario, actor, property).exact;
    }

    [[nodiscard]] int slots_held_for(const Scenario& scenario, const Call& call) const override;

    void add_pawn(const Tick& tick, ClientId player);
    void play_host(const Tick& tick);

    [[nodiscard]] bool validates(const Scenario& scenario, const Message& call) const;
    void run_rpc(const Tick& tick, const Call& call, ClientId caller);
    void run_move(const Tick& tick, ClientId player, const Move& move, bool is_newest);
    void spawn(const Tick& tick, ClientId player);
    void update_pawn(const Tick& tick, ClientId player);
    void publish_movement(const Tick& tick, ActorId actor, PropertyId property, MoveState state, double yaw);
    void write_number(const Tick& tick, ActorId actor, PropertyId property, double number);

    [[nodiscard]] bool muzzle_fits(const Scenario& scenario, ClientId shooter, const Value& shot) const;
    void fire(const Tick& tick, ClientId shooter, const Value& shot);
    void show_muzzle_flash(const Tick& tick, ClientId shooter);
    void launch_rockets(const Tick& tick);
    ActorId unused_rocket_id(const Scenario& scenario);
    void fly_projectiles(const Tick& tick);
    void land(const Tick& tick, const Impact& impact);
    void cast_area_ability(const Tick& tick, std::int64_t cast);
    void apply_area_effects(const Tick& tick, ClientId target);
    void execute_cues(const Tick& tick, ActorId target, CueMask cues);
    void send_cues(const Tick& tick);
    void end_duration_cues(const Tick& tick);
    void spend_stamina(const Tick& tick, ClientId player, double key);
    void hurt(const Tick& tick, ClientId victim, double damage);
    [[nodiscard]] std::vector<Target> targets(bool living_only) const;

    std::vector<Pawn> pawns_;
    std::vector<Projectile> projectiles_;
    Ring<WindingUp> winding_up_;
    Ring<ActorId> spent_rocket_ids_;
    int rocket_ids_issued_ = 0;
    CueManager cues_;
    std::vector<ActiveCue> active_cues_;
};

}  // namespace replab
