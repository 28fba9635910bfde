#include "sim/explain/explain.h"

#include <algorithm>

#include "sim/base/text.h"
#include "sim/explain/narrator.h"
#include "sim/explain/validation.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

// A fault's time is that of the moves on the client. The server runs them a trip later.
void tell_move_fault(Narrator& story, const Cause& fault) {
    if (fault.reason == Reason::speed_differed) {
        story.say(fault.from, "The client made moves at {} speed, which the server would run at {} speed.",
                  fault.subject != 0 ? "walking" : "sprinting", fault.subject != 0 ? "sprinting" : "walking");
        story.say(fault.from,
                  "The sprint is outside the saved move. The server changes speed when {} arrives, and the "
                  "client when {} comes back.",
                  story.scenario.rpcs[builtin::server_set_sprinting].name,
                  story.scenario.properties[builtin::sprinting].name);
        story.offer("sprint in the saved move", "movement.sprint", to_setting(Sprint::saved_move));
    } else if (fault.reason == Reason::walk_speed_differed) {
        if (&fault != story.incident.cause(fault.reason)) return;
        story.say(fault.from,
                  "The client made moves with a MaxWalkSpeed of {}, which the server would run with {:.0f}.",
                  fault.subject, fault.amount);
        story.say(fault.from, "MaxWalkSpeed is no part of a move, so each side uses its own copy.");
    } else if (fault.reason == Reason::moves_missed) {
        if (&fault != story.incident.cause(fault.reason)) return;  // the last speaks for them all
        int milliseconds = 0;
        for (const Cause& each : story.incident.causes)
            milliseconds += each.reason == fault.reason ? each.subject : 0;
        story.say(fault.from,
                  "The server had missed {} ms of moves. It stretches the next move to make up for them, and "
                  "so ends somewhere else.",
                  milliseconds);
    } else if (fault.reason == Reason::moves_discarded) {
        story.say(
            fault.from,
            "The client had too many unanswered moves, and discarded them, so it could not replay them.");
    } else {
        story.tell(fault);
    }
}

void explain_correction(Narrator& story) {
    const Incident& snap = story.incident;
    story.told.question = fmt::format("Why did client {} snap?", story.client);
    for (const Cause& fault : snap.causes) tell_move_fault(story, fault);
    story.say(snap.time, "The correction moved the pawn {:.0f} cm.", snap.amount);
    if (snap.causes.empty()) story.say_not_known();
    story.rule("The server reruns every move, and corrects a client that ends too far from its own result.");
}

// Why an attribute's delegate did not fire.
void tell_broken_chain(Narrator& story, const PropertyDecl& attribute, std::string_view why_no_on_rep) {
    if (story.incident.causes.empty()) return story.say_not_known();
    const Cause& cause = story.incident.causes.front();
    const std::string name{member_name(attribute.name)};
    if (cause.reason == Reason::value_not_received)
        return story.say(cause.from, "No new value of {} had arrived from the server.", name);

    const std::optional<Breach> breach = validate_attribute(attribute);
    if (!breach) return story.say(cause.from, "{}", why_no_on_rep);
    story.say(cause.from, "No handler ran for it. {}", breach->problem);
    story.offer(std::string{breach->remedy}, "attribute." + attribute.name + ".rep_notify",
                to_setting(OnRepSetup::ok));
}

void explain_stale_widget(Narrator& story) {
    const Incident& stale = story.incident;
    const PropertyDecl& property = story.scenario.properties[stale.subject];
    story.told.question = fmt::format("Why is client {}'s {} stale?", story.client, property.name);
    if (!stale.causes.empty()) {
        story.say(stale.began, "The server changed {}.", property.name);
        story.say(stale.causes.front().from, "The new value arrived, and was written.");
    }
    tell_broken_chain(story, property, "OnRep did not run for it.");
    story.rule("A widget waits to be told. Only an OnRep that calls the right handler tells it.");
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
    } else {
        tell_broken_chain(story, stamina,
                          "The server's value equalled the predicted one, so OnRep did not run.");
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
    story.told.question = fmt::format("Why does {} lag on client {}?", starved.actor_name(), story.client);
    story.tell(starved.causes);
    story.say(starved.time, "{} had waited {} for its turn.", starved.actor_name(),
              span_text(starved.time - starved.began));
}

void explain_desync(Narrator& story) {
    const Incident& desync = story.incident;
    const PropertyDecl& property = story.scenario.properties[desync.subject];
    const bool is_one_of_many = story.scenario.actors[property.actor].count > 1;
    const std::string name = is_one_of_many
                                 ? fmt::format("{}.{}", desync.actor_name(), member_name(property.name))
                                 : property.name;
    story.told.question =
        desync.cause(Reason::no_on_rep_on_server) != nullptr
            ? fmt::format("Why do the server and client {} differ on {}?", story.client, name)
            : fmt::format("Why is client {}'s {} wrong?", story.client, name);
    story.rule(property.replicated
                   ? "The server sends a property when it has changed there, as updates and the budget allow."
                   : "A property that is not replicated has a value of its own on each machine.");
    story.tell(desync.causes);
    story.say(desync.time, "The client's copy still differs from the server's{}.",
              property.replicated ? "" : ". It is not replicated");
    if (std::ranges::count(desync.causes, Reason::server_wrote, &Cause::reason) == size_of(desync.causes))
        story.say_not_known();
    if (property.replicated) return;

    const std::ptrdiff_t others = size_of(story.told.candidates);
    story.offer("replicating it", "property." + property.name + ".replicated", 1);
    if (desync.cause(Reason::no_on_rep_on_server) == nullptr)
        std::ranges::rotate(story.told.candidates, story.told.candidates.begin() + others);
}

void explain_missing_effect(Narrator& story) {
    const Incident& miss = story.incident;
    const RpcDecl& rpc = story.scenario.rpcs[miss.subject];
    const bool goes_up = rpc.kind == RpcKind::server;
    story.told.question = goes_up ? fmt::format("Why did {} not run?", rpc.name)
                                  : fmt::format("Why did client {} miss {}?", story.client, rpc.name);
    story.say(miss.began, "{} called it on {}{}.",
              goes_up ? fmt::format("Client {}", story.client) : "The server", miss.actor_name(),
              story.at_line(miss.site));
    for (const Cause& cause : miss.causes) story.tell(cause);
}

}  // namespace

Time Explanation::rewind_to() const {
    return std::max<Time>(chain.front().time - 1s, 0s);
}

std::string Explanation::marked_rule() const {
    if (confidence == Confidence::documented) return rule;
    return rule + (confidence == Confidence::reported ? " (Only one source reports this.)"
                                                      : " (This is our simplification of the engine.)");
}

std::string Explanation::no_cure() const {
    std::string tried;
    for (const Remedy& remedy : candidates) {
        if (&*std::ranges::find(candidates, remedy.label, &Remedy::label) == &remedy)
            add_to_list(tried, remedy.label, "; ");
    }
    return fmt::format("No single change cured it. Tried: {}.", tried);
}

std::string Explanation::text(std::span<const Remedy> remedies) const {
    std::string lines = question + "\n";
    for (const Moment& moment : chain)
        lines += fmt::format("{:>10}  {}\n", moment_text(moment.time), moment.sentence);
    lines += fmt::format("{:>10}  {}\n", "Rule", marked_rule());
    if (remedies.empty() && !candidates.empty()) lines += fmt::format("{:>10}  {}\n", "Try", no_cure());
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
        case Incident::Kind::crash:
        case Incident::Kind::failed_ensure: explain_fault(story, *incident.fault); break;
    }
    return story.finish();
}

}  // namespace replab
