// Why the server's value of a property has not reached a client.

#include "sim/explain/narrator.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

void tell_dormancy(Narrator& story, const Cause& hold, const PropertyDecl& property) {
    const std::string actor = story.actor_of(property.actor);
    if (hold.to != never) {
        story.say(hold.from, "{} was dormant, and was not flushed for {}.", actor,
                  span_text(hold.to - hold.from));
    } else if (hold.amount < 0) {
        story.say(hold.from, "{} was dormant, and was not flushed.", actor);
    } else {
        story.say(from_seconds(hold.amount), "{} was flushed, before the change. That flush was used up.",
                  actor);
        story.say(hold.from, "{} was dormant again, and was not flushed.", actor);
    }
    if (property.blueprint && property.component)
        story.say(hold.from, "A Set node in a component's Blueprint does not flush its actor.");
    story.rule("A dormant actor sends nothing until it is flushed, and a flush lasts for one net update.");

    for (const Rule& rule : story.scenario.rules) {
        if (!rule.flushes(property.actor)) continue;
        story.offer("flushing it", "rule." + rule.name + ".enabled", 1);
        if (rule.trigger == Trigger::at && rule.at < hold.from)
            story.offer("flushing it as it changes", "rule." + rule.name + ".at", seconds(hold.from));
    }
    story.offer("keeping it awake", "actor." + story.scenario.actors[property.actor].name + ".dormancy",
                to_setting(Dormancy::awake));
}

void tell_update(Narrator& story, const Cause& cause, const PropertyDecl& property) {
    const ActorDecl& actor = story.scenario.actors[property.actor];
    const std::string name = story.actor_of(property.actor);
    const std::string path = "actor." + actor.name;
    switch (cause.reason) {
        case Reason::dormant: return tell_dormancy(story, cause, property);
        case Reason::not_replicating:
            story.say(cause.from, "{} does not replicate: its bReplicates is off.", name);
            story.rule("An actor that does not replicate sends none of its properties.");
            return story.offer("replicating the actor", path + ".replicates", 1);
        case Reason::not_registered:
            story.say(cause.from, "{} has no DOREPLIFETIME, so it is never sent.", property.name);
            story.rule(
                "Under UE4, a Replicated property is sent only if GetLifetimeReplicatedProps lists it.");
            return story.offer("UE5 rules", "engine.rules", to_setting(RuleSet::ue5));
        case Reason::not_marked:
            story.say(cause.from, "{} is push-based, and was not marked dirty.", property.name);
            story.rule(
                "With the push model on, a property is sent only after MARK_PROPERTY_DIRTY_FROM_NAME.");
            return story.offer("it without the push model", "engine.push_model", 0);
        case Reason::update_too_large:
            story.say(cause.from, "The update of {} was {} bytes, and was not sent.", property.name,
                      count_text(std::llround(cause.amount)));
            return story.rule("One update can carry at most 64 KB. Fill a large array over many updates.");
        case Reason::item_not_marked:
            story.say(cause.from, "The change to {} was not marked, so the fast array found nothing to send.",
                      property.name);
            return story.rule(
                "A fast array sends an item only after MarkItemDirty, and a removal only after "
                "MarkArrayDirty.",
                Confidence::reported);
        case Reason::update_rate:
            story.say(cause.from, "It had to wait for a net update, and {} has one only every {}.", name,
                      span_text(from_seconds(cause.amount)));
            story.rule("A change waits for its actor's next net update, unless that is forced.");
            return story.offer("10 updates a second", path + ".net_update_frequency", 10);
        case Reason::initial_only:
            story.say(cause.from, "{} is sent only as its actor first arrives.", property.name);
            story.rule("COND_InitialOnly never sends a later change.");
            return story.offer("no condition", "property." + property.name + ".condition",
                               to_setting(Condition::none));
        case Reason::out_of_range:
            story.say(cause.from,
                      "{} was out of client {}'s range: {:.0f} m away, with a cull distance of {} m.", name,
                      story.client, cause.amount / 100, number_text(actor.cull_distance / 100));
            story.rule(
                "A placed or dormant actor stays on a client that is out of range, with the values that it "
                "had. It catches up when the client comes back.");
            if (actor.count > 1) return;  // it would send them all to everyone
            return story.offer("always relevant", path + ".always_relevant", 1);
        case Reason::paused:
            story.say(
                cause.from,
                "The server had heard nothing from client {} for {}, so it paused that client's properties.",
                story.client, span_text(from_seconds(cause.amount)));
            return story.rule(
                "After 1.5 s of silence, the server sends a client no properties until it hears from it.",
                Confidence::reported);
        default:
            if (cause.times == 1)
                story.say(cause.from, "The packet with the new {} was lost.", property.name);
            if (cause.times > 1)
                story.say(cause.from, "{} packets with {} were lost.", cause.times, property.name);
            return story.rule(
                "A lost property is sent again, but only once a later ack tells the server of the loss.");
    }
}

}  // namespace

bool tell_update_cause(Narrator& story, const Cause& cause) {
    if (cause.reason < Reason::dormant || cause.reason > Reason::update_lost) return false;
    tell_update(story, cause, story.scenario.properties[cause.subject]);
    return true;
}

}  // namespace replab
