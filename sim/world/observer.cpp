#include "sim/world/observer.h"

#include <algorithm>
#include <utility>

namespace replab {
namespace {

constexpr Time grace = 2s;

Time first_change_after(const Ring<Time>& changes, Time version, Time now) {
    Time first = now;
    for (int index = changes.size() - 1; index >= 0 && changes[index] > version; --index)
        first = changes[index];
    return first;
}

// The call that a rule relies on to keep each machine's own copy in step.
std::optional<RpcId> carrier_of(const Scenario& scenario, PropertyId property) {
    for (const Rule& rule : scenario.rules) {
        if (!rule.enabled || !rule.writes(property)) continue;
        if (rule.trigger == Trigger::rpc) return rule.subject;
        if (rule.trigger == Trigger::cue) return builtin::multicast_cue;
    }
    return std::nullopt;
}

void note_desync(const Tick& tick, Incident desync) {
    if (!tick.scenario.properties[desync.subject].replicated)
        desync.carrier = carrier_of(tick.scenario, desync.subject);
    if (const std::optional<CallEvent> miss =
            desync.carrier ? tick.trace.latest_miss(desync.client, *desync.carrier) : std::nullopt) {
        desync.fate = miss->fate;
        desync.began = std::min(desync.began, miss->call.called_at);
        desync.amount = seconds(miss->time - desync.began);
    }
    tick.note(desync);
}

}  // namespace

void Observer::after_server_frame(const Tick& tick, const GameServer& server, std::span<const Seat> seats) {
    clients_.resize(seats.size());
    for (ClientId client = 0; client < size_of(seats); ++client) {
        if (!seats[client].is_connected()) {
            clients_[client] = {};
            continue;
        }
        const ClientDriver& far_end = seats[client].game().net;
        const int slots =
            std::max(server.net.connection(client).fullest_buffer(), far_end.connection().fullest_buffer());
        clients_[client].gauges = {slots, 0, std::exchange(tick.trace.recent(client).longest_delay, 0s)};

        Counters& counters = tick.trace.counters(client);
        counters.reliable_peak = std::max<Count>(counters.reliable_peak, slots);
        counters.reliable_total += slots;
        ++counters.reliable_samples;
        measure_staleness(tick, server.net.actors, client, far_end);
    }
}

void Observer::measure_staleness(const Tick& tick, const ActorTable& truth, ClientId client,
                                 const ClientDriver& copies) {
    const Scenario& scenario = tick.scenario;
    std::vector<PropertyCounters>& counters = tick.trace.counters(client).properties;
    for (ActorId actor = 0; actor < copies.id_limit(); ++actor) {
        if (!truth.exists(actor) && !copies.has(actor)) continue;
        const bool shared = truth.exists(actor) && copies.has(actor, truth.actor(actor).generation);
        for (const PropertyId property : scenario.declaration_of(actor).properties) {
            Watch& watch = grown_to(clients_[client].copies, scenario.value_index(actor, property));
            if (!shared || !is_meant_for(scenario, actor, property, client)) {
                watch = {};
                continue;
            }
            const ActorTable::Property& original = truth.property(scenario, actor, property);
            const ClientDriver::Property& copy = copies.property(scenario, actor, property);
            if (scenario.properties[property].replicated) {
                const Time stale = staleness(tick.now, original, copy, watch);
                counters[property].stale_max = std::max(counters[property].stale_max, stale);
                clients_[client].gauges.stalest = std::max(clients_[client].gauges.stalest, stale);
            }
            if (property < builtin::property_count) continue;
            if (has_gone_wrong(tick, client, original, copy, watch)) {
                ++counters[property].desyncs;
                note_desync(tick, {.kind = Incident::Kind::desync,
                                   .time = tick.now,
                                   .client = client,
                                   .actor = actor,
                                   .subject = property,
                                   .began = std::min(watch.last_right, original.current.written)});
            }
            if (watch.wrong) ++clients_[client].gauges.wrong_copies;
        }
    }
}

bool Observer::has_gone_wrong(const Tick& tick, ClientId client, const ActorTable::Property& truth,
                              const ClientDriver::Property& copy, Watch& watch) {
    // A value that changes in nearly every frame is never caught up with, however well it is kept.
    const int frames = static_cast<int>(0.75 * seconds(grace) * tick.scenario.engine.tick_rate);
    const Ring<Time>& changes = truth.changes;
    const bool never_rests =
        frames > 1 && changes.size() >= frames && changes[changes.size() - frames] > tick.now - grace;
    watch.last_right = copy.value == truth.current.encoded.value || never_rests || watch.last_right == never
                           ? tick.now
                           : std::max(watch.last_right, copy.received);
    const bool wrong = tick.now - watch.last_right > grace + tick.scenario.clients[client].net.latency();
    return !std::exchange(watch.wrong, wrong) && wrong;
}

bool Observer::is_wrong(const Scenario& scenario, ClientId client, ActorId actor, PropertyId property) const {
    const int index = scenario.value_index(actor, property);
    return client < size_of(clients_) && index < size_of(clients_[client].copies) &&
           clients_[client].copies[index].wrong;
}

// How long the client has held, or had held until its latest receipt, a value that the server had replaced.
Time Observer::staleness(Time now, const ActorTable::Property& truth, const ClientDriver::Property& copy,
                         Watch& watch) {
    const bool differs = copy.written != truth.current.written && copy.value != truth.current.encoded.value;
    Time longest{};
    if (copy.received != watch.received) {
        longest = std::max(longest, copy.received - watch.outdated_since);
        const Time had_since = watch.received == long_ago ? copy.received : long_ago;
        watch.received = copy.received;
        watch.outdated_since =
            differs ? std::max(had_since, first_change_after(truth.changes, copy.written, now)) : never;
    }
    longest = std::max(longest, now - watch.outdated_since);
    watch.outdated_since = differs ? std::min(watch.outdated_since, now) : never;
    return longest;
}

double position_error(const Scenario& scenario, const GameServer& server, ClientId viewer,
                      const GameClient& client, Time now) {
    double total = 0;
    int seen = 0;
    for (ActorId pawn = 0; pawn < std::min(max_players, client.net.id_limit()); ++pawn) {
        if (pawn == viewer || !server.has(pawn) || !client.shows(scenario, pawn)) continue;
        total += distance(client.position_of(scenario, pawn, now), server.position_of(scenario, pawn, now));
        ++seen;
    }
    return seen > 0 ? total / seen : 0;
}

}  // namespace replab
