#include <map>

#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

// Enough players for several packets a frame. The losses and the cull distance make each client's differ.
World crowd_with(const std::string& setting) {
    World world{scenario_of("", {"players=70", "net.loss=10%", "net.latency=100ms", "aoe.interval=300ms",
                                 "actor.Character.cull_distance=25m", "engine.net_speed=1000kB/s", setting})};
    world.keep_packets_of(ClientSet{}.set());
    world.advance_to(1s);
    return world;
}

template <class Visit>
void for_each_packet_down(const World& world, ClientId client, Visit visit) {
    for (const PacketRecord& packet : world.trace().recent(client).toward(Direction::to_client))
        visit(packet);
}

TEST_CASE("in a crowd, each client's counters are the sums of what its packets hold") {
    const World world = crowd_with(GENERATE("engine.merge_bunches=true", "engine.merge_bunches=false"));
    for (ClientId client = 0; client < size_of(world.seats()); ++client) {
        const Counters& counted = world.trace().counters(client);
        std::map<std::pair<Message::Kind, int>, Count> bits;
        for_each_packet_down(world, client, [&](const PacketRecord& packet) {
            TrafficCounts contents{};
            int size = packet_header_bits;
            for (const Message& message : packet.whole->messages) {
                bits[{message.kind, message.declaration}] += message.bits;
                size += message.bits;
                ++contents.at(static_cast<std::size_t>(message.traffic()));
            }
            REQUIRE(size == packet.whole->bits);
            REQUIRE(size <= max_packet_bits);
            REQUIRE(contents == packet.contents);
        });
        for (const PropertyId id : {builtin::pawn_movement, builtin::health, builtin::ammo})
            REQUIRE(bits[{Message::Kind::property, id}] == counted.properties[id].bits);
        for (const RpcId id : {builtin::multicast_fire, builtin::multicast_impact, builtin::multicast_cue})
            REQUIRE(bits[{Message::Kind::call, id}] == counted.rpcs[id].bits);
    }
    CHECK(world.trace().totals().rpcs[builtin::multicast_cue].bits > 0);
}

TEST_CASE("in a crowd, a call joins its actor's bunch just when bunches are merged") {
    const bool merges = GENERATE(true, false);
    const World world = crowd_with(merges ? "engine.merge_bunches=true" : "engine.merge_bunches=false");
    int joined = 0;
    int left_apart = 0;
    for (ClientId client = 0; client < size_of(world.seats()); ++client) {
        for_each_packet_down(world, client, [&](const PacketRecord& packet) {
            std::optional<ChannelId> open;
            packet.whole->for_each_bunch([&](const Bunch& bunch, std::span<const Message> messages) {
                if (bunch.reliable) return open.reset();
                joined += static_cast<int>(std::ranges::count_if(messages.subspan(1), &Message::is_call));
                left_apart += open == bunch.channel && messages.front().is_call() ? 1 : 0;
                open = bunch.channel;
            });
        });
    }
    CHECK((merges ? left_apart : joined) == 0);
    CHECK((merges ? joined : left_apart) > 1000);
}

}  // namespace
}  // namespace replab
