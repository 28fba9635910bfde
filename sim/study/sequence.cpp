#include "sim/study/sequence.h"

#include <fmt/core.h>
#include <algorithm>

namespace replab {
namespace {

constexpr int server_lane = 1;

Ink ink_of(const Message& message) {
    if (!message.is_call()) return Ink::property;
    if (message.reliable) return Ink::reliable;
    return message.declaration == builtin::multicast_cue ? Ink::cue : Ink::unreliable;
}

// False if the packet is not to be shown.
bool describe(Figure::Arrow& arrow, const PacketRecord& packet, const Scenario& scenario,
              std::span<const Cargo> follow) {
    if (follow.empty()) {
        if (packet.contents[static_cast<int>(Traffic::reliable)] > 0) arrow.ink = Ink::reliable;
        if (packet.carries_resend) arrow.label = "resend";
        return true;
    }
    if (!packet.whole) return false;
    for (const Cargo cargo : follow) {
        const auto message =
            std::ranges::find_if(packet.whole->messages, [&](const Message& each) { return each.is(cargo); });
        if (message == packet.whole->messages.end()) continue;
        if (arrow.label.empty()) arrow.ink = ink_of(*message);
        arrow.label += (arrow.label.empty() ? "" : " + ") + scenario.name_of(cargo);
        if (packet.carries_resend && message->reliable) arrow.label += " again";
    }
    return !arrow.label.empty();
}

}  // namespace

void plot_sequence(Plotter& plot) {
    const World& world = plot.world();
    const auto [first, second] = plot.view().clients;
    const Time from = std::chrono::floor<std::chrono::seconds>(std::max<Time>(world.now() - 1us, 0s));
    Figure& figure = plot.figure;
    figure.times.clear();
    figure.x = {"Time (s)", seconds(from), seconds(from + 1s), 0.1};
    figure.lanes = {fmt::format("Client {}", client_number(first)), "Server",
                    fmt::format("Client {}", client_number(second))};

    for (const auto& [client, lane] : {std::pair{first, 0}, std::pair{second, 2}}) {
        for (const Direction direction : {Direction::to_server, Direction::to_client}) {
            for (const PacketRecord& packet : world.trace().recent(client).toward(direction)) {
                if (packet.sent < from) continue;
                Figure::Arrow arrow{server_lane, lane, seconds(packet.sent), seconds(packet.arrival)};
                if (direction == Direction::to_server) std::swap(arrow.from, arrow.to);
                const double come =
                    seconds(world.now() - packet.sent) / std::max(1e-6, arrow.arrival - arrow.sent);
                arrow.lost = packet.lost && come >= 0.5;
                arrow.progress = std::min(come, packet.lost ? 0.5 : 1);
                if (describe(arrow, packet, world.scenario(), plot.view().follow))
                    figure.arrows.push_back(std::move(arrow));
            }
        }
    }
    std::ranges::stable_sort(figure.arrows, {}, &Figure::Arrow::sent);
}

}  // namespace replab
