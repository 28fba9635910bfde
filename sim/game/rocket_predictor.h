#pragma once

#include <optional>

#include "sim/game/projectiles.h"
#include "sim/trace/trace.h"

namespace replab {

// A client's own rocket shots: what it shows before the replicated rocket arrives, and after.
class RocketPredictor {
public:
    static constexpr Time stray_lifetime = 500ms;

    // A rocket that exists on this machine alone.
    struct Cosmetic {
        Time spawned{};
        Projectile flight{};
        bool is_stray = false;

        [[nodiscard]] double flown(Time now) const;
        [[nodiscard]] Vec2 position(Time now) const { return flight.position + flight.heading * flown(now); }
    };

    struct Shot {
        ShotId id = 0;
        Time pulled{};
        std::optional<Cosmetic> cosmetic{};
        Time replicated = never;
        ActorId actor = no_actor;
        Vec2 lead{};  // of the predicted rocket over the replicated one, as that arrived
    };

    explicit RocketPredictor(ClientId client) : client_(client) {}

    void pull_trigger(const Tick& tick, ShotId id, const Projectile& flight);
    void confirm(const Tick& tick, ShotId id, const Projectile& present_aim);
    void meet_replicated(const Tick& tick, ShotId id, ActorId actor, Vec2 position);
    void forget_actor(ActorId actor);

    // What is left to blend away.
    [[nodiscard]] Vec2 lead_of(ActorId actor, Time now) const;
    [[nodiscard]] const Ring<Shot>& shots() const { return shots_; }

private:
    Shot* find(ShotId id);
    void note_sighting(const Tick& tick, const Shot& shot) const;

    ClientId client_;
    Ring<Shot> shots_;
};

}  // namespace replab
