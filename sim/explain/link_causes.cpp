// What lost or held up packets, and what filled the budget.

#include <algorithm>

#include "sim/explain/narrator.h"
#include "sim/scenario/catalog.h"

namespace replab {
namespace {

// On that link alone, or failing that both ways. A client's own setting wins over the one for all, so a
// remedy has to name it.
void offer_link_without(Narrator& story, const std::string& label, Direction direction,
                        std::string_view key) {
    const std::string own = client_prefix(story.incident.client);
    const bool has_its_own = std::ranges::any_of(story.scenario.pinned, [&](const Assignment& pin) {
        return pin.path.starts_with(own + "net.") && pin.path.ends_with(key);
    });
    for (const char* const way : {direction == Direction::to_client ? "down." : "up.", ""})
        story.offer_last(label, fmt::format("{}net.{}{}", has_its_own ? own : "", way, key), 0);
}

template <class Makes>
void offer_without_event(Narrator& story, const std::string& trouble, Makes makes_it) {
    for (const Event& event : story.scenario.events) {
        if (event.at <= story.incident.time && makes_it(event))
            story.offer_last("it without " + trouble, "event." + event.name + ".enabled", 0);
    }
}

void tell_loss(Narrator& story, const Cause& loss) {
    const std::string receiver = receiver_text(story, loss.direction);
    const std::string share = number_text(100 * loss.amount);
    switch (loss.hazard) {
        case Hazard::outage:
            story.say(loss.from, "An outage cut client {} off.", story.client);
            return offer_without_event(story, "the outage",
                                       [](const Event& event) { return event.outage > 0s; });
        case Hazard::dropped:
            story.say(loss.from, "A packet to {} was dropped on purpose.", receiver);
            return offer_without_event(story, "the dropped packet",
                                       [](const Event& event) { return event.drop || event.lose; });
        case Hazard::queue:
            story.say(loss.from, "The queue of the link to {} was full: more was sent than it can carry.",
                      receiver);
            return offer_link_without(story, "a faster link", loss.direction, "bandwidth");
        case Hazard::overtaken:
            story.say(loss.from, "A packet to {} was overtaken by a later one, and so discarded.", receiver);
            return offer_link_without(story, "no reordering", loss.direction, "reordering");
        case Hazard::burst:
            story.say(loss.from, "The link to {} loses {} % of its packets, in bursts.", receiver, share);
            break;
        default:
            story.say(loss.from, "The link to {} loses {} % of its packets{}.", receiver, share,
                      loss.amount < 1 ? " at random" : "");
    }
    offer_link_without(story, "no packet loss", loss.direction, "loss");
}

void tell_stall(Narrator& story, const Cause& stall) {
    const std::string length = span_text(stall.to - stall.from);
    if (stall.hazard == Hazard::spike) {
        story.say(stall.from, "A lag spike held packets up for {}.", length);
        return offer_without_event(story, "the lag spike",
                                   [](const Event& event) { return event.spike > 0s; });
    }
    if (stall.hazard == Hazard::hitch) {
        story.say(stall.from, "Client {} froze for {}, and neither read nor sent anything.", story.client,
                  length);
    } else {
        story.say(stall.from, "The server froze for {}.", length);
    }
    offer_without_event(story, "the freeze", [](const Event& event) { return event.hitch > 0s; });
}

void offer_less_of(Narrator& story, NetField heaviest) {
    const Scenario& scenario = story.scenario;
    if (!heaviest.is_call) {
        const ActorDecl& actor = scenario.actors[scenario.properties[heaviest.declaration].actor];
        for (const double rate : {10, 5}) {
            if (rate < actor.net_update_frequency)
                story.offer(fmt::format("{} updates a second for {}", rate, actor.name),
                            "actor." + actor.name + ".net_update_frequency", rate);
        }
        return;
    }
    for (const Rule& rule : scenario.rules) {
        const auto calls_it = [&](const Action& action) {
            return action.kind == Action::Kind::call && action.target == heaviest.declaration;
        };
        if (rule.trigger != Trigger::at && std::ranges::any_of(rule.actions, calls_it))
            story.offer("it without " + scenario.name_of(heaviest), "rule." + rule.name + ".enabled", 0);
    }
}

void tell_budget(Narrator& story, const Cause& full) {
    story.say(full.from, "The connection to {} was over its budget of {} kB/s.",
              receiver_text(story, full.direction), number_text(full.amount / 1000));
    if (const std::optional<NetField>& heaviest = story.incident.heaviest) {
        story.say(full.from, "{} has been {:.0f} % of its calls and properties, by size.",
                  story.scenario.name_of(*heaviest), 100 * story.incident.heaviest_share);
        offer_less_of(story, *heaviest);
    }
    story.rule("Over budget, reliable calls still go, and properties wait in order of priority.");
    for (const int times : {2, 4, 10, 100}) {
        story.offer(fmt::format("a budget of {} kB/s", number_text(times * full.amount / 1000)),
                    "engine.net_speed", times * full.amount);
    }
}

}  // namespace

bool tell_link_cause(Narrator& story, const Cause& cause) {
    switch (cause.reason) {
        case Reason::packets_lost: tell_loss(story, cause); return true;
        case Reason::stall: tell_stall(story, cause); return true;
        case Reason::over_budget: tell_budget(story, cause); return true;
        case Reason::update_delayed:
        case Reason::call_delayed: break;
        default: return false;
    }

    const bool is_queued = cause.hazard == Hazard::queue;
    const std::string_view by =
        is_queued ? "the link's queue" : (cause.hazard == Hazard::spike ? "a lag spike" : "jitter");
    story.say(cause.from, "The packet with {} was held up by {}, and takes {} to arrive.",
              story.scenario.name_of({cause.reason == Reason::call_delayed, cause.subject}), by,
              span_text(from_seconds(cause.amount)));
    story.rule("Nothing that is sent later can arrive sooner.", Confidence::assumed);
    offer_link_without(story, is_queued ? "a faster link" : "no jitter", cause.direction,
                       is_queued ? "bandwidth" : "jitter");
    return true;
}

}  // namespace replab
