#include "sim/figures/profile.h"

#include <fmt/core.h>

#include <algorithm>

namespace replab {
namespace {

void add_count(std::string& fates, Count count, std::string_view fate) {
    if (count > 0) add_to_list(fates, fmt::format("{} {}", count_text(count), fate));
}

std::string fates_of(const PropertyCounters& property) {
    std::string fates;
    add_count(fates, property.lost, "lost");
    add_count(fates, property.dormant, "while dormant");
    if (property.dormant == 0) add_count(fates, property.overwritten, "overwritten");
    return fates;
}

// All the properties of a population's actors, with their openings and closings.
ProfileRow population_row(const Scenario& scenario, const Counters& counters, ClassId type) {
    PropertyCounters sum;
    for (const PropertyId id : scenario.actors[type].properties) sum += counters.properties[id];
    return {.name = scenario.population_name(type),
            .ink = Ink::property,
            .count = to_setting(sum.changes),
            .bytes = to_setting(sum.bits + counters.actors[type].channel_bits) / 8,
            .fates = fates_of(sum)};
}

// A row for every declaration, in one order whatever the counters.
Profile rows_of(const Scenario& scenario, const Counters& counters) {
    Profile rows;
    for (RpcId id = 0; id < size_of(scenario.rpcs); ++id) {
        const RpcCounters& rpc = counters.rpcs[id];

        rows.push_back({.name = scenario.rpcs[id].name,
                        .ink = ink_of(traffic_of_call(id, scenario.rpcs[id].reliable)),
                        .is_rpc = true,
                        .count = to_setting(rpc.called),
                        .bytes = to_setting(rpc.bits) / 8,
                        .fates = other_fates(rpc)});
    }
    for (PropertyId id = 0; id < size_of(scenario.properties); ++id) {
        const PropertyCounters& property = counters.properties[id];
        if (scenario.actors[scenario.properties[id].actor].count > 1) continue;
        rows.push_back({.name = scenario.properties[id].name,
                        .ink = Ink::property,
                        .count = to_setting(property.changes),
                        .bytes = to_setting(property.bits) / 8,
                        .fates = fates_of(property)});
    }
    for (ClassId type = 0; type < size_of(scenario.actors); ++type) {
        if (scenario.actors[type].count > 1) rows.push_back(population_row(scenario, counters, type));
    }
    double rest = to_setting(counters.bytes_down + counters.bytes_up);
    for (const ProfileRow& row : rows) rest -= row.bytes;
    std::string lost;
    add_count(lost, counters.packets_lost, "lost");
    rows.push_back({.name = "Packet headers and channels",
                    .count = to_setting(counters.packets_sent),
                    .bytes = std::max(0.0, rest),
                    .fates = lost});
    return rows;
}

}  // namespace

Profile profile_of(const Run& run) {
    const Scenario& scenario = run.world().scenario();
    Profile rows = rows_of(scenario, run.world().trace().totals());
    const std::vector<Totals>& totals = run.history().totals();
    if (const auto passed =
            std::ranges::lower_bound(totals, run.world().now(), {}, &Totals::time) - totals.begin();
        passed > 1) {
        const Totals& earlier = totals[std::max<std::ptrdiff_t>(0, passed - 3)];
        const Profile before = rows_of(scenario, earlier.counters);
        const Profile after = rows_of(scenario, totals[passed - 1].counters);
        const double span = seconds(totals[passed - 1].time - earlier.time);
        double all_bytes = 0;
        for (int at = 0; at < size_of(rows); ++at) {
            rows[at].count_per_second = (after[at].count - before[at].count) / span;
            rows[at].bytes_per_second = std::max(0.0, after[at].bytes - before[at].bytes) / span;
            all_bytes += rows[at].bytes_per_second;
        }
        for (ProfileRow& row : rows) row.share = row.bytes_per_second / std::max(1.0, all_bytes);
    }
    std::erase_if(rows, [](const ProfileRow& row) { return row.count == 0 && row.bytes == 0; });
    std::ranges::stable_sort(rows, std::greater{}, &ProfileRow::bytes_per_second);
    return rows;
}

std::string other_fates(const RpcCounters& rpc) {
    std::string fates;
    for (int index = 0; index < fate_count; ++index) {
        const auto fate = static_cast<Fate>(index);
        if (fate != Fate::executed && fate != Fate::local && fate != Fate::addressed)
            add_count(fates, rpc.of(fate), name_of(fate).key);
    }
    return fates;
}

}  // namespace replab
