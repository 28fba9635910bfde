#pragma once

#include <vector>

#include "sim/trace/trace.h"

namespace replab {

class GameServer;

// The server's side of the two abilities: the area spell, and the one whose stamina cost clients predict.
class ServerAbilities {
public:
    // Once a frame.
    static void cast_area_abilities(const Tick& tick, GameServer& server);

    void spend_stamina(const Tick& tick, GameServer& server, ClientId player, double key);
    void refill_stamina(const Tick& tick, GameServer& server, ClientId player);
    void forget(ClientId player) { grown_to(refill_at_, player) = never; }

private:
    static void cast_area_ability(const Tick& tick, GameServer& server, std::int64_t cast);
    static void apply_area_effects(const Tick& tick, GameServer& server, ClientId target);

    std::vector<Time> refill_at_;  // by player
};

}  // namespace replab
