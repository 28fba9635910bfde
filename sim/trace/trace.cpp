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
            .cues = std::vector<CueCounters>(scenario.cues.size()),
            .rules = std::vector<Count>(scenario.rules.size())};
}

void find_heaviest(const Scenario& scenario, const Counters& sent, Incident& incident) {
    Count all = 0;
    Count most = 0;
    const auto weigh = [&](NetField field, Count bits) {
        all += bits;
        if (bits > most) incident.heaviest = field;
        most = std::max(most, bits);
    };
    for (RpcId id = 0; id < size_of(sent.rpcs); ++id) {
        if (scenario.rpcs[id].kind != RpcKind::server) weigh({true, id}, sent.rpcs[id].bits);
    }
    for (PropertyId id = 0; id < size_of(sent.properties); ++id) weigh({false, id}, sent.properties[id].bits);
    incident.heaviest_share = to_setting(most) / std::max(1.0, to_setting(all));
}

}  // namespace

Trace::Trace(const Scenario& scenario) {
    make_room_for(scenario);
}

void Trace::make_room_for(const Scenario& scenario) {
    int clients = scenario.game.players;
    for (const ActorDecl& actor : scenario.actors) clients = std::max(clients, actor.owner_number);
    if (clients <= blank_client()) return;
    counters_.resize(clients + 2, zeroed_for(scenario));
    clues_.resize(clients + 1);
    recent_.resize(clients + 1);
}

Counters Trace::totals() const {
    Counters sum = counters(nobody);
    for (ClientId client = 0; client < blank_client(); ++client) sum += counters(client);
    return sum;
}

void Trace::note_event(const Scenario& scenario, const CallEvent& event) {
    if (never_runs(event.fate) && !builtin::is_movement(event.call.rpc)) note_miss(scenario, event);
    if (keeps_calls_) calls_.push_back(event);
}

void Trace::note_packet(ClientId client, Direction direction, const PacketRecord& packet) {
    Counters& run = counters(client);
    ++run.packets_sent;
    if (packet.lost) note_loss(client, direction, packet);
    (direction == Direction::to_client ? run.bytes_down : run.bytes_up) += packet.bytes;
    digest_.add(packet.arrival, packet.lost ? -packet.bytes : packet.bytes);
    if (!draws_at(packet.sent)) return;

    Ring<PacketRecord>& packets = recent_[client].packets.at(static_cast<std::size_t>(direction));
    packets.pop_while([&](const PacketRecord& old) { return old.arrival < packet.sent - recent_span; });
    packets.push_back(packet);
}

void Trace::note_discarded(Time now, ClientId client, Direction direction, std::int64_t sequence) {
    Ring<PacketRecord>& packets = recent_[client].packets.at(static_cast<std::size_t>(direction));
    for (int index = packets.size() - 1; index >= 0; --index) {
        if (packets[index].sequence != sequence) continue;
        packets[index].lost = true;
        packets[index].hazard = Hazard::overtaken;
    }
    note_loss(client, direction, {.sequence = sequence, .sent = now, .hazard = Hazard::overtaken});
}

void Trace::note_kick(Kick kick) {
    Counters& run = counters(kick.client);
    ++run.kicks.at(static_cast<std::size_t>(kick.reason));
    run.first_kick = std::min(run.first_kick, kick.time);
    if (kick.overflow) run.reliable_peak = std::max<Count>(run.reliable_peak, kick.overflow->capacity);
    log.write(kick.time, Topic::kick, kick.client, kick.log_line);
    kicks_.push_back(std::move(kick));
}

void Trace::note_cue_step(Time now, const CueStep& step) {
    if (std::exchange(cue_steps_.time, now) != now) cue_steps_.steps.clear();
    if (size_of(cue_steps_.steps) < CueSteps::most_kept) cue_steps_.steps.push_back(step);
}

void Trace::note_loss(ClientId client, Direction direction, const PacketRecord& packet) {
    ++counters(client).packets_lost;
    Spell& spell = direction == Direction::to_client ? causes(client).lost_down : causes(client).lost_up;
    const bool goes_on = spell.hazard == packet.hazard && spell.packet + 1 == packet.sequence;
    spell = {packet.hazard, goes_on ? spell.from : packet.sent, packet.sent, packet.sequence};
}

void Trace::note_miss(const Scenario& scenario, CallEvent miss) {
    const bool goes_up = scenario.rpcs[miss.call.rpc].kind == RpcKind::server;

    if (miss.fate == Fate::lost)
        miss.hazard = (goes_up ? causes(miss.client).lost_up : causes(miss.client).lost_down).hazard;
    grown_to(clues_[miss.client].latest_miss, miss.call.rpc) = miss;
    const Incident incident{.kind = Incident::Kind::missing_effect,
                            .time = miss.time,
                            .client = miss.client,
                            .actor = miss.call.actor,
                            .subject = miss.call.rpc,
                            .began = miss.call.called_at,
                            .fate = miss.fate};
    if (is_miss(miss.fate) && draws_at(miss.time)) {
        Ring<Miss>& misses = recent_[miss.client].misses;
        if (misses.size() == misses_kept) misses.pop_front();
        misses.push_back({miss.call, with_causes(scenario, incident)});
    }
    // The game's own effects are meant to stop at the cull distance.
    if (miss.fate != Fate::irrelevant || miss.call.rpc >= builtin::rpc_count)
        note_incident(scenario, incident);
}

Incident Trace::with_causes(const Scenario& scenario, Incident incident) {
    incident.causes = causes(incident.client);
    find_heaviest(scenario, counters(incident.client), incident);
    return incident;
}

void Trace::note_incident(const Scenario& scenario, Incident incident) {
    Time& quiet_until = grown_to(
        clues_[incident.client].quiet_until.at(static_cast<std::size_t>(incident.kind)), incident.subject);
    if (!incident.kick && (incident.time < quiet_until || incidents_.size() >= most_untaken_incidents))
        return;
    quiet_until = incident.time + between_incidents;
    incidents_.push_back(with_causes(scenario, std::move(incident)));
}

std::optional<CallEvent> Trace::latest_miss(ClientId client, RpcId rpc) const {
    const Clues& clues = clues_[std::min(client, blank_client())];
    return rpc < size_of(clues.latest_miss) ? clues.latest_miss[rpc] : std::nullopt;
}

void Trace::forget_pictures() {
    for (Recent& recent : recent_) recent = {.longest_delay = recent.longest_delay};
}

}  // namespace replab
