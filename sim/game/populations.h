#pragma once

#include "sim/trace/trace.h"

namespace replab {

class GameServer;

// Spawns and destroys a lesson's own actors until each class has its `count`, and puts those that stand still
// at home.
void fit_populations(const Tick& tick, GameServer& server);

// Once a frame: moves the actors that roam.
void move_roamers(const Tick& tick, GameServer& server);

}  // namespace replab
