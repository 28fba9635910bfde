#include "sim/replication/common_updates.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace replab {

std::span<const CommonUpdates::Update> CommonUpdates::updates(const Tick& tick, const ActorTable& actors,
                                                              MulticastQueue& queue,
                                                              SharedSerialization& shared) {
    if (std::exchange(is_laid_out_, true)) return updates_;
    costs_.clear();
    bits_ = 0;
    totals_.assign(1, {});
    actors.plain().for_each([&](ActorId id) { lay_out(tick, actors, queue, shared, id); });
    return updates_;
}

// As Connection writes them where they all fit one packet.
void CommonUpdates::lay_out(const Tick& tick, const ActorTable& actors, MulticastQueue& queue,
                            SharedSerialization& shared, ActorId id) {
    const ActorTable::Actor& actor = actors.actor(id);
    const ActorTable::Group& group = actors.groups()[actor.first_group];
    Update& update = grown_to(updates_, id) = {.relevancy = actor.relevancy,
                                               .receivers = ClientSet{}.set(),
                                               .group = actor.first_group,
                                               .changed = group.changed,
                                               .for_others = group.masks.for_others,
                                               .first_item = items(),
                                               .bits_before = bits_};
    if (actor.relevancy.owner != nobody) update.receivers[actor.relevancy.owner] = false;
    if (const PropertyMask sent = update.changed & update.for_others; sent != 0) {
        const int place = shared.properties(actors, update.group, sent).place;
        for (int each = 0; each < std::popcount(sent); ++each)
            add(shared, place + each, each == 0 ? plain_header_bits : 0, each == 0);
    }
    for (MulticastQueue::Entry& entry : queue.entries_on(id)) {
        // A saturated client can leave thousands waiting, and no range is longer than a packet.
        const bool can_be_in_a_range = entry.call.is_plain() && bits_ - update.bits_before < max_packet_bits;
        update.receivers &= can_be_in_a_range ? entry.receivers : ClientSet{};
        if (update.receivers.none()) break;
        const bool merges = tick.scenario.engine.merge_bunches && items() > update.first_item;
        add(shared, entry.place_in(shared), merges ? item_header_bits : plain_header_bits, !merges);
    }
    update.end_item = items();
    update.bits_after = bits_;
}

void CommonUpdates::add(SharedSerialization& shared, int place, int header_bits, bool starts_bunch) {
    shared.add_item(place, header_bits, starts_bunch);
    const Message& message = shared.frame()->messages[place];
    if (!message.is({false, builtin::pawn_movement}))
        costs_.push_back({{message.is_call(), message.declaration}, header_bits + message.bits});
    Totals totals{totals_.back().traffic, size_of(costs_)};
    ++totals.traffic.at(static_cast<std::size_t>(message.traffic()));
    totals_.push_back(totals);
    bits_ += header_bits + message.bits;
}

TrafficCounts CommonUpdates::count(BunchRange range, Counters& counters) const {
    const Totals& before = totals_[range.first];
    const Totals& after = totals_[range.end];
    const std::span<RpcCounters> rpcs{counters.rpcs};
    const std::span<PropertyCounters> properties{counters.properties};
    int bits_left = range.bits;
    for (const auto& [field, bits] : std::span{costs_}.subspan(before.costs, after.costs - before.costs)) {
        (field.is_call ? rpcs[field.declaration].bits : properties[field.declaration].bits) += bits;
        bits_left -= bits;
    }
    properties[builtin::pawn_movement].bits += bits_left;

    TrafficCounts traffic;
    std::ranges::transform(after.traffic, before.traffic, traffic.begin(), std::minus{});
    return traffic;
}

}  // namespace replab
