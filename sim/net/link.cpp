#include "sim/net/link.h"

#include <utility>

namespace replab {
namespace {

constexpr Time reorder_hold = 50ms;
constexpr Time spike_delay = 400ms;
constexpr Time lateness_worth_noting = 250ms;

// Those in an opening are reliable, and need no list.
void list_properties(const Datagram& packet, Ring<SentProperty>& list) {
    const auto add = [&](const Message& message) {
        if (message.kind == Message::Kind::property)
            list.push_back({message.actor, message.declaration, message.payload});
    };
    packet.for_each_item([&](const PacketItem& /*item*/, const Message& message) { add(message); },
                         [&](const Bunch& bunch, std::span<const Message> messages) {
                             if (!bunch.reliable) std::ranges::for_each(messages, add);
                         });
}

}  // namespace

void Link::carry(const Tick& tick, Datagram& packet, Ring<SentProperty>& at_risk) {
    const LinkSettings& link = tick.scenario.clients[client_].net.toward(direction_);
    ordinal_ = std::exchange(last_sent_, tick.now) == tick.now ? ordinal_ + 1 : 0;

    const std::optional<Time> leaves = departure(tick.now, link, packet.wire_bytes());
    Hazard hazard = is_marked_to_drop(packet) ? Hazard::dropped : weather(tick, link);
    if (hazard == Hazard::none && !leaves) hazard = Hazard::queue;
    const bool lost = hazard != Hazard::none;
    const Time delay = link.delay + (tick.now < spike_end_ ? spike_delay : 0s);
    const Time jitter =
        link.jitter > 0s ? from_seconds(seconds(link.jitter) * (2 * chance(tick, Purpose::jitter) - 1)) : 0s;
    Time arrival = std::max(leaves.value_or(tick.now) + std::max<Time>(delay + jitter, 0s), last_arrival_);
    if (!lost) last_arrival_ = arrival;
    const bool is_held_back = link.reordering > 0 && chance(tick, Purpose::reordering) < link.reordering;
    if (is_held_back) arrival += reorder_hold;
    if (lost || is_held_back) list_properties(packet, at_risk);

    tick.trace.note_packet(client_, direction_,
                           {packet.sequence, tick.now, arrival, packet.wire_bytes(), packet.contents,
                            packet.carries_resend, lost, hazard,
                            tick.trace.keeps_packets_of(client_) && tick.trace.draws_at(tick.now)
                                ? std::make_shared<const Packet>(packet.spelled_out())
                                : nullptr});
    packet.sent = tick.now;
    if (lost) {
        const Cause loss{.reason = Reason::packets_lost,
                         .from = tick.now,
                         .hazard = hazard,
                         .direction = direction_,
                         .packet = packet.sequence,
                         .amount = link.loss};
        tick.trace.note_loss(client_, loss);
        note_trouble_with_contents(tick, client_, packet, loss);
        note_unreliable_calls(tick, client_, packet, Fate::lost);
        return packet.clear();
    }

    if (arrival - tick.now - link.delay > lateness_worth_noting)
        note_lateness(tick, packet, leaves.value_or(tick.now), arrival);
    const Sequence sequence = packet.sequence;
    enqueue(arrival, packet);
    if (link.duplication > 0 && chance(tick, Purpose::duplication) < link.duplication) {
        Datagram duplicate{.sequence = sequence, .duplicate = true};
        enqueue(arrival, duplicate);
    }
}

void Link::note_lateness(const Tick& tick, const Datagram& packet, Time leaves, Time arrival) const {
    Hazard hazard = tick.now < spike_end_ + spike_delay ? Hazard::spike : Hazard::jitter;
    if (2 * (leaves - tick.now) > lateness_worth_noting) hazard = Hazard::queue;
    note_trouble_with_contents(tick, client_, packet,
                               {.reason = Reason::stall,
                                .from = tick.now,
                                .to = arrival,
                                .hazard = hazard,
                                .direction = direction_,
                                .amount = seconds(arrival - tick.now)});
}

void Link::abandon(const Tick& tick) {
    deliver_arrivals(
        never, [&](const Datagram& packet) { note_unreliable_calls(tick, client_, packet, Fate::closed); });
}

double Link::chance(const Tick& tick, Purpose purpose) const {
    return draw(tick.scenario.seed, purpose, client_, static_cast<int>(direction_), tick.now, ordinal_);
}

void Link::drop_next_packet_with(NetField field) {
    if (std::ranges::find(fields_to_drop_, field) == fields_to_drop_.end()) fields_to_drop_.push_back(field);
}

bool Link::is_marked_to_drop(const Datagram& packet) {
    if (std::erase(sequences_to_drop_, packet.sequence) > 0) return true;
    if (drops_owed_ == 0)
        return std::erase_if(fields_to_drop_,
                             [&](NetField field) { return packet.spelled_out().carries(field); }) > 0;
    --drops_owed_;
    return true;
}

// A draw against a threshold, so that what is lost at 2 % is also lost at 5 %.
Hazard Link::weather(const Tick& tick, const LinkSettings& link) const {
    if (tick.now < outage_end_) return Hazard::outage;
    if (link.loss == 0) return Hazard::none;
    if (link.loss_burst == 0s) return chance(tick, Purpose::loss) < link.loss ? Hazard::chance : Hazard::none;

    const Seed seed = tick.scenario.seed;
    const int way = static_cast<int>(direction_);
    const Time phase =
        from_seconds(seconds(link.loss_burst) * draw(seed, Purpose::burst_phase, client_, way));
    return draw(seed, Purpose::loss, client_, way, (tick.now + phase) / link.loss_burst) < link.loss
               ? Hazard::burst
               : Hazard::none;
}

// When its last byte is on the wire; never, if the queue has no room.
std::optional<Time> Link::departure(Time now, const LinkSettings& link, int bytes) {
    if (link.bandwidth == 0) return now;
    if (busy_until_ - now > link.queue) return std::nullopt;
    busy_until_ = std::max(busy_until_, now) + from_seconds(bytes / link.bandwidth);
    return busy_until_;
}

void Link::enqueue(Time arrival, Datagram& packet) {
    InFlight& flight = in_flight_.reuse_back();
    flight.arrival = arrival;
    swap(flight.packet, packet);
    for (int at = in_flight_.size() - 1; at > 0 && in_flight_[at - 1].arrival > in_flight_[at].arrival;
         --at) {
        std::swap(in_flight_[at - 1], in_flight_[at]);
    }
}

}  // namespace replab
