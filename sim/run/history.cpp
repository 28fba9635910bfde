#include "sim/run/history.h"

#include <algorithm>
#include <ranges>

namespace replab {
namespace {

constexpr int most_totals = 3600;

ClientSample sample_of(const World& world, ClientId id) {
    const Scenario& scenario = world.scenario();
    const Counters& counters = world.trace().counters(id);
    ClientSample sample{.bytes_down = static_cast<double>(counters.bytes_down),
                        .bytes_up = static_cast<double>(counters.bytes_up),
                        .corrected = counters.correction_total};
    if (world.seats()[id].status != Seat::Status::hosting && !world.seats()[id].is_connected()) return sample;
    sample.connected = true;
    sample.client_health = sample.health_bar = sample.server_health =
        static_cast<float>(world.server().value(id, builtin::health).number);
    sample.stamina_bar = sample.server_stamina =
        static_cast<float>(world.server().value(id, builtin::stamina).number);
    if (!world.seats()[id].is_connected()) return sample;

    const GameClient& client = world.seats()[id].game();
    const Observer::Gauges gauges = world.observer().gauges(id);
    sample.stalest_ms = static_cast<float>(1000 * seconds(gauges.stalest));
    sample.reliable_slots = static_cast<float>(gauges.reliable_slots);
    sample.longest_delay_ms = static_cast<float>(1000 * seconds(gauges.longest_delay));
    sample.position_error =
        static_cast<float>(position_error(scenario, world.server(), id, client, world.now()));
    sample.health_bar = static_cast<float>(client.attributes.widgets().health_bar);
    sample.stamina_bar = static_cast<float>(client.attributes.widgets().stamina_bar);
    sample.calls_waiting = static_cast<float>(client.net.connection().calls_waiting());
    sample.wrong_copies = static_cast<float>(gauges.wrong_copies);
    sample.client_health =
        client.has(id) ? static_cast<float>(client.value(id, builtin::health).number) : sample.health_bar;
    return sample;
}

}  // namespace

void History::record(const World& world) {
    if (size_of(samples_) >= capacity_) thin_older_half();
    Sample sample{.time = world.last_server_frame()};
    if (totals_.empty() || sample.time / 1s > totals_.back().time / 1s)
        totals_.push_back({sample.time, world.trace().totals()});
    if (size_of(totals_) > most_totals) totals_.erase(totals_.begin(), totals_.begin() + most_totals / 2);

    sample.cue_rpcs = static_cast<double>(world.trace().counters(nobody).rpcs[builtin::multicast_cue].called);
    sample.cues_raised = static_cast<double>(world.trace().counters(nobody).cues_raised);
    for (ClientId id = 0; id < size_of(world.seats()); ++id) {
        const Counters& counters = world.trace().counters(id);
        sample.packets_sent += static_cast<double>(counters.packets_sent);
        sample.packets_lost += static_cast<double>(counters.packets_lost);
        sample.cues_raised += static_cast<double>(counters.cues_raised);
        sample.cue_rpcs += static_cast<double>(counters.rpcs[builtin::multicast_cue].called);
        sample.clients.push_back(sample_of(world, id));
    }

    // A kicked client's last sample is its buffer as it overflowed.
    for (const Kick& kick : world.trace().kicks() | std::views::reverse) {
        if (samples_.empty() || kick.time <= samples_.back().time) break;
        if (!kick.overflow || kick.client >= size_of(samples_.back().clients)) continue;
        sample.clients[kick.client] = samples_.back().clients[kick.client];
        sample.clients[kick.client].reliable_slots = static_cast<float>(kick.overflow->capacity);
    }
    samples_.push_back(std::move(sample));
}

void History::drop_from(Time time) {
    std::erase_if(samples_, [&](const Sample& sample) { return sample.time >= time; });
    std::erase_if(totals_, [&](const Totals& totals) { return totals.time >= time; });
}

// Each pair becomes its later sample, keeping the higher peaks.
void History::thin_older_half() {
    const int pairs = size_of(samples_) / 4;
    for (int pair = 0; pair < pairs; ++pair) {
        const int first = 2 * pair;
        Sample kept = std::move(samples_[first + 1]);
        for (int id = 0; id < size_of(samples_[first].clients); ++id) {
            const ClientSample& dropped = samples_[first].clients[id];
            ClientSample& client = kept.clients[id];
            if (!client.connected) client = dropped;
            client.reliable_slots = std::max(client.reliable_slots, dropped.reliable_slots);
            client.longest_delay_ms = std::max(client.longest_delay_ms, dropped.longest_delay_ms);
            client.stalest_ms = std::max(client.stalest_ms, dropped.stalest_ms);
        }
        samples_[pair] = std::move(kept);
    }
    samples_.erase(samples_.begin() + pairs, samples_.begin() + pairs + pairs);
}

}  // namespace replab
