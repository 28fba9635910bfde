#include "sim/figures/sequence.h"

#include <fmt/core.h>

#include <algorithm>

namespace replab {
namespace {

constexpr int server_lane = 1;
constexpr Time longest_sequence = 2s;  // as long as packets are kept

// "close Chest", for an actor that has something followed. Empty for any other message.
std::string coming_or_going(const Message& message, const World& world, std::span<const NetField> follow) {
    const Scenario& scenario = world.scenario();
    const bool opens = message.kind == Message::Kind::open;
    if (!opens && message.kind != Message::Kind::close) return "";
    const auto is_on_it = [&](NetField field) {
        return world.actors().class_of(message.actor) == (field.is_call
                                                              ? scenario.rpcs[field.declaration].actor
                                                              : scenario.properties[field.declaration].actor);
    };
    if (is_pawn(message.actor) || std::ranges::none_of(follow, is_on_it)) return "";
    return (opens ? "open " : "close ") + world.actors().name_of(scenario, message.actor);
}

// False if the packet is not to be shown.
bool describe(Figure::Arrow& arrow, const PacketRecord& packet, const World& world,
              std::span<const NetField> follow) {
    const Scenario& scenario = world.scenario();
    if (follow.empty()) {
        if (packet.carries(Traffic::reliable)) arrow.ink = Ink::reliable;
        if (packet.lost && arrow.ink == Ink::reliable) arrow.label = fmt::format("{} lost", packet.sequence);
        if (packet.carries_resend) arrow.label = "resend";
        return true;
    }
    if (!packet.whole) return false;
    for (const Message& message : packet.whole->messages) {
        if (arrow.label.empty()) arrow.label = coming_or_going(message, world, follow);
    }
    if (!arrow.label.empty()) arrow.ink = Ink::reliable;
    for (const NetField field : follow) {
        const auto message =
            std::ranges::find_if(packet.whole->messages, [&](const Message& each) { return each.is(field); });
        if (message == packet.whole->messages.end()) continue;
        if (arrow.label.empty()) arrow.ink = ink_of(message->traffic());
        add_to_list(arrow.label, scenario.name_of(field), " + ");
        if (packet.carries_resend && message->reliable) arrow.label += " again";
    }
    return !arrow.label.empty();
}

// The first ack that tells of a lost reliable packet is what sets off its resend.
std::string news_in(const PacketRecord& ack, const Ring<PacketRecord>& other_way, Sequence& told_through) {
    if (!ack.whole || ack.lost) return "";
    const Sequence known = std::exchange(told_through, ack.whole->acks.latest());
    for (const PacketRecord& packet : other_way) {
        const bool is_news = known > 0 && packet.sequence > known && packet.sequence <= told_through;
        if (is_news && packet.lost && packet.carries(Traffic::reliable))
            return fmt::format("ack: no {}", packet.sequence);
    }
    return "";
}

void add_waits(Plotter& plot, ClientId client, int lane) {
    Figure& figure = plot.figure;
    float most = 0;
    for (const Sample& sample : plot.samples_between(from_seconds(figure.x.min), plot.world().now())) {
        const float waiting = client < size_of(sample.clients) ? sample.clients[client].calls_waiting : 0;
        if (waiting > 0 && most == 0) figure.bands.push_back({lane, seconds(sample.time)});
        if (waiting > 0 || most > 0) figure.bands.back().to = seconds(sample.time);
        most = waiting > 0 ? std::max(most, waiting) : 0;
        if (most > 0) figure.bands.back().label = fmt::format("{:.0f} waiting", most);
    }
}

void plot_stretch(Plotter& plot, Time from, Time to) {
    const World& world = plot.world();
    const ChartView& view = plot.view();
    const auto [first, second] = view.clients;
    Figure& figure = plot.figure;
    figure.bands.clear();
    figure.times.clear();
    figure.x = {"", seconds(from), seconds(to), round_step(seconds(to - from), 10), " s"};
    figure.lanes = {fmt::format("Client {}", client_number(first)), "Server",
                    fmt::format("Client {}", client_number(second))};
    std::string followed;
    for (const NetField field : view.follow) add_to_list(followed, world.scenario().name_of(field), " or ");
    figure.if_empty = followed.empty() ? "No packets" : "No packet here carries " + followed;

    for (const auto& [client, lane] : {std::pair{first, 0}, std::pair{second, 2}}) {
        add_waits(plot, client, lane);
        for (const Direction direction : {Direction::to_server, Direction::to_client}) {
            const Direction other_way =
                direction == Direction::to_server ? Direction::to_client : Direction::to_server;
            Sequence told_through = 0;
            for (const PacketRecord& packet : world.trace().recent(client).toward(direction)) {
                const std::string news =
                    news_in(packet, world.trace().recent(client).toward(other_way), told_through);
                if (packet.sent < from) continue;
                Figure::Arrow arrow{server_lane, lane, seconds(packet.sent), seconds(packet.arrival)};
                if (direction == Direction::to_server) std::swap(arrow.from, arrow.to);
                const double come =
                    seconds(world.now() - packet.sent) / std::max(1e-6, arrow.arrival - arrow.sent);
                arrow.lost = packet.lost && come >= 0.5;
                arrow.progress = std::min(come, packet.lost ? 0.5 : 1);
                if (view.follow.empty()) arrow.label = news;
                if (describe(arrow, packet, world, view.follow)) figure.arrows.push_back(std::move(arrow));
            }
        }
    }
    std::ranges::stable_sort(figure.arrows, {}, &Figure::Arrow::sent);
}

}  // namespace

void plot_sequence(Plotter& plot) {
    const ChartView& view = plot.view();
    if (view.is_excerpt)
        return plot_stretch(plot, view.to - view.from <= longest_sequence ? view.from : view.to - 1s,
                            view.to);

    const Time began = std::chrono::floor<std::chrono::seconds>(std::max<Time>(plot.world().now() - 1us, 0s));
    // A lone arrow at the end of a second would be gone before anyone saw it.
    for (const Time from : {began, std::max<Time>(began - 1s, 0s), began}) {
        plot_stretch(plot, from, from + 1s);
        if (!plot.figure.arrows.empty()) return;
    }
}

}  // namespace replab
