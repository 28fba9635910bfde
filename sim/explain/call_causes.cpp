// Why a call has not run.

#include <algorithm>

#include "sim/explain/narrator.h"

namespace replab {
namespace {

void tell_miss(Narrator& story, const Cause& miss) {
    const RpcDecl& rpc = story.scenario.rpcs[miss.subject];
    const std::string actor = story.actor_of(rpc.actor);
    const std::string path = "actor." + story.scenario.actors[rpc.actor].name;
    const int cap = story.scenario.engine.max_rpc_per_net_update;
    switch (miss.fate) {
        case Fate::lost:
            story.say(miss.from, "The packet with {} was lost{}.", rpc.name,
                      miss.site >= 0 && story.incident.site < 0 ? " after its call" + story.at_line(miss.site)
                                                                : "");
            story.rule(
                "An unreliable call is sent once, and never again. For a mere picture, that is the right "
                "trade.");
            return story.offer_reliability(miss.subject, true);
        case Fate::capped:
            story.say(miss.from, "{} was dropped: {} more like it were already waiting for this net update.",
                      rpc.name, cap);
            story.rule("Unreliable multicasts are capped for each function, actor and net update.");
            if (miss.subject == builtin::multicast_cue) story.offer("one effect", "aoe.one_effect", 1);
            story.offer("a higher cap", "engine.max_rpc_per_net_update", 4 * cap);
            return story.offer("no cap", "engine.max_rpc_per_net_update", 0);
        case Fate::saturated:
            story.say(miss.from, "{} is unreliable, so it was dropped.", rpc.name);
            return story.rule("Over budget, an unreliable call is dropped as it is made.");
        case Fate::irrelevant:
            story.say(miss.from, "So {} did not run there.", rpc.name);
            story.rule(
                "A multicast runs only on the clients that have its actor, and for which that is relevant.");
            if (story.scenario.actors[rpc.actor].count > 1) return;  // it would send them all to everyone
            return story.offer("always relevant", path + ".always_relevant", 1);
        case Fate::not_owner:
            story.say(miss.from, "Client {} does not own {}, so {} was dropped.", story.client, actor,
                      rpc.name);
            story.rule(
                "Only an actor's owner can call its Server RPCs. Anyone else must ask through their own "
                "pawn.");
            return story.offer("making it the owner", path + ".owner", story.client);
        case Fate::dormant:
            story.say(miss.from, "{} was dormant, so {} had no channel to go on, and was dropped.", actor,
                      rpc.name);
            story.rule("A dormant actor's channel is closed, so a client cannot call its Server RPCs.",
                       Confidence::reported);
            return story.offer("keeping it awake", path + ".dormancy", to_setting(Dormancy::awake));
        default:
            story.say(miss.from, "{} was over 64 KB, and was refused.", rpc.name);
            return story.rule("One call can carry at most 64 KB.");
    }
}

void tell_call(Narrator& story, const Cause& cause, const RpcDecl& rpc) {
    const std::string actor = story.actor_of(rpc.actor);
    switch (cause.reason) {
        case Reason::call_missed: return tell_miss(story, cause);
        case Reason::call_lost_for_now:
            story.say(cause.from,
                      "The packet with {} was lost. The call is reliable, so it waits to be sent again.",
                      rpc.name);
            return story.rule(
                "A lost reliable call is sent again, but only once a later ack tells the sender of the "
                "loss.");
        case Reason::call_waits_in_line:
            story.say(cause.from, "{} arrived, and had to wait for an earlier reliable call that had not.",
                      rpc.name);
            return story.rule("Reliable calls run in order, so one that is lost holds up those behind it.");
        case Reason::call_overtaken:
            story.say(cause.from, "{} ran after {}, although it was called first.", rpc.name,
                      story.scenario.rpcs[static_cast<RpcId>(cause.amount)].name);
            return story.rule(
                "Only reliable calls on one actor keep their order. Those on two actors do not.");
        case Reason::actor_irrelevant:
            return story.say(cause.from, "{} was not relevant to client {}.", actor, story.client);
        case Reason::actor_not_there:
            return story.say(cause.from, "Client {} did not have {}: it had not arrived yet, or had gone.",
                             story.client, actor);
        default:
            return story.say(cause.from, "Too many multicasts were already waiting for client {}.",
                             story.client);
    }
}

}  // namespace

bool tell_call_cause(Narrator& story, const Cause& cause) {
    if (cause.reason < Reason::call_missed || cause.reason > Reason::queue_full) return false;
    tell_call(story, cause, story.scenario.rpcs[cause.subject]);
    return true;
}

}  // namespace replab
