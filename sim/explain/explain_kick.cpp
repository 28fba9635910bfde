#include <algorithm>
#include <span>
#include <utility>

#include "sim/base/text.h"
#include "sim/explain/narrator.h"
#include "sim/scenario/catalog.h"

namespace replab {
namespace {

constexpr int bulk_bytes = 500;  // a call of this size is data, which cannot do without being reliable

// Such loss is the cause itself, and not bad luck.
bool is_mostly_lost(const Narrator& story) {
    return story.net().worse_loss() >= 0.5;
}

// Gives the moment at which the oldest slot was first sent.
Time tell_what_pinned(Narrator& story, const Overflow& buffer) {
    const Causes& causes = story.incident.causes;
    const bool down = buffer.direction == Direction::to_client;
    const Spell& outward = down ? causes.lost_down : causes.lost_up;
    const Spell& back = down ? causes.lost_up : causes.lost_down;
    if (!buffer.lost.empty()) {
        const Attempt& first = buffer.lost.front();
        if (outward.hazard != Hazard::chance || is_mostly_lost(story)) story.blame(outward, first.time);
        story.say(first.time, "Packet {} was lost. It holds the oldest slot.", first.packet);
        if (buffer.lost.size() == 2) story.say(buffer.lost[1].time, "Its resend was lost too.");
        if (buffer.lost.size() > 2)
            story.say(buffer.lost[1].time, "{} resends were lost too.", buffer.lost.size() - 1);
        return first.time;
    }

    const Attempt& oldest = buffer.unanswered;
    if (story.incident.time - oldest.time > story.time_to_ack()) {
        const Spell& longer =
            outward.to - outward.from >= back.to - back.from && outward.to >= oldest.time ? outward : back;
        if (!story.blame(causes.stall, oldest.time) && !story.blame(longer, oldest.time))
            story.blame(outward, oldest.time);
        story.say(oldest.time, "Packet {} holds the oldest slot, and its ack never came.", oldest.packet);
    } else if (buffer.pieces > 1) {
        story.say(oldest.time, "Each large call is split into {} pieces, a slot for each, from packet {} on.",
                  buffer.pieces, oldest.packet);
    } else {
        story.say(oldest.time,
                  "Nothing was lost, but packet {}'s ack takes up to {}, with a frame at each end.",
                  oldest.packet, span_text(story.time_to_ack()));
        story.offer("half the latency", "net.latency", seconds(story.scenario.net.latency()) / 2);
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
        story.told.remedies.push_back({"replicating " + name + " instead",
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
        story.say(
            now,
            "The slots filled in {}, at {:.0f} a second. {} were acked, and none is freed before the oldest.",
            span_text(filling), buffer.capacity / seconds(filling), buffer.acked_but_pinned);
    }
    std::string contents;
    for (const Overflow::Share& share :
         std::span{buffer.contents}.first(std::min<std::size_t>(buffer.contents.size(), 3))) {
        add_to_list(contents, fmt::format("{} {}", share.name, share.slots_held));
    }
    story.say(now, "All {} were full: {}.", buffer.capacity, contents);
    if (buffer.merged > 0)
        story.say(now, "They held {} calls, since those of one frame can share a slot.",
                  buffer.capacity + buffer.merged);

    const bool shared = story.scenario.engine.reliable_scope == ReliableScope::connection;
    story.rule(
        shared ? "In the textbook, a connection has one reliable buffer. Filling it closes the connection."
               : fmt::format("Each actor has its own reliable buffer. Filling {}'s closes the connection.",
                             story.scenario.actor_name(buffer.actor)),
        shared ? Confidence::assumed : Confidence::documented);
    std::vector<Explanation::Remedy> others = std::exchange(story.told.remedies, {});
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
    story.told.remedies.insert(story.told.remedies.end(), others.begin(), others.end());
}

void explain_rejection(Narrator& story, const Rejection& call) {
    const Time now = story.incident.time;
    const std::string& name = story.scenario.rpcs[call.rpc].name;
    story.rule("When _Validate returns false, the call is skipped and its caller is disconnected.");
    if ((call.tag & builtin::invalid_arguments) != 0) {
        story.say(call.called, "It called {} with {}.", name,
                  call.rpc == builtin::server_fire ? "a weapon that it does not own" : "invalid arguments");
    } else if (call.tag != 0) {
        story.say(call.called, "It called {} with a forged muzzle.", name);
    } else {
        story.say(call.called, "It called {} honestly.", name);
        const Causes& causes = story.incident.causes;
        if (!story.blame(causes.stall, call.called) &&
            causes.lost_up.to >= call.called - story.time_to_ack()) {
            if (causes.lost_up.hazard != Hazard::chance) story.blame(causes.lost_up, long_ago);
            const bool was_held_up = now - call.called > story.time_to_ack();
            story.say(call.called, "{}",
                      was_held_up ? "Its packet, or one ahead of it, was lost and had to be resent."
                                  : "Some of the moves before it were lost.");
        }
        story.say(now, "The call ran {} later, with the pawn over {} m from that muzzle.",
                  span_text(now - call.called), number_text(story.scenario.game.muzzle_tolerance / 100));
        story.offer("ignoring the shot", "weapon.muzzle_check", to_setting(MuzzleCheck::ignore_shot));
    }
    story.say(now, "{}_Validate returned false.", name);
    if (story.told.remedies.empty()) story.offer("no validation", "rpc." + name + ".validate", 0);
}

}  // namespace

void explain_kick(Narrator& story, const Kick& kick) {
    story.told.question = fmt::format("Why was client {} kicked?", story.client);
    if (kick.overflow) return explain_overflow(story, *kick.overflow);
    if (kick.rejection) return explain_rejection(story, *kick.rejection);

    const Time timeout = story.scenario.engine.timeout;
    const Causes& causes = story.incident.causes;
    if (!story.blame(causes.stall, kick.time - timeout) && !story.blame(causes.lost_up, kick.time - timeout))
        story.blame(causes.lost_down, kick.time - timeout);
    story.say(kick.time, "Nothing had been heard for {}.", span_text(timeout));
    story.rule("Silence for the length of the timeout closes a connection.");
    if (is_mostly_lost(story))
        return story.offer("no loss", client_prefix(story.incident.client) + "net.loss", 0);
    story.offer("twice the timeout", "engine.timeout", std::min(2 * seconds(timeout), 600.0));
}

}  // namespace replab
