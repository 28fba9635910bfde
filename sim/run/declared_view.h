#pragma once

#include "sim/run/frame.h"

namespace replab {

// Adds the lesson's own actors and properties, as that machine holds them.
void add_declared_actors(MachineView& view, const World& world, const Machine& machine);

CueMask cues_worn_by(const Scenario& scenario, const Machine& machine, ActorId pawn);

}  // namespace replab
