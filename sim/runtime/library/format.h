#pragma once

#include "sim/runtime/interpreter.h"

namespace replab::code {

// The text that a call's last parameter, a printf format, makes of the values after it. The checker has
// matched them up.
std::string formatted(const Invocation& call);

}  // namespace replab::code
