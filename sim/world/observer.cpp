#include "sim/world/observer.h"

#include <algorithm>
#include <utility>

namespace replab {
namespace {

constexpr Time grace = 2s;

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
    const ActorTable& truth = server.net.actors;
    const bool surveys_all = std::exchange(settings_changed_, false) || truth.dirty().roster;
    outdated_.resize(tick.scenario.properties.size());
    for (PropertyId property = 0; property < size_of(outdated_); ++property)
        outdated_[property].make_room_for(size_of(truth.properties().column(property)));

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
        if (surveys_all || far_end.dirty().roster) survey(tick.scenario, truth, client, far_end);
        measure_staleness(tick, truth, client, far_end);
        judge(tick, truth, client, far_end);
    }
}

// Works out which copies are to be watched.
void Observer::survey(const Scenario& scenario, const ActorTable& truth, ClientId client,
                      const ClientDriver& copies) {
    Watched& watched = clients_[client];
    watched.meters.resize(scenario.properties.size());
    for (StalenessMeter& meter : watched.meters) meter.exclude_all();
    watched.to_judge.clear();
    for (const ActorTable::Update& update : truth.updates()) {
        const ActorId actor = update.actor;
        if (actor >= copies.id_limit() || (!truth.exists(actor) && !copies.has(actor))) continue;
        const bool shared = truth.exists(actor) && copies.has(actor, truth.actor(actor).generation);
        watch(scenario, watched, update,
              shared ? update.masks.meant_for(update.relevancy.owner == client) : 0);
    }
}

// A copy that joins or leaves the watch starts afresh.
void Observer::watch(const Scenario& scenario, Watched& watched, const ActorTable::Update& update,
                     PropertyMask meant) {
    const ActorId actor = update.actor;
    const PropertyMask changed = std::exchange(grown_to(watched.meant, actor), meant) ^ meant;
    for_each_slot(meant | changed, [&](int slot) {
        const PropertyAddress place =
            scenario.place_of(actor, scenario.declaration_of(actor).properties[slot]);
        const PropertyMask bit = bit_of(slot);
        StalenessMeter& meter = watched.meters[place.property];
        if ((bit & changed) != 0) meter.restart(place.instance);
        if ((bit & meant & update.masks.replicated) != 0) meter.include(place.instance);
        if (place.property < builtin::property_count) return;
        if ((bit & changed) != 0) watched.verdicts.add(place) = {};
        if ((bit & meant) != 0) watched.to_judge.push_back({actor, place.property});
    });
}

void Observer::measure_staleness(const Tick& tick, const ActorTable& truth, ClientId client,
                                 const ClientDriver& copies) {
    Watched& watched = clients_[client];
    for (PropertyId property = 0; property < size_of(copies.dirty().properties); ++property) {
        StalenessMeter& meter = watched.meters[property];
        meter.note_touched(truth.dirty().properties[property]);
        meter.note_touched(copies.dirty().properties[property]);
        const OutdatedCache::Sides sides{truth.properties().column(property),
                                         copies.values().column(property),
                                         copies.receipts().column(property)};
        const Time stale = meter.measure(tick.now, sides, outdated_[property]);
        if (stale == 0s) continue;
        Time& stale_max = tick.trace.counters(client).properties[property].stale_max;
        stale_max = std::max(stale_max, stale);
        watched.gauges.stalest = std::max(watched.gauges.stalest, stale);
    }
}

void Observer::judge(const Tick& tick, const ActorTable& truth, ClientId client, const ClientDriver& copies) {
    const Scenario& scenario = tick.scenario;
    Watched& watched = clients_[client];
    for (const auto [actor, property] : watched.to_judge) {
        const ActorTable::Property& original = truth.property(scenario, actor, property);
        Verdict& verdict = watched.verdicts[scenario.place_of(actor, property)];
        if (has_gone_wrong(tick, client, original, copies.value(scenario, actor, property),
                           copies.receipt(scenario, actor, property).received, verdict)) {
            ++tick.trace.counters(client).properties[property].desyncs;
            note_desync(tick, {.kind = Incident::Kind::desync,
                               .time = tick.now,
                               .client = client,
                               .actor = actor,
                               .subject = property,
                               .began = std::min(verdict.last_right, original.current.written)});
        }
        if (verdict.wrong) ++watched.gauges.wrong_copies;
    }
}

bool Observer::has_gone_wrong(const Tick& tick, ClientId client, const ActorTable::Property& truth,
                              const Value& copy, Time received, Verdict& verdict) {
    // A value that changes in nearly every frame is never caught up with, however well it is kept. A copy
    // that has got as far as an earlier value was right as of then.
    const int frames = static_cast<int>(0.75 * seconds(grace) * tick.scenario.engine.tick_rate);
    const Ring<Time>& changes = truth.changes;
    const bool never_rests =
        frames > 1 && changes.size() >= frames && changes[changes.size() - frames] > tick.now - grace;
    const Value& exact = truth.current.encoded.value;
    const bool is_right = copy == exact || verdict.last_right == never;
    verdict.last_right = is_right ? tick.now : std::max(verdict.last_right, received);
    if (is_right || (copy.number - verdict.mark) * (exact.number - verdict.mark) >= 0) {
        const bool keeps_up = !verdict.wrong || tick.now - verdict.marked < grace / 2;
        if (never_rests && keeps_up) verdict.last_right = std::max(verdict.last_right, verdict.marked);
        verdict.mark = exact.number;
        verdict.marked = tick.now;
    }
    const bool wrong = tick.now - verdict.last_right > grace + tick.scenario.clients[client].net.latency();
    return !std::exchange(verdict.wrong, wrong) && wrong;
}

bool Observer::is_wrong(const Scenario& scenario, ClientId client, ActorId actor, PropertyId property) const {
    const PropertyAddress place = scenario.place_of(actor, property);
    return client < size_of(clients_) && clients_[client].verdicts.has(place) &&
           clients_[client].verdicts[place].wrong;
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
