#pragma once

#include "app/handout/paper.h"

namespace replab {

// One page: who runs what, call or property, and what gets dropped.
void add_cheat_sheet(Paper& paper);

}  // namespace replab
