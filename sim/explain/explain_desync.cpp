#include <algorithm>

#include "sim/explain/narrator.h"

namespace replab {
namespace {

bool is_written_outside_on_rep(const Scenario& scenario, PropertyId property) {
    return std::ranges::any_of(scenario.rules, [&](const Rule& rule) {
        return rule.enabled && rule.trigger != Trigger::notify && rule.writes(property);
    });
}

// A value that each machine works out for itself goes wrong when they run the same code at different moments.
// False if no rule that writes it depends on timing.
bool tell_race(Narrator& story, const PropertyDecl& property) {
    const Incident& desync = story.incident;
    const Scenario& scenario = story.scenario;
    const RpcDecl* first_call = nullptr;
    for (const Rule& rule : scenario.rules) {
        const auto write = std::ranges::find_if(
            rule.actions, [&](const Action& action) { return action.writes(desync.subject); });
        if (!rule.enabled || write == rule.actions.end()) continue;
        if (rule.trigger == Trigger::notify && !scenario.properties[rule.subject].blueprint &&
            !is_written_outside_on_rep(scenario, desync.subject)) {
            const std::string& name = scenario.properties[rule.subject].name;
            story.told.question =
                fmt::format("Why do the server and client {} differ on {}?", story.client, property.name);
            story.say(desync.time, "Only OnRep_{} sets {}. It ran on the client, and not on the server.",
                      name, property.name);
            story.rule(
                "A C++ OnRep does not run on the server, so a host misses it. A Blueprint one does run.");
            story.offer("a Blueprint OnRep", "property." + name + ".blueprint", 1);
            return true;
        }
        if (rule.trigger == Trigger::notify && write->kind == Action::Kind::add) {
            story.say(desync.began, "{} counts the OnReps of {}, and some changes had none.", property.name,
                      scenario.properties[rule.subject].name);
            story.rule("A net update sends the present value. Those in between are never sent.");
            return true;
        }
        if (write->from && rule.trigger != Trigger::notify) {
            story.blame(desync.causes.lost_down, desync.began - story.time_to_ack());
            story.say(desync.began, "{} is copied from {}, whether or not that has arrived.", property.name,
                      scenario.properties[*write->from].name);
            story.rule(
                "Calls, BeginPlay and Tick can all run before a value arrives. Only OnRep knows that it is "
                "there.");
            return true;
        }
        if (rule.trigger != Trigger::rpc) continue;
        const RpcDecl& call = scenario.rpcs[rule.subject];
        if (first_call != nullptr && first_call->actor != call.actor &&
            scenario.engine.reliable_scope == ReliableScope::channel) {
            story.blame(desync.causes.lost_down, desync.began - story.time_to_ack());
            story.say(desync.began, "Calls on both {} and {} set it, and can run in either order.",
                      scenario.actors[first_call->actor].name, scenario.actors[call.actor].name);
            story.rule("Reliable calls keep their order within one actor, and not between two.");
            return true;
        }
        first_call = &call;
    }
    return false;
}

void tell_unreplicated(Narrator& story, const PropertyDecl& property) {
    const Incident& desync = story.incident;
    const bool missed_a_call = desync.carrier && desync.fate != Fate::executed;
    const bool joined_late = desync.causes.joined > desync.began;
    if (!missed_a_call && !(desync.carrier && joined_late) && tell_race(story, property)) return;
    story.offer("replicating it", "property." + property.name + ".replicated", 1);
    story.say(desync.began, "{} is not replicated{}.", property.name,
              desync.carrier ? ". It relies on " + story.scenario.rpcs[*desync.carrier].name : "");
    if (missed_a_call) {
        tell_fate(story, *desync.carrier);
    } else if (joined_late) {
        story.say(desync.causes.joined, "Client {} joined after it had changed.", story.client);
    }
    story.rule("A call is never repeated for a client that missed it. A replicated property is.");
}

}  // namespace

void explain_desync(Narrator& story) {
    const Incident& desync = story.incident;
    const PropertyDecl& property = story.scenario.properties[desync.subject];
    const ActorDecl& actor = story.scenario.actors[property.actor];
    const std::string path = "property." + property.name;
    story.told.question = fmt::format("Why is client {}'s {} wrong?", story.client, property.name);
    if (!property.replicated) {
        tell_unreplicated(story, property);
    } else if (actor.dormancy != Dormancy::awake && is_ever_flushed(story.scenario.rules, property.actor) &&
               !actor.always_relevant) {
        story.say(desync.began,
                  "It changed while {} was dormant. A flush reaches only the clients that are in range.",
                  actor.name);
        story.rule("A dormant actor stays on a client that walks away, with the values that it had.");
        story.offer("always relevant", "actor." + actor.name + ".always_relevant", 1);
    } else if (actor.dormancy != Dormancy::awake) {
        story.say(desync.began, "It changed while {} was dormant, and was not flushed.", actor.name);
        story.rule("A dormant actor sends nothing until it is flushed.");
        for (const Rule& rule : story.scenario.rules) {
            if (rule.flushes(property.actor)) story.offer("flushing it", "rule." + rule.name + ".enabled", 1);
        }
        story.offer("keeping it awake", "actor." + actor.name + ".dormancy", to_setting(Dormancy::awake));
    } else if (property.condition == Condition::initial_only) {
        story.say(desync.began, "It changed, but it is sent only as its actor first arrives.");
        story.rule("COND_InitialOnly never sends a later change.");
        story.offer("no condition", path + ".condition", to_setting(Condition::none));
    } else {
        const Causes& causes = desync.causes;
        const Time recently = desync.time - 300ms;
        if (actor.net_update_frequency < 0.5) {
            story.say(desync.began, "{} has a net update only every {}.", actor.name,
                      span_text(from_seconds(1 / actor.net_update_frequency)));
            story.offer("10 updates a second", "actor." + actor.name + ".net_update_frequency", 10);
        } else if (!story.blame(causes.stall, recently) && !story.blame(causes.lost_down, recently)) {
            story.say(desync.began,
                      "No update has come since: the client wrote its own value, or the budget ran out.");
        }
        story.rule("The server sends a property when it has changed there, as updates and the budget allow.");
    }
    story.say(desync.time, "The client's copy still differs from the server's.");
}

}  // namespace replab
