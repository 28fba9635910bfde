#pragma once

#include "sim/game/player.h"

namespace replab {

class GameServer;

// A frame of a listen server's own player.
void play_host(const Tick& tick, GameServer& server, Player& host);

}  // namespace replab
