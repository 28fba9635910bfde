#include "sim/trace/trace.h"

#include <algorithm>

namespace replab {
namespace {

constexpr Time recent_span = 2s;
constexpr int misses_kept = 256;
constexpr Time between_incidents = 1s;
constexpr std::size_t most_untaken_incidents = 4096;

Counters zeroed_for(const Scenario& scenario) {
    return {.rpcs = std::vector<RpcCounters>(scenario.rpcs.size()),
            .properties = std::vector<PropertyCounters>(scenario.properties.size()),
            .actors = std::vector<ActorCounters>(scenario.actors.size()),
            .cues = std::vector<CueCounters>(scenario.cues.size()),
            .rules = std::vector<Count>(scenario.rules.size()),
            .effects = std::vector<Count>(scenario.program ? scenario.program->effects.size() : 0)};
}

void find_heaviest(const Scenario& scenario, const Counters& sent, Direction direction, Incident& incident) {
    const bool goes_up = direction == Direction::to_server;
    Count all = 0;
    Count most = 0;
    const auto weigh = [&](NetField field, Count bits) {
        all += bits;
        if (bits > most) incident.heaviest = field;
        most = std::max(most, bits);
    };
    for (RpcId id = 0; id < size_of(sent.rpcs); ++id) {
        if ((scenario.rpcs[id].kind == RpcKind::server) == goes_up) weigh({true, id}, sent.rpcs[id].bits);
    }
    for (PropertyId id = 0; id < size_of(sent.properties) && !goes_up; ++id)
        weigh({false, id}, sent.properties[id].bits);
    incident.heaviest_share = to_setting(most) / std::max(1.0, to_setting(all));
}

}  // namespace

Trace::Trace(const Scenario& scenario) {
    make_room_for(scenario);
    for (RpcId id = 0; id < size_of(scenario.rpcs); ++id) {
        if (scenario.rpcs[id].function != nullptr) carriers_.insert(id);
    }
    has_carriers_ = scenario.program != nullptr;
    for (const Rule& rule : scenario.rules) {
        if (!rule.has(Action::Kind::set) && !rule.has(Action::Kind::add)) continue;
        if (rule.trigger != Trigger::rpc && rule.trigger != Trigger::cue) continue;
        carriers_.insert(rule.trigger == Trigger::rpc ? rule.subject : builtin::multicast_cue);
        has_carriers_ = true;
    }
}

void Trace::make_room_for(const Scenario& scenario) {
    int clients = scenario.game.players;
    for (const ActorDecl& actor : scenario.actors) clients = std::max(clients, actor.owner_number);
    if (clients <= blank_client()) return;
    counters_.resize(clients + 2, zeroed_for(scenario));
    quiet_until_.resize(clients + 2);
    recent_.resize(clients + 1);
}

Counters Trace::totals() const {
    Counters sum = counters(nobody);
    for (ClientId client = 0; client < blank_client(); ++client) sum += counters(client);
    return sum;
}

void Trace::note_event(const Tick& tick, const CallEvent& event) {
    if (keeps_calls_) calls_.push_back(event);
    if (event.client == nobody) return;
    if (never_runs(event.fate) && !builtin::is_movement(event.call.rpc)) return note_miss(tick, event);
    if (event.fate == Fate::saturated && event.call.rpc == builtin::server_move)
        causes.of(event.client).moves_dropped = event.time;

    if (!carries_state(event.call.rpc) || (event.fate != Fate::waited && event.fate != Fate::executed))
        return;
    Journal& journal =
        causes.of(event.client).calls.add(tick.actors.address_of(event.call.actor, event.call.rpc));
    if (event.fate == Fate::executed) return journal.end(event.time);
    journal.add(
        {.reason = Reason::call_waits_in_line, .from = event.time, .to = never, .subject = event.call.rpc});
}

void Trace::note_packet(ClientId client, Direction direction, const PacketRecord& packet) {
    Counters& run = counters(client);
    ++run.packets_sent;
    run.budget(direction).sent_bytes += packet.bytes;
    (direction == Direction::to_client ? run.bytes_down : run.bytes_up) += packet.bytes;
    digest_.add(packet.arrival, packet.lost ? -packet.bytes : packet.bytes);
    if (!draws_at(packet.sent)) return;

    Ring<PacketRecord>& packets = recent_[client].packets.at(static_cast<std::size_t>(direction));
    packets.pop_while([&](const PacketRecord& old) { return old.arrival < packet.sent - recent_span; });
    packets.push_back(packet);
}

void Trace::note_discarded(ClientId client, const Cause& loss) {
    Ring<PacketRecord>& packets = recent_[client].packets.at(static_cast<std::size_t>(loss.direction));
    for (int index = packets.size() - 1; index >= 0; --index) {
        if (packets[index].sequence != loss.packet) continue;
        packets[index].lost = true;
        packets[index].hazard = loss.hazard;
    }
    note_loss(client, loss);
}

void Trace::note_kick(Kick kick) {
    Counters& run = counters(kick.client);
    ++run.kicks.at(static_cast<std::size_t>(kick.reason));
    run.first_kick = std::min(run.first_kick, kick.time);
    if (kick.overflow) run.reliable_peak = std::max<Count>(run.reliable_peak, kick.overflow->capacity);
    log.write(kick.time, Topic::kick, kick.client, kick.log_line, name_of(kick.reason).log_heading);
    kicks_.push_back(std::move(kick));
}

void Trace::note_print(Print print) {
    for (const unsigned char letter : print.text) digest_.add(letter);
    const Time now = print.time;
    log.write(now, Topic::print, print.machine, print.text);
    if (prints_.add(std::move(print))) return;
    log.write_seldom(now, Topic::limit, nobody, [] {
        return "Only the first " + count_text(Prints::most_kept) + " prints are listed.";
    });
}

void Trace::note_cue_step(Time now, const CueStep& step) {
    if (std::exchange(cue_steps_.time, now) != now) cue_steps_.steps.clear();
    if (size_of(cue_steps_.steps) < CueSteps::most_kept) cue_steps_.steps.push_back(step);
}

void Trace::note_loss(ClientId client, const Cause& loss) {
    ++counters(client).packets_lost;
    causes.note_loss(client, loss);
}

void Trace::note_miss(const Tick& tick, const CallEvent& miss) {
    const RpcId rpc = miss.call.rpc;
    const Direction direction =
        tick.scenario.rpcs[rpc].kind == RpcKind::server ? Direction::to_server : Direction::to_client;
    const auto causes_of_miss = [&] {
        std::vector<Cause> found;
        if (miss.fate == Fate::lost) {
            if (const auto loss = causes.loss_between(miss.client, direction, miss.call.called_at, miss.time))
                found.push_back(*loss);
        }
        if (miss.reason != Reason::none) {
            found.push_back({.reason = miss.reason,
                             .from = miss.time,
                             .direction = direction,
                             .subject = rpc,
                             .amount = tick.scenario.engine.net_speed});
        }
        found.push_back({.reason = Reason::call_missed,
                         .from = miss.time,
                         .direction = direction,
                         .fate = miss.fate,
                         .subject = rpc,
                         .site = miss.call.site});
        return found;
    };

    if (carries_state(rpc)) {
        Journal& journal = causes.of(miss.client).calls.add(tick.actors.address_of(miss.call.actor, rpc));
        for (const Cause& cause : causes_of_miss()) journal.add(cause);
    }

    Incident incident{.kind = Incident::Kind::missing_effect,
                      .time = miss.time,
                      .client = miss.client,
                      .actor = miss.call.actor,
                      .subject = rpc,
                      .began = miss.call.called_at,
                      .fate = miss.fate,
                      .site = miss.call.site};
    // The game's own effects are meant to stop at the cull distance.
    const bool is_news = (miss.fate != Fate::irrelevant || rpc >= builtin::rpc_count) && is_due(incident);
    const bool is_drawn = is_miss(miss.fate) && draws_at(miss.time);
    if (!is_news && !is_drawn) return;
    incident.causes = causes_of_miss();
    if (is_news) note_incident(tick, incident);
    if (!is_drawn) return;
    Ring<Miss>& misses = recent_[miss.client].misses;
    if (misses.size() == misses_kept) misses.pop_front();
    misses.push_back({miss.call, completed(tick, std::move(incident))});
}

Incident Trace::completed(const Tick& tick, Incident incident) const {
    if (incident.actor != no_actor) incident.identity = tick.actors[incident.actor];
    if (const Cause* const full = incident.cause(Reason::over_budget))
        find_heaviest(tick.scenario, counters(incident.client), full->direction, incident);
    return incident;
}

Time& Trace::quiet_until(const Incident& incident) {
    const int sort = incident.kind == Incident::Kind::missing_effect
                         ? incident.subject * static_cast<int>(Fate::closed) + static_cast<int>(incident.fate)
                         : incident.subject;
    return grown_to(quiet_until_[client_number(incident.client)].at(static_cast<std::size_t>(incident.kind)),
                    sort);
}

bool Trace::is_due(const Incident& incident) {
    return incident.kick || incident.kind == Incident::Kind::crash ||
           (incident.time >= quiet_until(incident) && incidents_.size() < most_untaken_incidents);
}

void Trace::note_incident(const Tick& tick, Incident incident) {
    if (!is_due(incident)) return;
    quiet_until(incident) = incident.time + between_incidents;
    incidents_.push_back(completed(tick, std::move(incident)));
}

void Trace::forget_pictures() {
    log.forget_lines();
    for (Recent& recent : recent_) recent = {.longest_delay = recent.longest_delay};
}

}  // namespace replab
