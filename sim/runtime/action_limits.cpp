#include "sim/runtime/action_limits.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/net/packet.h"

namespace replab {

void ActionLimits::begin_frame(const Tick& tick) {
    actions_this_frame_ = 0;

    deliveries_left_ = std::min(max_deliveries_per_second,
                                deliveries_left_ + max_deliveries_per_second * seconds(tick.elapsed()));
}

// A multicast reaches every client, and what one client does they may all be doing.
bool ActionLimits::spend(const Scenario& scenario, const Rule& rule, const Action& action, bool on_client) {
    const bool is_sent = action.kind == Action::Kind::call || action.kind == Action::Kind::cue;
    const RpcDecl& rpc =
        scenario.rpcs[action.kind == Action::Kind::call ? action.target : builtin::multicast_cue];
    const bool fans_out = on_client ? rule.by.only == nobody : is_sent && rpc.kind == RpcKind::multicast;
    deliveries_left_ -=
        (fans_out ? scenario.game.players : 1) *
        (is_sent && rpc.bytes <= max_payload_bits / 8 ? 1 + 8 * rpc.bytes / max_piece_bits : 1);
    if (size_of(running_) > max_rule_depth) {
        stop(rule, std::ranges::count(running_, &rule) > 1
                       ? fmt::format("sets itself off over {} deep; narrow it with 'by', or break the cycle",
                                     max_rule_depth)
                       : fmt::format(
                             "is set off by a chain of {0} other rules, and the limit is {0} in all; shorten "
                             "the chain, or give one of them an 'after'",
                             max_rule_depth));
    } else if (++actions_this_frame_ > max_actions_per_frame) {
        stop(rule, fmt::format("makes over {} actions in one frame; lower its 'times' or its rate",
                               max_actions_per_frame));
    } else if (deliveries_left_ < 0) {
        stop(rule,
             "fans out to over a million deliveries a second; lower its 'times', its rate or the players");
    }
    return !runaway_;
}

void ActionLimits::stop(const Rule& rule, const std::string& cause) {
    if (!runaway_)
        runaway_ = {.message = (rule.name.empty() ? "this rule " : "the rule '" + rule.name + "' ") + cause,
                    .line = rule.line};
}

}  // namespace replab
