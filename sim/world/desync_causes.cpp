#include "sim/world/desync_causes.h"

#include <algorithm>
#include <optional>

namespace replab {
namespace {

// A machine that froze for less than this cannot have kept a copy wrong for seconds.
constexpr Time shortest_stall = 250ms;

class DesyncRecord {
public:
    DesyncRecord(const Tick& tick, const GameServer& server, const ClientDriver& copies, ClientId client)
        : tick_(tick),
          server_(server),
          copies_(copies),
          client_(client),
          log_(tick.trace.causes),
          record_(log_.of(client)) {}

    void add_replicated(ActorId actor, PropertyId property);
    void add_unreplicated(ActorId actor, PropertyId property, Time last_equal);

    std::vector<Cause> causes;

private:
    void add(Reason reason, Time time, int subject, int times = 1, double amount = 0) {
        causes.push_back(
            {.reason = reason, .from = time, .subject = subject, .times = times, .amount = amount});
    }
    void add_write(Reason reason, const Write& write, int subject) {
        causes.push_back({.reason = reason, .from = write.time, .subject = subject, .site = write.by.site});
    }
    bool add_source_in_code(ActorId actor, const Write& on_server, const Write& on_client);
    bool add_journal(const Journal& journal, Time since, std::optional<int> subject);
    void add_silence(const Cause& pause);
    void add_stalls(Time since);

    bool add_late_arrival(ActorId actor, PropertyId property, const Write& on_server);
    bool add_calls(ActorId actor, PropertyId property, Time since, bool client_is_ahead);
    bool add_source(ActorId actor, PropertyId property, const Write& on_server, const Write& on_client);
    [[nodiscard]] ActorId counterpart(ActorId actor, ClassId type) const;

    const Tick& tick_;
    const GameServer& server_;
    const ClientDriver& copies_;
    ClientId client_;
    const CauseLog& log_;
    const CauseLog::Record& record_;
};

void DesyncRecord::add_replicated(ActorId actor, PropertyId property) {
    const PropertyAddress address = tick_.actors.address_of(actor, property);
    const ClientDriver::Receipt& receipt = copies_.receipt(actor, property);
    if (const Write own = record_.writes.or_blank(address); own.time >= receipt.received)
        add_write(Reason::client_wrote, own, property);

    Time changed = never;
    for (const Time change : server_.net.actors.property(actor, property).changes) {
        if (change > receipt.written) changed = std::min(changed, change);
    }
    if (changed == never) return;

    add(Reason::server_wrote, changed, property);
    if (const Write latest = log_.writes.or_blank(address); latest.time == changed)
        causes.back().site = latest.by.site;
    const std::size_t before = causes.size();
    add_journal(log_.holds.or_blank(address), changed + 1us, property);

    // While the server is not even offering the value, nothing further on matters.
    if (causes.size() > before && causes[before].from <= changed && causes[before].to == never) {
        const bool is_sent_once = tick_.scenario.properties[property].condition == Condition::initial_only;
        if (is_sent_once && causes.back().reason != Reason::initial_only)
            add(Reason::initial_only, changed, property);
        return;
    }
    if (actor < size_of(record_.channels)) add_journal(record_.channels[actor], changed + 1us, property);
    add_journal(record_.updates.or_blank(address), changed, property);
    add_stalls(changed);
}

// With the losses and stalls behind each entry.
bool DesyncRecord::add_journal(const Journal& journal, Time since, std::optional<int> subject) {
    bool found = false;
    for (Cause cause : journal.causes()) {
        if (cause.to < since) continue;
        found = true;
        cause.subject = subject.value_or(cause.subject);
        if (cause.reason == Reason::paused) add_silence(cause);
        if (cause.reason == Reason::update_lost || cause.reason == Reason::call_lost_for_now) {
            const Cause loss{.reason = Reason::packets_lost,
                             .from = cause.from,
                             .hazard = cause.hazard,
                             .direction = cause.direction,
                             .amount = cause.amount};
            const std::optional<Cause> stretch =
                log_.loss_between(client_, cause.direction, cause.from, cause.from);
            causes.push_back(stretch.value_or(loss));
        }
        causes.push_back(cause);
    }
    return found;
}

void DesyncRecord::add_silence(const Cause& pause) {
    const Time halfway = pause.from - from_seconds(pause.amount / 2);
    for (const Cause& trouble :
         log_.troubles_between(client_, halfway - tick_.scenario.clients[client_].net.up.delay, halfway)) {
        if (trouble.reason == Reason::stall ? trouble.hazard == Hazard::hitch
                                            : trouble.direction == Direction::to_server)
            causes.push_back(trouble);
    }
}

void DesyncRecord::add_stalls(Time since) {
    for (const Cause& stall : record_.stalls) {
        if (stall.hazard != Hazard::spike && stall.to - std::max(stall.from, since) >= shortest_stall)
            causes.push_back(stall);
    }
}

// Each machine works such a value out for itself, so the question is what the two did differently.
void DesyncRecord::add_unreplicated(ActorId actor, PropertyId property, Time last_equal) {
    const PropertyAddress address = tick_.actors.address_of(actor, property);
    const Write on_server = log_.writes.or_blank(address);
    const Write on_client = record_.writes.or_blank(address);
    const Time since = last_equal != long_ago ? last_equal : std::min(on_server.first, on_client.first);

    const bool came_late = last_equal == long_ago && add_late_arrival(actor, property, on_server);
    const bool missed_calls =
        add_calls(actor, property, since - tick_.scenario.clients[client_].net.latency(),
                  on_client.times > on_server.times);
    if (const std::optional<Writer>& second = on_client.overtaken_by;
        second && second->rpc >= 0 && on_client.by.rpc >= 0)
        return add(Reason::call_overtaken, on_client.time, on_client.by.rpc, 1, second->rpc);
    if (missed_calls || add_source(actor, property, on_server, on_client) || came_late) return;

    add_stalls(since);
    if (on_server.time >= since)
        add_write(on_client.time >= since ? Reason::server_wrote : Reason::only_server_wrote, on_server,
                  property);
    // Two machines' code can each come to a value of its own.
    if (on_client.time >= since && (on_server.time < since || on_client.by.site >= 0))
        add_write(Reason::client_wrote, on_client, property);
}

bool DesyncRecord::add_late_arrival(ActorId actor, PropertyId property, const Write& on_server) {
    const Time arrived = copies_.receipt(actor, property).received;
    if (on_server.first >= arrived) return false;
    add(Reason::server_wrote, on_server.first, property);
    if (on_server.first == on_server.time) causes.back().site = on_server.by.site;
    on_server.first < record_.joined ? add(Reason::joined_later, record_.joined, property)
                                     : add(Reason::got_actor_later, arrived, property);
    return true;
}

// The calls whose rules set the property. A Server RPC that never ran leaves the server behind, not the
// client.
bool DesyncRecord::add_calls(ActorId actor, PropertyId property, Time since, bool client_is_ahead) {
    const Scenario& scenario = tick_.scenario;
    IndexSet carriers;
    for (const Rule& rule : scenario.rules) {
        if (!rule.enabled || !rule.writes(property)) continue;
        if (rule.trigger == Trigger::cue) carriers.insert(builtin::multicast_cue);
        if (rule.trigger == Trigger::rpc &&
            (scenario.rpcs[rule.subject].kind != RpcKind::server || client_is_ahead))
            carriers.insert(rule.subject);
    }

    const PropertyAddress address = tick_.actors.address_of(actor, property);
    for (const Write& write : {log_.writes.or_blank(address), record_.writes.or_blank(address)}) {
        if (write.by.site >= 0 && write.by.rpc >= 0 &&
            (scenario.rpcs[write.by.rpc].kind != RpcKind::server || client_is_ahead))
            carriers.insert(write.by.rpc);
    }
    bool found = false;
    carriers.for_each([&](RpcId rpc) {
        const ActorId caller =
            rpc == builtin::multicast_cue ? actor : counterpart(actor, scenario.rpcs[rpc].actor);
        if (caller == no_actor) return;
        found =
            add_journal(record_.calls.or_blank(tick_.actors.address_of(caller, rpc)), since, std::nullopt) ||
            found;
        if (server_.net.replicator(client_).has_calls_queued(caller) && caller < size_of(record_.channels))
            found = add_journal(record_.channels[caller], tick_.now, property) || found;
    });
    return found;
}

// A value that a rule works out from a replicated one: in that one's OnRep, or by copying it.
bool DesyncRecord::add_source(ActorId actor, PropertyId property, const Write& on_server,
                              const Write& on_client) {
    const Scenario& scenario = tick_.scenario;
    if (scenario.properties[property].code_type != nullptr && add_source_in_code(actor, on_server, on_client))
        return true;
    const auto source_in = [&](const Rule& rule) -> std::optional<PropertyId> {
        if (!rule.enabled || !rule.by.has_client(client_)) return std::nullopt;
        const auto write =
            std::ranges::find_if(rule.actions, [&](const Action& action) { return action.writes(property); });
        if (write == rule.actions.end()) return std::nullopt;
        return rule.trigger == Trigger::notify ? rule.subject : write->from;
    };
    const auto rule = on_client.by.rule >= 0 ? scenario.rules.begin() + on_client.by.rule
                                             : std::ranges::find_if(scenario.rules, [&](const Rule& each) {
                                                   return source_in(each).has_value();
                                               });
    const std::optional<PropertyId> source = rule != scenario.rules.end() ? source_in(*rule) : std::nullopt;
    if (!source || !scenario.properties[*source].replicated) return false;
    const ActorId holder = counterpart(actor, scenario.properties[*source].actor);
    if (holder == no_actor || !server_.has(holder) || !copies_.has(holder)) return false;

    const ClientDriver::Receipt& receipt = copies_.receipt(holder, *source);
    const ActorTable::Property& original = server_.net.actors.property(holder, *source);
    const bool is_on_rep = rule->trigger == Trigger::notify;
    if (is_on_rep && on_server.times == 0 && on_client.times > 0) {
        add(Reason::no_on_rep_on_server, on_client.time, *source);
    } else if (copies_.value(holder, *source) != original.encoded.value &&
               receipt.received < tick_.now - 1s) {
        add_replicated(holder, *source);
    } else if (is_on_rep && on_client.times < on_server.times && scenario.properties[*source].has_on_rep()) {
        add(Reason::changes_merged, std::max(on_server.time, on_client.time), *source, on_server.times,
            on_client.times);
    } else if (!is_on_rep && on_client.times > 0 && receipt.received >= on_client.time) {
        add_journal(record_.updates.or_blank(tick_.actors.address_of(holder, *source)), receipt.written,
                    *source);
        add(Reason::copied_too_early, on_client.time, *source, 1, seconds(receipt.received));
    } else {
        return false;
    }
    return true;
}

// The code set it in an OnRep, or on the server by calling that OnRep by hand.
bool DesyncRecord::add_source_in_code(ActorId actor, const Write& on_server, const Write& on_client) {
    const Scenario& scenario = tick_.scenario;
    PropertyId source = on_client.by.on_rep;
    for (const PropertyId each : tick_.declaration_of(actor).properties) {
        const code::Function* const on_rep = scenario.properties[each].on_rep;
        if (source < 0 && on_rep != nullptr && on_server.by.site >= 0 &&
            scenario.program->sites[on_server.by.site].function == on_rep)
            source = each;
    }
    const ActorId holder = source < 0 ? no_actor : counterpart(actor, scenario.properties[source].actor);
    if (holder == no_actor || !server_.has(holder) || !copies_.has(holder)) return false;
    if (on_server.times == 0) {
        add_write(Reason::no_on_rep_on_server, on_client, source);
    } else if (copies_.value(holder, source) != server_.value(holder, source)) {
        add_replicated(holder, source);
    } else if (on_client.times < on_server.times && on_server.times > 1) {
        add(Reason::changes_merged, std::max(on_server.time, on_client.time), source, on_server.times,
            on_client.times);
    } else {
        return false;
    }
    return true;
}

// The actor of that class that a rule about `actor` would have used.
ActorId DesyncRecord::counterpart(ActorId actor, ClassId type) const {
    if (tick_.actors.class_of(actor) == type) return actor;
    return type == builtin::character ? client_ : tick_.actors.first_of(type);
}

}  // namespace

std::vector<Cause> causes_of_desync(const Tick& tick, const GameServer& server, const ClientDriver& copies,
                                    const Incident& desync, Time last_equal) {
    DesyncRecord record{tick, server, copies, desync.client};
    if (tick.scenario.properties[desync.subject].replicated) {
        record.add_replicated(desync.actor, desync.subject);
    } else {
        record.add_unreplicated(desync.actor, desync.subject, last_equal);
    }
    return std::move(record.causes);
}

}  // namespace replab
