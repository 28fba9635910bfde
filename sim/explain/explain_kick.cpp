#include <algorithm>
#include <span>
#include <utility>

#include "sim/base/text.h"
#include "sim/explain/narrator.h"
#include "sim/scenario/catalog.h"

namespace replab {
namespace {

constexpr int bulk_bytes = 500;  // a call of this size is data, which cannot do without being reliable

// The latest stretch of losses, that way, with a packet sent between those times.
const Cause* loss_between(const Incident& kick, Direction direction, Time first, Time last) {
    const auto found = std::find_if(kick.causes.rbegin(), kick.causes.rend(), [&](const Cause& cause) {
        return cause.reason == Reason::packets_lost && cause.direction == direction &&
               cause.overlaps(first, last);
    });
    return found == kick.causes.rend() ? nullptr : &*found;
}

// What kept packets from coming that way for most of that time. False if nothing did.
bool tell_silence(Narrator& story, Direction direction, Time first, Time last) {
    bool found = false;
    for (const Cause& cause : story.incident.causes) {
        const bool is_in_the_way = cause.reason == Reason::stall || cause.direction == direction;
        const Time covered = std::min(cause.to, last) - std::max(cause.from, first);
        if (!is_in_the_way || 3 * covered < last - first) continue;
        story.tell(cause);
        found = true;
    }
    return found;
}

// Gives the moment at which the oldest slot was first sent.
Time tell_what_pinned(Narrator& story, const Overflow& buffer) {
    const Time now = story.incident.time;
    const Attempt& oldest = buffer.lost.empty() ? buffer.unanswered : buffer.lost.front();
    const Cause* const loss = loss_between(story.incident, buffer.direction, oldest.time, oldest.time);
    if (!buffer.lost.empty() ||
        (loss != nullptr && loss->packet >= oldest.packet && loss->packet - loss->times < oldest.packet)) {
        if (loss != nullptr) story.tell(*loss);
        story.say(oldest.time, "Packet {} was lost. It holds the oldest slot.", oldest.packet);
        if (buffer.lost.size() == 2) story.say(buffer.lost[1].time, "Its resend was lost too.");
        if (buffer.lost.size() > 2)
            story.say(buffer.lost[1].time, "{} resends were lost too.", buffer.lost.size() - 1);
    } else if (now - oldest.time > story.time_to_ack()) {
        const Direction back =
            buffer.direction == Direction::to_client ? Direction::to_server : Direction::to_client;
        const bool is_known = tell_silence(story, back, oldest.time, now);
        const Cause* const lost_ack =
            is_known ? nullptr : loss_between(story.incident, back, oldest.time, now);
        if (lost_ack != nullptr) story.tell(*lost_ack);
        story.say(lost_ack != nullptr ? std::max(oldest.time, lost_ack->from) : oldest.time,
                  "Packet {} holds the oldest slot, and its ack never came.{}", oldest.packet,
                  is_known || lost_ack != nullptr ? "" : " What held it up is not known.");
    } else if (buffer.pieces > 1) {
        story.say(oldest.time, "Each large call is split into {} pieces, a slot for each, from packet {} on.",
                  buffer.pieces, oldest.packet);
    } else {
        story.say(oldest.time,
                  "Packet {} was not lost, but its ack takes up to {}, with a frame at each end.",
                  oldest.packet, span_text(story.time_to_ack()));
        story.offer_last("half the latency", "net.latency", seconds(story.scenario.net.latency()) / 2);
    }
    return oldest.time;
}

// Where the calls only keep a value in step on the clients, that value can replicate in their place. False if
// they do something else.
bool offer_a_property_for(Narrator& story, RpcId rpc) {
    const std::vector<Rule>& rules = story.scenario.rules;
    const auto makes_the_call = [&](const Rule& rule) {
        return rule.enabled && rule.actions.size() == 1 && rule.has(Action::Kind::call) &&
               rule.actions[0].target == rpc;
    };
    const auto caller = std::ranges::find_if(rules, makes_the_call);
    for (PropertyId id = builtin::property_count;
         id < size_of(story.scenario.properties) && caller != rules.end(); ++id) {
        const auto hears = [&](const Rule& rule) {
            return rule.enabled && rule.trigger == Trigger::rpc && rule.subject == rpc && rule.writes(id);
        };
        const auto keeps = [&](const Rule& rule) {
            return rule.enabled && rule.by.server && rule.trigger != Trigger::rpc && rule.writes(id);
        };
        if (caller->name.empty() || std::ranges::none_of(rules, hears) || std::ranges::none_of(rules, keeps))
            continue;
        const std::string& name = story.scenario.properties[id].name;
        const std::string calls = "rule." + caller->name + ".enabled";
        const std::string replicates = "property." + name + ".replicated";
        story.told.candidates.push_back({"replicating " + name + " instead",
                                         {{calls, 0}, {replicates, 1}},
                                         fmt::format("--set {}=false --set {}=true", calls, replicates)});
        return true;
    }
    return false;
}

void explain_overflow(Narrator& story, const Overflow& buffer) {
    const Time now = story.incident.time;
    const Time filling = now - tell_what_pinned(story, buffer);
    if (filling == 0s) {
        story.say(now, "All {} slots filled in one frame, before any ack could come.", buffer.capacity);
    } else {
        story.say(now,
                  "The slots filled in {}, at {:.0f} a second. No slot is freed before the oldest is acked.",
                  span_text(filling), buffer.capacity / seconds(filling));
        if (buffer.acked_but_pinned > 0)
            story.say(now, "{} slots had already been acked, but were stuck behind the oldest.",
                      buffer.acked_but_pinned);
    }
    std::string contents;
    for (const Overflow::Share& share :
         std::span{buffer.contents}.first(std::min<std::size_t>(buffer.contents.size(), 3))) {
        add_to_list(contents, fmt::format("{} with {}", share.slots_held, share.name));
    }
    if (buffer.contents.size() == 1) contents = "every one with " + buffer.contents.front().name;
    story.say(now, "All {} were full: {}.", buffer.capacity, contents);
    if (buffer.merged > 0)
        story.say(now, "They held {} calls, since those of one frame can share a slot.",
                  buffer.capacity + buffer.merged);
    story.say(now, "So the connection was closed.");

    const bool shared = story.scenario.engine.reliable_scope == ReliableScope::connection;
    story.rule(
        shared ? "In the textbook, a connection has one reliable buffer. Filling it closes the connection."
               : fmt::format("Each actor has its own reliable buffer. Filling {}'s closes the connection.",
                             buffer.actor),
        shared ? Confidence::assumed : Confidence::documented);

    for (const Rule& rule : story.scenario.rules) {
        const auto floods = [&](const Action& action) {
            return action.kind == Action::Kind::call && action.target == buffer.contents.front().rpc &&
                   action.times > 1;
        };
        if (std::ranges::none_of(rule.actions, floods)) continue;
        if (rule.trigger == Trigger::at) {
            story.offer("pacing it", "rule." + rule.name + ".pacing", to_setting(Pacing::buffer));
        } else {
            story.offer("one call at a time", "rule." + rule.name + ".times", 1);
        }
    }
    if (const std::optional<RpcId>& rpc = buffer.contents.front().rpc;
        rpc && buffer.pieces == 1 && story.scenario.rpcs[*rpc].bytes < bulk_bytes &&
        !offer_a_property_for(story, *rpc))
        story.offer_reliability(*rpc, false);
    if (shared) story.offer("UE5 rules", "engine.rules", to_setting(RuleSet::ue5));
}

void explain_rejection(Narrator& story, const Rejection& call) {
    const Time now = story.incident.time;
    const std::string& name = story.scenario.rpcs[call.rpc].name;
    story.rule("When _Validate returns false, the call is skipped and its caller is disconnected.");
    if (const SharedPayload& given = call.arguments) {
        story.say(call.called, "It called {} with {}{}.", name, datum_text(*given->type, given->datum),
                  story.at_line(given->site));
    } else if ((call.tag & builtin::invalid_arguments) != 0) {
        story.say(call.called, "It called {} with {}.", name,
                  call.rpc == builtin::server_fire ? "a weapon that it does not own" : "invalid arguments");
    } else if (call.tag != 0) {
        story.say(call.called, "It called {} with a forged muzzle.", name);
    } else {
        story.say(call.called, "It called {} honestly.", name);
        if (const Cause* const loss = loss_between(story.incident, Direction::to_server,
                                                   call.called - story.time_to_ack(), call.called)) {
            story.tell(*loss);
            story.say(call.called, "{}",
                      now - call.called > story.time_to_ack()
                          ? "Its packet, or one ahead of it, was lost and had to be resent."
                          : "Some of the moves before it were lost.");
        }
        story.say(now, "The call ran {} later, with the pawn over {} m from that muzzle.",
                  span_text(now - call.called), number_text(story.scenario.game.muzzle_tolerance / 100));
        story.offer("ignoring the shot", "weapon.muzzle_check", to_setting(MuzzleCheck::ignore_shot));
    }
    story.say(now, "{}_Validate returned false.", name);
    if (story.told.candidates.empty()) story.offer("no validation", "rpc." + name + ".validate", 0);
}

}  // namespace

void explain_kick(Narrator& story, const Kick& kick) {
    story.told.question = fmt::format("Why was client {} kicked?", story.client);
    if (kick.overflow) return explain_overflow(story, *kick.overflow);
    if (kick.rejection) return explain_rejection(story, *kick.rejection);

    const Time timeout = story.scenario.engine.timeout;
    const bool is_known = tell_silence(story, kick.silent, kick.time - timeout, kick.time);
    story.say(kick.time, "Nothing had reached {} for {}.", receiver_text(story, kick.silent),
              span_text(timeout));
    if (!is_known) story.say_not_known();
    story.rule("Silence for the length of the timeout closes a connection.");
    story.offer("twice the timeout", "engine.timeout", 2 * seconds(timeout));
    story.offer("a timeout of 60 s", "engine.timeout", 60);
}

}  // namespace replab
