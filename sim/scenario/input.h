#pragma once

#include <optional>
#include <string>
#include <variant>

#include "sim/base/ids.h"
#include "sim/base/units.h"
#include "sim/base/vector.h"

namespace replab {

// A setting's path and its checked value.
struct Assignment {
    std::string path;
    double value = 0;

    friend bool operator==(const Assignment&, const Assignment&) = default;
};

struct Reconnect {
    ClientId client = 0;
};

// What the learner's hands are doing.
struct Controls {
    Vec2 move{};
    Vec2 aim_at{};
    bool fire = false;
    bool sprint = false;

    friend bool operator==(const Controls&, const Controls&) = default;
};

struct Steer {
    ClientId client = 0;
    std::optional<Controls> controls{};  // none hands the pawn back to its bot
};

using Change = std::variant<Assignment, Reconnect, Steer>;

// The only way that anything outside changes a running world.
struct Input {
    Time time{};
    Change change;
};

}  // namespace replab
