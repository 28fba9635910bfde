#pragma once

#include <optional>
#include <vector>

#include "sim/game/attributes.h"
#include "sim/game/machine.h"
#include "sim/game/move_predictor.h"
#include "sim/game/player.h"
#include "sim/game/rocket_predictor.h"
#include "sim/game/smoother.h"
#include "sim/replication/client_driver.h"

namespace replab {

// The game as one client runs it, from what it has received and nothing else.
// Its weapon and its stamina are in game_client_combat.cpp.
class GameClient final : public Machine {
public:
    GameClient(const Tick& tick, ClientId client);

    // For a client that is there from the start.
    void start_in_play(const Tick& tick, std::span<const Message> actors, const Adjustment& own_pawn);

    // `inbox` is only room to work in. With one for all clients, it stays in the cache.
    void run_frame(const Tick& tick, Link& incoming, Link& outgoing, Inbox& inbox);

    [[nodiscard]] bool has(ActorId actor) const override { return net.has(actor); }
    [[nodiscard]] Vec2 position_of(const Scenario& scenario, ActorId actor, Time now) const override;
    [[nodiscard]] const Value& value(const Scenario& scenario, ActorId actor,
                                     PropertyId property) const override {
        return net.value(scenario, actor, property);
    }

    [[nodiscard]] std::optional<MoveState> living_pawn(const Tick& tick, ActorId pawn) const override;
    // It has the actor, and knows where it is.
    [[nodiscard]] bool shows(const Scenario& scenario, ActorId actor) const;
    [[nodiscard]] double yaw_of(ActorId actor) const {
        return actor == client_ ? player.yaw() : smoothers_[actor].yaw();
    }
    [[nodiscard]] Vec2 velocity_of(ActorId actor) const {
        return actor == client_ ? predictor_.state().velocity : smoothers_[actor].velocity();
    }
    [[nodiscard]] const Attributes::Widgets& widgets() const { return attributes_.widgets(); }
    [[nodiscard]] double ammo_shown() const { return ammo_shown_; }
    [[nodiscard]] const RocketPredictor& rockets() const { return rockets_; }
    [[nodiscard]] const MovePredictor& predictor() const { return predictor_; }

    ClientDriver net;
    Player player;

private:
    void call(const Tick& tick, const Call& call) override;
    void write(const Tick& tick, ActorId actor, PropertyId property, const Value& value) override;
    void wake(ActorId /*actor*/, bool /*force_net_update*/) override {}  // means nothing on a client
    void raise_cue(const Tick& tick, ActorId actor, int cue) override {
        play_cues(tick, actor, mask_of_declared_cue(cue));
    }
    void send_context(const Tick& /*tick*/, bool /*starts*/) override {}
    [[nodiscard]] Vec2 facing_of(ActorId /*actor*/) const override { return player.aim(); }
    [[nodiscard]] int slots_held_for(const Scenario& scenario, const Call& call) const override {
        return net.connection().slots_in_use(reliable_channel_of(scenario, call.actor));
    }

    void handle_arrivals(const Tick& tick, std::span<const Message> messages);
    void on_rep(const Tick& tick, const Message& property);
    void on_rep_of_state(const Tick& tick, const Message& property);
    void run_rpc(const Tick& tick, const Call& call);
    void adjust_position(const Tick& tick, const Adjustment& adjustment);

    void play(const Tick& tick);
    void notice_own_health(const Tick& tick);

    void move(const Tick& tick, const Controls& controls);
    void resend_changes_of_input(const Tick& tick);
    void measure_widgets(const Tick& tick);

    void shoot(const Tick& tick);
    void fire(const Tick& tick, Vec2 heading);
    void cheat(const Tick& tick, Value& shot) const;
    void play_muzzle_flash(const Tick& tick, ActorId pawn, std::optional<Vec2> target);
    void use_stamina(const Tick& tick);
    [[nodiscard]] Projectile own_shot(const Tick& tick, Vec2 heading) const;

    // Empty where the speed is part of each saved move.
    [[nodiscard]] std::optional<bool> replicated_sprint(const Scenario& scenario) const;
    [[nodiscard]] bool is_alive(const Scenario& scenario, ActorId pawn) const;

    MovePredictor predictor_;
    std::vector<Smoother> smoothers_;  // by actor
    std::vector<double> health_lost_;  // by pawn, as of its latest OnRep
    Attributes attributes_;
    RocketPredictor rockets_;
    double ammo_shown_ = builtin::magazine;
    std::optional<PropertyId> stale_widget_;
    ShotId last_shot_ = 0;
    double health_noticed_ = builtin::full_health;
    bool asked_to_sprint_ = false;
    bool greeted_ = false;
    bool awaits_respawn_ = false;  // its health can come back before its new place does
};

}  // namespace replab
