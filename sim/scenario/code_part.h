#pragma once

#include <map>

#include "sim/base/ids.h"
#include "sim/code/program.h"

namespace replab {

// An actor's own object, or one of its components, and the declarations that its members have in the
// scenario.
struct CodePart {
    static constexpr PropertyId undeclared = -1;

    const code::Record* record = nullptr;
    std::string name{};
    bool stands_alone = false;             // a component that a lesson has placed, on a plain actor
    std::vector<PropertyId> properties{};  // by field
    std::map<const code::Function*, RpcId> rpcs{};
    code::Notes notes{};  // on what its constructor leaves out
};
using CodeParts =
    std::vector<CodePart>;  // the actor first, and then its components as its constructor makes them

// In the order of code::roles.
enum class Framework : std::uint8_t { pawn, controller, player_state, game_state, game_mode };

// The frame after a client joins in which an actor first goes to it. The engine promises no order, and this
// is a usual one.
enum class JoinStage : std::uint8_t { controller, states, the_rest };

}  // namespace replab
