#include <algorithm>

#include "sim/explain/narrator.h"

namespace replab {

void tell_fate(Narrator& story, RpcId id) {
    const Incident& incident = story.incident;
    const RpcDecl& rpc = story.scenario.rpcs[id];
    const std::string& actor = story.scenario.declaration_of(incident.actor).name;
    const int cap = story.scenario.engine.max_rpc_per_net_update;
    switch (incident.fate) {
        case Fate::lost:
            if (incident.kind == Incident::Kind::missing_effect)
                story.blame(rpc.kind == RpcKind::server ? incident.causes.lost_up : incident.causes.lost_down,
                            long_ago);
            story.say(incident.kind == Incident::Kind::desync ? incident.began + from_seconds(incident.amount)
                                                              : incident.time,
                      "The packet with {} was lost.", rpc.name);
            story.rule(
                "An unreliable call is sent once, and never again. For a mere picture, that is the right "
                "trade.");
            return story.offer_reliability(id, true);
        case Fate::capped:
            story.say(incident.began,
                      "{} more like it were already waiting for this net update, so it was dropped.", cap);
            story.rule("Unreliable multicasts are capped for each function, actor and net update.");
            if (id == builtin::multicast_cue) story.offer("one effect", "aoe.one_effect", 1);
            return story.offer("a higher cap", "engine.max_rpc_per_net_update", std::min(4 * cap, 1000));
        case Fate::saturated:
            story.blame_budget();
            return story.rule("Over budget, an unreliable call is dropped as it is made.");
        case Fate::irrelevant:
            story.say(incident.began, "{} was not relevant to client {}, so the call was not for it.", actor,
                      story.client);
            story.rule("A multicast goes only to the clients for which its actor is relevant.");
            return story.offer("always relevant", "actor." + actor + ".always_relevant", 1);
        case Fate::not_owner:
            story.say(incident.began, "Client {} does not own {}, so the call was dropped.", story.client,
                      actor);
            story.rule(
                "Only an actor's owner can call its Server RPCs. Anyone else must ask through their own "
                "pawn.");
            return story.offer("making it the owner", "actor." + actor + ".owner", story.client);
        default:
            story.say(incident.began, "It was over 64 KB, and was refused.");
            return story.rule("One call can carry at most 64 KB.");
    }
}

void explain_missing_effect(Narrator& story) {
    const Incident& miss = story.incident;
    const RpcDecl& rpc = story.scenario.rpcs[miss.subject];
    const bool goes_up = rpc.kind == RpcKind::server;
    story.told.question = goes_up ? fmt::format("Why did {} not run?", rpc.name)
                                  : fmt::format("Why did client {} miss {}?", story.client, rpc.name);
    story.say(miss.began, "{} called it on {}.",
              goes_up ? fmt::format("Client {}", story.client) : "The server",
              story.scenario.actor_name(miss.actor));
    tell_fate(story, miss.subject);
}

}  // namespace replab
