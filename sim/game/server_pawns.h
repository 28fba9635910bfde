#pragma once

#include <vector>

#include "sim/game/move_audit.h"
#include "sim/game/move_authority.h"
#include "sim/game/projectiles.h"
#include "sim/trace/trace.h"

namespace replab {

class GameServer;

// The players' pawns on the server: their moves, deaths and respawns.
class ServerPawns {
public:
    void add_pawn(const Tick& tick, GameServer& server, ClientId player);
    void run_move(const Tick& tick, GameServer& server, ClientId player, const Move& move, bool is_newest);
    void teleport(const Tick& tick, GameServer& server, ClientId player, Vec2 place);
    void set_walk_speed(ClientId player, double speed) { pawns_[player].movement.set_walk_speed(speed); }
    // Once a frame.
    void update(const Tick& tick, GameServer& server);

    [[nodiscard]] const MoveAuthority& movement_of(ClientId player) const { return pawns_[player].movement; }
    [[nodiscard]] std::vector<Target> targets(const GameServer& server, bool living_only) const;

private:
    struct Pawn {
        MoveAuthority movement{};
        MoveAudit audit{};
        Time respawn_at = never;
        bool greeted = false;
    };

    void spawn(const Tick& tick, GameServer& server, ClientId player);
    void update_pawn(const Tick& tick, GameServer& server, ClientId player);

    std::vector<Pawn> pawns_;
};

}  // namespace replab
