#pragma once

#include <string>
#include <vector>

#include "sim/trace/kick.h"

namespace replab {

struct Moment {
    Time time{};
    std::string sentence;
};

// How a kick came about, from what was frozen as the connection closed.
std::vector<Moment> story_of(const Kick& kick);

}  // namespace replab
