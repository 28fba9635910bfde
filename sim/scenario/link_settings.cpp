#include "sim/scenario/link_settings.h"

#include <array>

namespace replab {
namespace {

constexpr std::array link_rows{
    row<&LinkSettings::delay>({.key = "delay",
                               .label = "Delay",
                               .unit = Unit::time,
                               .max = 2,
                               .help = "How long a packet takes, one way.",
                               .unreal_name = "PktLag"}),
    row<&LinkSettings::loss>({.key = "loss",
                              .label = "Packet loss",
                              .unit = Unit::fraction,
                              .help = "The share of packets that never arrive.",
                              .unreal_name = "PktLoss"}),
    row<&LinkSettings::jitter>(
        {.key = "jitter",
         .label = "Jitter",
         .unit = Unit::time,
         .help = "Each packet's delay varies by up to this much, either way. Jitter alone does not reorder.",
         .unreal_name = "PktLagVariance",
         .confidence = Confidence::documented}),
    row<&LinkSettings::loss_burst>(
        {.key = "loss_burst",
         .label = "Loss burst",
         .unit = Unit::time,
         .min = 0.001,
         .max = 5,
         .zero_means = "off",
         .help = "The same share of packets is lost, but in unbroken stretches this long."}),
    row<&LinkSettings::duplication>(
        {.key = "duplication",
         .label = "Duplication",
         .unit = Unit::fraction,
         .help = "The share of packets that arrive twice. The second copy does nothing.",
         .unreal_name = "PktDup",
         .confidence = Confidence::documented}),
    row<&LinkSettings::reordering>({.key = "reordering",
                                    .label = "Reordering",
                                    .unit = Unit::fraction,
                                    .help = "The share of packets held back by 50 ms. One that is overtaken "
                                            "is discarded at once, though the engine can wait for up to 3.",
                                    .unreal_name = "PktOrder",
                                    .confidence = Confidence::assumed}),
    row<&LinkSettings::bandwidth>({.key = "bandwidth",
                                   .label = "Link rate",
                                   .unit = Unit::bandwidth,
                                   .min = 100,
                                   .max = 1e9,
                                   .zero_means = "unlimited",
                                   .help = "The physical rate of the path. Packets queue for it."}),
    row<&LinkSettings::queue>(
        {.key = "queue",
         .label = "Link queue",
         .unit = Unit::time,
         .max = 2,
         .help = "With a link rate, a packet that would wait longer than this is dropped."}),
};

constexpr std::array round_trip_rows{
    Row<NetSettings>{
        {.key = "latency",
         .label = "Latency (round trip)",
         .unit = Unit::time,
         .max = 2,
         .help = "There and back, split evenly. Frames on both machines add to this lag, to make the ping."},
        [](const NetSettings& net) { return seconds(net.latency()); },
        [](NetSettings& net, double value) { net.up.delay = net.down.delay = from_seconds(value / 2); }},
};

constexpr std::array<std::string_view, 4> cheat_names{"none", "weapon", "position", "both"};

constexpr std::array client_rows{
    row<&ClientSettings::join_at>({.key = "join_at",
                                   .label = "Joins at",
                                   .unit = Unit::time,
                                   .max = longest_run_s,
                                   .help = "When this client connects."}),
    row<&ClientSettings::fires>({.key = "fires", .label = "Fires", .help = "Whether its bot shoots."}),
    row<&ClientSettings::cheat>(
        {.key = "cheat",
         .label = "Cheats",
         .unit = Unit::choice,
         .choices = cheat_names,
         .help = "Its shots claim a railgun that it lacks, a muzzle beside the furthest player, or both."}),
};

}  // namespace

Table<LinkSettings> link_table() {
    return link_rows;
}

Table<NetSettings> round_trip_table() {
    return round_trip_rows;
}

Table<ClientSettings> client_table() {
    return client_rows;
}

}  // namespace replab
