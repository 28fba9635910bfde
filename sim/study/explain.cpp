#include "sim/study/explain.h"

#include <algorithm>
#include "sim/scenario/quantity.h"
#include "sim/study/narrator.h"
#include "sim/study/validation.h"

namespace replab {
namespace {

void explain_correction(Narrator& story) {
    const Incident& snap = story.incident;
    const Causes& causes = snap.causes;
    const Time since = snap.began - story.time_to_ack() - 300ms;
    story.told.question = fmt::format("Why did client {} snap?", story.client);
    if (causes.speed_changed >= since) {
        story.say(causes.speed_changed, "The server changed the pawn's speed, outside any saved move.");
        story.say(causes.speed_changed,
                  "The client went on at the old speed until it heard, a round trip of moves later.");
        story.offer("sprint in the saved move", "movement.sprint", to_setting(Sprint::saved_move));
    } else if (story.blame(causes.stall, since) || story.blame(causes.lost_up, since)) {
        story.say(snap.began, "The server missed some moves, and ran one long move in their place.");
    } else {
        story.say(snap.began, "The server ran this move from another state, and ended somewhere else.");
    }
    story.say(snap.time, "The correction moved the pawn {:.0f} cm.", snap.amount);
    story.rule("The server reruns every move, and corrects a client that ends too far from its own result.");
}

void explain_stale_widget(Narrator& story) {
    const Incident& stale = story.incident;
    const PropertyDecl& property = story.scenario.properties[stale.subject];
    story.told.question = fmt::format("Why is client {}'s {} stale?", story.client, property.name);
    story.say(stale.began, "The server changed {}.", property.name);
    story.say(stale.time, "The new value arrived, and was written.");
    if (const std::optional<Breach> breach = validate_attribute(property)) {
        story.say(stale.time, "No handler ran for it. {}", breach->problem);
    } else {
        story.say(stale.time, "OnRep did not run for it.");
    }
    story.rule("A widget waits to be told. Only an OnRep that calls the right handler tells it.");
    story.offer("the right handler", "attribute." + property.name + ".rep_notify", to_setting(Wiring::ok));
    if (property.notify == Notify::none)
        story.offer("RepNotify", "property." + property.name + ".notify", to_setting(Notify::always));
}

void explain_rollback(Narrator& story) {
    const Incident& rollback = story.incident;
    const PropertyDecl& stamina = story.scenario.properties[rollback.subject];
    story.told.question = fmt::format("Why did client {}'s bar spring back?", story.client);
    story.say(rollback.began, "The client predicted the cost, as a temporary modifier.");
    if (rollback.fate == Fate::rejected) {
        story.say(rollback.time, "The server refused it: there was too little stamina.");
    } else if (const std::optional<Breach> breach = validate_attribute(stamina)) {
        story.say(rollback.time, "No handler ran for the server's value. {}", breach->problem);
        story.offer("the right handler", "attribute.Stamina.rep_notify", to_setting(Wiring::ok));
    } else {
        story.say(rollback.time, "The server's value equalled the predicted one, so OnRep did not run.");
    }
    story.say(rollback.time, "The modifier was removed, and left the old base value.");
    story.rule("Only the handler in OnRep updates a predicted attribute's base value.", Confidence::assumed);
    story.offer("REPNOTIFY_Always", "property." + stamina.name + ".notify", to_setting(Notify::always));
}

void explain_duplicate(Narrator& story) {
    const Incident& twin = story.incident;
    story.told.question = fmt::format("Why did client {} see two rockets?", story.client);
    story.say(twin.began, "It fired once.");
    story.say(twin.began + from_seconds(twin.amount),
              "Client_ConfirmFire spawned a stray rocket, from its present aim.");
    story.say(twin.time, "The replicated rocket came too, and nothing matched them up.");
    story.rule("A replicated actor reaches its owner like anyone else.");
    story.offer("a reconciled rocket", "weapon.prediction", to_setting(RocketPrediction::reconciled));
}

void explain_starvation(Narrator& story) {
    const Incident& starved = story.incident;
    const std::string actor = story.scenario.actor_name(starved.actor);
    story.told.question = fmt::format("Why does {} lag on client {}?", actor, story.client);
    story.blame_budget();
    story.say(starved.time, "{} had waited {} for its turn.", actor, span_text(starved.time - starved.began));
    story.rule("Over budget, reliable calls still go, and properties wait in order of priority.");
}

// What became of a call that never ran.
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

}  // namespace

Time Explanation::rewind_to() const {
    return std::max<Time>(chain.front().time - 1s, 0s);
}

std::string Explanation::marked_rule() const {
    constexpr std::array<std::string_view, 4> marks{"", "D: documented", "R: reported", "A: simplified"};
    return fmt::format("{} ({})", rule, marks.at(static_cast<std::size_t>(confidence)));
}

std::string Explanation::text() const {
    std::string lines = question + "\n";
    for (const Moment& moment : chain)
        lines += fmt::format("{:>10}  {}\n", moment_text(moment.time), moment.sentence);
    lines += fmt::format("{:>10}  {}\n", "Rule", marked_rule());
    for (const Remedy& remedy : remedies)
        lines += fmt::format("{:>10}  {}: {}\n", "Try", remedy.label, remedy.flag);
    return lines;
}

Explanation explain(const Incident& incident) {
    Narrator story{incident};
    switch (incident.kind) {
        case Incident::Kind::kick: explain_kick(story, *incident.kick); break;
        case Incident::Kind::correction: explain_correction(story); break;
        case Incident::Kind::stale_widget: explain_stale_widget(story); break;
        case Incident::Kind::rollback: explain_rollback(story); break;
        case Incident::Kind::duplicate_rocket: explain_duplicate(story); break;
        case Incident::Kind::starved_actor: explain_starvation(story); break;
        case Incident::Kind::desync: explain_desync(story); break;
        case Incident::Kind::missing_effect: explain_missing_effect(story); break;
    }
    std::ranges::stable_sort(story.told.chain, {}, &Explanation::Moment::time);
    return std::move(story.told);
}

}  // namespace replab
