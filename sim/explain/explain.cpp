#include "sim/explain/explain.h"

#include <algorithm>

#include "sim/explain/narrator.h"
#include "sim/explain/validation.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

void explain_correction(Narrator& story) {
    const Incident& snap = story.incident;
    const Causes& causes = snap.causes;
    const Time since = snap.earliest_cause(story.time_to_ack());
    story.told.question = fmt::format("Why did client {} snap?", story.client);
    if (snap.follows_a_change_of_speed(story.time_to_ack())) {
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
    story.offer("the right handler", "attribute." + property.name + ".rep_notify",
                to_setting(OnRepSetup::ok));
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
        story.offer("the right handler", "attribute.Stamina.rep_notify", to_setting(OnRepSetup::ok));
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

}  // namespace

Time Explanation::rewind_to() const {
    return std::max<Time>(chain.front().time - 1s, 0s);
}

std::string Explanation::marked_rule() const {
    return fmt::format("{} ({}: {})", rule, mark_of(confidence).letter, mark_of(confidence).word);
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
