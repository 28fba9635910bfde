#pragma once

#include <string>

#include "sim/base/random.h"

namespace replab {

// A lesson's text with a random replicated class in it. Its calls, OnReps and timer write its properties on
// the server, call each other, and spawn and destroy actors. Once its rules are switched off, it falls quiet.
std::string lesson_with_random_actor(Seed seed);

}  // namespace replab
