#pragma once

#include <array>
#include <vector>

#include "sim/trace/fate.h"
#include "sim/trace/kick.h"

namespace replab {

using Count = std::int64_t;

struct RpcCounters {
    Count called = 0;
    Count bits = 0;
    std::array<Count, fate_count> fates{};
    Time delay_total{};
    Time delay_max{};

    [[nodiscard]] Count of(Fate fate) const { return fates[static_cast<std::size_t>(fate)]; }
    RpcCounters& operator+=(const RpcCounters& other);
};

struct PropertyCounters {
    Count changes = 0;
    Count overwritten = 0;
    Count dormant = 0;
    Count lost = 0;
    Count received = 0;
    Count notifies = 0;
    Time stale_max{};

    PropertyCounters& operator+=(const PropertyCounters& other);
};

// One client's part of a run. Adding them gives the whole: sums add, and peaks keep the larger.
struct Counters {
    std::vector<RpcCounters> rpcs{};
    std::vector<PropertyCounters> properties{};

    std::array<Count, close_reason_names.size()> kicks{};
    Time first_kick = never;

    Count reliable_peak = 0;
    Count reliable_total = 0;
    Count reliable_samples = 0;

    Count packets_sent = 0;
    Count packets_lost = 0;
    Count bytes_down = 0;
    Count bytes_up = 0;

    Count shots = 0;
    Count hits = 0;
    Count deaths = 0;
    Count aoe_casts = 0;
    Count cues_raised = 0;
    Count cues_played = 0;
    Count cue_warnings = 0;

    Count corrections = 0;
    double correction_total = 0;
    double correction_max = 0;
    Time ui_desync{};

    Counters& operator+=(const Counters& other);
};

}  // namespace replab
