#include "sim/lesson/warnings.h"

#include <fmt/format.h>

#include <algorithm>

#include "sim/net/packet.h"
#include "sim/replication/dormancy.h"

namespace replab {
namespace {

// A rule that answers a call or a change runs wherever that does, so its `by` says little.
bool is_on_clients_alone(const Scenario& scenario, const Rule& rule) {
    const bool answers_client_rpc =
        rule.trigger == Trigger::rpc && scenario.rpcs[rule.subject].kind == RpcKind::client;
    const bool is_on_rep = rule.trigger == Trigger::notify && !scenario.properties[rule.subject].blueprint;
    return rule.by.clients && (!rule.by.server || answers_client_rpc || is_on_rep);
}

bool is_ever_flushed(const Scenario& scenario, ClassId type) {
    const auto flushes = [&](const Action& action) {
        if (action.kind == Action::Kind::run) return true;  // it may
        if (scenario.class_acted_on(action) != type) return false;
        if (action.writes(action.target)) return flushes_when_set(scenario.properties[action.target]);
        return action.kind != Action::Kind::call || scenario.rpcs[action.target].kind == RpcKind::multicast;
    };
    return std::ranges::any_of(scenario.rules, [&](const Rule& rule) {
        return rule.enabled && std::ranges::any_of(rule.actions, flushes);
    });
}

std::string about_call(const Scenario& scenario, const Rule& rule, const Action& action) {
    const RpcDecl& rpc = scenario.rpcs[action.target];
    const ActorDecl& actor = scenario.actors[rpc.actor];
    const bool is_on_pawn = rpc.actor == builtin::character;
    if (8 * rpc.bytes > max_payload_bits)
        return fmt::format("{} is over 64 KB, so it is never sent", rpc.name);
    if (is_on_clients_alone(scenario, rule)) {
        if (rpc.kind != RpcKind::server)
            return fmt::format("{} is a {} RPC, so a client's call runs on that client alone", rpc.name,
                               name_of(rpc.kind));
        if (!is_on_pawn && (actor.owner_number == 0 || rule.by.only != actor.owner_number - 1))
            return fmt::format("{} is dropped when a client that does not own {} calls it", rpc.name,
                               actor.name);
        if (actor.dormancy == Dormancy::awake) return "";
        return fmt::format("{} is dormant and has no channel, so {} is dropped", actor.name, rpc.name);
    }
    if (rpc.kind == RpcKind::client && !is_on_pawn && actor.owner_number == 0)
        return fmt::format("no client owns {}, so {} runs on the server", actor.name, rpc.name);
    const int cap = scenario.engine.max_rpc_per_net_update;
    const int at_once = rule.keeps_to(Pacing::frame) ? std::min(rule.per_frame, action.times) : action.times;
    if (rpc.kind != RpcKind::multicast || rpc.reliable || cap == 0 || at_once <= cap) return "";
    return fmt::format("{} is an unreliable multicast, so only {} of its {} calls leave", rpc.name, cap,
                       at_once);
}

std::string about_write(const Scenario& scenario, const Rule& rule, const Action& action) {
    const PropertyDecl& property = scenario.properties[action.target];
    if (!property.replicated) return "";
    if (is_on_clients_alone(scenario, rule))
        return fmt::format(
            "a client writes {}, which replicates only from the server, so nobody else sees it",
            property.name);
    const ActorDecl& actor = scenario.actors[property.actor];
    if (actor.dormancy == Dormancy::awake || is_ever_flushed(scenario, property.actor)) return "";
    return fmt::format("{} is dormant and is never flushed, so clients do not hear that {} has changed",
                       actor.name, property.name);
}

}  // namespace

Diagnostics warnings_about(const Scenario& scenario) {
    Diagnostics warnings;
    for (const Rule& rule : scenario.rules) {
        const auto warn = [&](const std::string& message) {
            if (rule.enabled && !message.empty())
                warnings.push_back({.message = "warning: " + message, .line = rule.line});
        };
        if (rule.trigger == Trigger::notify) {
            const PropertyDecl& property = scenario.properties[rule.subject];
            if (!property.has_on_rep() || !property.replicated)
                warn(property.name + " has no RepNotify, so this rule never runs");
        }
        for (const Action& action : rule.actions) {
            if (action.kind == Action::Kind::call) warn(about_call(scenario, rule, action));
            if (action.writes(action.target)) warn(about_write(scenario, rule, action));
        }
    }
    return warnings;
}

code::Notes notes_on_code(const Scenario& scenario) {
    if (!scenario.program) return {};
    code::Notes notes = scenario.program->notes;
    for (const ActorDecl& actor : scenario.actors) {
        for (const CodePart& part : actor.parts ? *actor.parts : CodeParts{}) {
            for (const code::Note& note : part.notes) {
                if (std::ranges::count(notes, note.span, &code::Note::span) == 0) notes.push_back(note);
            }
        }
    }
    return notes;
}

}  // namespace replab
