#pragma once

#include "sim/run/frame.h"

namespace replab {

// Adds the lesson's own actors and properties, as that machine holds them.
void add_declared_actors(MachineView& view, const World& world, const Machine& machine);
// Those that only this client has, which are given ids in the frame's own directory.
void add_local_actors(MachineView& view, const World& world, const Machine& machine,
                      ActorDirectory& directory);
void add_code(MachineView& view, const World& world, const Machine& machine);

CueMask cues_worn_by(const Scenario& scenario, const Machine& machine, ActorId pawn);

}  // namespace replab
