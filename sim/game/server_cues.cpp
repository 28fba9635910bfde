#include "sim/game/server_cues.h"

#include <algorithm>
#include <bit>

#include "sim/game/game_server.h"

namespace replab {
namespace {

constexpr int bits_per_cue = 16;

}  // namespace

// One with a duration is replicated state as well as a call, which is why it heals.
void ServerCues::raise(const Tick& tick, GameServer& server, ActorId actor, int cue) {
    const CueDecl& declaration = tick.scenario.cues[cue];
    ++tick.trace.counters(tick.actors.owner_of(actor)).cues[cue].raised;
    if (declaration.duration > 0s) {
        std::erase_if(active_cues_, [&](const ActiveCue& active) {
            return active.actor == actor && active.state == declaration.state;
        });
        active_cues_.push_back({actor, declaration.state, tick.now + declaration.duration});
        server.net.actors.write(tick, actor, declaration.state, {.number = 1});
    }
    execute(tick, server, actor, mask_of_declared_cue(cue));
}

void ServerCues::end_duration_cues(const Tick& tick, GameServer& server) {
    const auto is_over = [&](const ActiveCue& active) { return active.ends <= tick.now; };
    for (const ActiveCue& active : active_cues_) {
        if (!is_over(active) || !server.has(active.actor)) continue;
        server.net.actors.write(tick, active.actor, active.state, {});
        server.net.actors.force_net_update(tick, active.actor);
    }
    std::erase_if(active_cues_, is_over);
}

void ServerCues::send_context(const Tick& tick, GameServer& server, bool starts) {
    starts ? manager_.start_context(tick) : manager_.end_context(tick);
    send_cues(tick, server);
}

void ServerCues::execute(const Tick& tick, GameServer& server, ActorId target, CueMask cues) {
    const double limit = tick.scenario.game.cue_reject_distance;
    const auto is_near = [&](const Target& viewer) {
        return distance(viewer.position, server.net.actors.position_of(target)) <= limit;
    };
    manager_.execute(tick, target, cues,
                     limit > 0 && std::ranges::none_of(server.pawns.targets(server, false), is_near));
    send_cues(tick, server);
}

void ServerCues::send_cues(const Tick& tick, GameServer& server) {
    for (const auto [target, cues] : manager_.take_calls()) {
        if (!server.has(target)) continue;
        server.net.actors.force_net_update(tick, target);
        server.call(tick, {builtin::multicast_cue,
                           target,
                           {.vector = standing_at(server.net.actors.position_of(target)),
                            .tag = static_cast<std::int64_t>(cues)},
                           bits_per_cue * std::popcount(cues)});
    }
}

}  // namespace replab
