#pragma once

#include <optional>
#include <vector>

#include "sim/game/attributes.h"
#include "sim/game/client_movement.h"
#include "sim/game/client_weapon.h"
#include "sim/game/machine.h"
#include "sim/game/player.h"
#include "sim/game/smoother.h"
#include "sim/game/trail.h"
#include "sim/replication/client_driver.h"

namespace replab {

// The game as one client runs it, from what it has received and nothing else.
// It hands each arrival to the part that it is for.
class GameClient final : public Machine {
public:
    GameClient(const Tick& tick, ClientId client);

    // Actors that it has without the wire: each opening, and then that actor's values.
    void load(const Tick& tick, std::span<const Message> actors);

    // `inbox` is only room to work in. With one for all clients, it stays in the cache.
    void run_frame(const Tick& tick, Link& incoming, Link& outgoing, Inbox& inbox);

    [[nodiscard]] bool has(ActorId actor) const override { return net.has(actor); }
    [[nodiscard]] Vec2 position_of(const Scenario& scenario, ActorId actor, Time now) const override;
    [[nodiscard]] Vec2 facing_of(ActorId /*actor*/) const override { return player.aim(); }
    [[nodiscard]] Value value(ActorId actor, PropertyId property) const override {
        return net.value(actor, property);
    }
    [[nodiscard]] Value exact_value(ActorId actor, PropertyId property) const override {
        return net.value(actor, property);
    }
    [[nodiscard]] ActorId pawn_limit() const override {
        return smoothers_.empty() ? 0 : size_of(smoothers_[builtin::character]);
    }
    [[nodiscard]] std::optional<MoveState> living_pawn(const Tick& tick, ActorId pawn) const override;
    [[nodiscard]] int slots_held_for(const Tick& tick, const Call& call) const override {
        return net.connection().channels().slots_in_use(reliable_channel_of(tick.scenario, call.actor));
    }

    void call(const Tick& tick, const Call& call) override;
    ClientDriver* client_driver() override { return &net; }
    void publish(const Tick& tick, ActorId actor, PropertyId property, const Value& value,
                 SharedPayload payload) override {
        net.write(tick, actor, property, value, std::move(payload));
    }
    [[nodiscard]] bool knows_where(ActorId actor) const override {
        return actor == client_ ? shows(actor) : smoother_of(actor).is_placed();
    }
    void teleport(const Tick& /*tick*/, ActorId pawn, Vec2 place) override {
        if (pawn == client_) movement.teleport(place);
    }
    void set_walk_speed(ActorId /*pawn*/, double speed) override { movement.set_walk_speed(speed); }
    void raise_cue(const Tick& tick, ActorId actor, int cue) override {
        play_cues(tick, actor, mask_of_declared_cue(cue), 0);
    }
    // These two mean nothing on a client.
    void wake(const Tick& /*tick*/, ActorId /*actor*/, bool /*force_net_update*/) override {}
    void send_context(const Tick& /*tick*/, bool /*starts*/) override {}

    [[nodiscard]] ClientId id() const { return client_; }
    // It has the actor, and knows where it is.
    [[nodiscard]] bool shows(ActorId actor) const;
    [[nodiscard]] double yaw_of(ActorId actor) const override {
        return actor == client_ ? player.yaw() : smoother_of(actor).yaw();
    }
    [[nodiscard]] Vec2 velocity_of(ActorId actor) const override {
        return actor == client_ ? movement.predictor().state().velocity : smoother_of(actor).velocity();
    }

    ClientDriver net;
    Player player;
    ClientMovement movement;
    ClientWeapon weapon;
    Attributes attributes;

private:
    void handle_arrivals(const Tick& tick, std::span<const Arrival> arrivals);
    void handle_arrivals_with_code(const Tick& tick, std::span<const Arrival> arrivals);
    void handle(const Tick& tick, const Message& message);
    void on_rep(const Tick& tick, const Message& property);
    void move_pawn(const Tick& tick, const Message& movement);
    void on_rep_of_state(const Tick& tick, const Message& property);
    void run_rpc(const Tick& tick, const Call& call);

    void play(const Tick& tick);
    void notice_own_health(const Tick& tick);

    [[nodiscard]] bool is_alive(ActorId pawn) const { return value(pawn, builtin::health).number > 0; }
    [[nodiscard]] Vec2 shown_place_of_pawn(const GameSettings& game, ActorId pawn, Time now) const;
    // A blank one for an actor whose movement has never arrived.
    [[nodiscard]] const Smoother& smoother_of(ActorId actor) const;

    ClientId client_;
    std::vector<const Message*> calls_due_;         // empty between bunches, and kept for its memory
    std::vector<std::vector<Smoother>> smoothers_;  // by class and instance
    std::vector<Trail> updates_;                    // by pawn, while it interpolates
    std::vector<double> health_lost_;               // by pawn, as of its latest OnRep
    double health_noticed_ = builtin::full_health;
    bool greeted_ = false;
};

}  // namespace replab
