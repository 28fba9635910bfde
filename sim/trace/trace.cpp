#include "sim/trace/trace.h"

#include <algorithm>

namespace replab {
namespace {

constexpr Time recent_span = 2s;
constexpr int misses_kept = 256;

Counters zeroed_for(const Scenario& scenario) {
    return {.rpcs = std::vector<RpcCounters>(scenario.rpcs.size()),
            .properties = std::vector<PropertyCounters>(scenario.properties.size()),
            .cues = std::vector<CueCounters>(scenario.cues.size())};
}

}  // namespace

Trace::Trace(const Scenario& scenario)
    : counters_(max_players + 1, zeroed_for(scenario)), recent_(max_players) {}

Counters Trace::totals() const {
    Counters sum = counters_.front();
    for (ClientId client = 0; client < max_players; ++client) sum += counters(client);
    return sum;
}

std::int64_t Trace::note_call(RpcId rpc, ClientId client) {
    ++counters(client).rpcs[rpc].called;
    return ++serial_;
}

void Trace::note_fate(Time now, const CallTag& call, ClientId client, Fate fate) {
    RpcCounters& rpc = counters(client).rpcs[call.rpc];
    ++rpc.fates[static_cast<std::size_t>(fate)];
    if (fate == Fate::executed) {
        rpc.delay_total += now - call.called_at;
        rpc.delay_max = std::max(rpc.delay_max, now - call.called_at);
    }
    if (is_miss(fate) && !builtin::is_movement(call.rpc)) {
        Ring<CallEvent>& misses = recent_[client].misses;
        if (misses.size() == misses_kept) misses.pop_front();
        misses.push_back({now, call, client, fate});
    }
    if (keeps_calls_) calls_.push_back({now, call, client, fate});
}

void Trace::note_packet(ClientId client, Direction direction, const PacketRecord& packet) {
    Counters& run = counters(client);
    ++run.packets_sent;
    if (packet.lost) ++run.packets_lost;
    (direction == Direction::to_client ? run.bytes_down : run.bytes_up) += packet.bytes;
    digest_.add(packet.arrival, packet.lost ? -packet.bytes : packet.bytes);

    Ring<PacketRecord>& packets = recent_[client].packets.at(static_cast<std::size_t>(direction));
    packets.pop_while([&](const PacketRecord& old) { return old.arrival < packet.sent - recent_span; });
    packets.push_back(packet);
}

void Trace::note_discarded(ClientId client, Direction direction, std::int64_t sequence) {
    ++counters(client).packets_lost;
    Ring<PacketRecord>& packets = recent_[client].packets.at(static_cast<std::size_t>(direction));
    for (int index = packets.size() - 1; index >= 0; --index) {
        if (packets[index].sequence != sequence) continue;
        packets[index].lost = true;
        return;
    }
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

}  // namespace replab
