// What must hold of every run, checked from outside the protocol over generated scenarios.

#include <fmt/format.h>

#include <map>
#include <set>

#include "sim/scenario/catalog.h"
#include "tests/support/generated.h"
#include "tests/support/played.h"

namespace replab {
namespace {

constexpr Time stormy_for = 3s;
constexpr Time settled_by = 9s;

constexpr std::string_view stage = R"(
    actor = [{ name = "Shared" }, { name = "Owned", owner = 1 }]
    rpc = [{ name = "Everyone", actor = "Shared", kind = "NetMulticast" },
           { name = "Down", actor = "Owned", kind = "Client" },
           { name = "Up", actor = "Character", kind = "Server" }]
    property = [{ name = "Count", actor = "Shared" }, { name = "Mine", actor = "Character", type = "uint8" }]
    rule = [{ name = "server", every = "70ms", do = [{ call = "Everyone" }, { call = "Down" }, { add = "Count", amount = 1 }] },
            { name = "clients", every = "110ms", by = "clients", do = [{ call = "Up" }] },
            { on = "rpc.Up", by = "server", do = [{ add = "Mine", amount = 1 }] }]
    event = [{ name = "outage", at = "1s", client = 1, outage = "1s" }, { name = "hitch", at = "1s", client = 2, hitch = "1s" }]
)";

std::string any_word(const std::vector<std::string>& words) {
    return words.at(any_of(0, size_of(words) - 1));
}

Settings any_settings() {
    Settings settings{
        "engine.rules=" + any_word({"textbook", "ue4", "ue5"}),
        "engine.reliable_buffer=" + any_word({"12", "64", "512"}),
        "engine.net_speed=" + any_word({"20kB/s", "100kB/s"}),
        "weapon.kind=" + any_word({"rifle", "rocket"}),
        "aoe.interval=" + any_word({"off", "700ms"}),
        "net.loss_burst=" + any_word({"off", "150ms"}),
        "net.bandwidth=" + any_word({"unlimited", "30kB/s"}),
        fmt::format("players={}", any_of(1, 5)),
        fmt::format("net.latency={}ms", any_of(0, 500)),
        fmt::format("net.jitter={}ms", any_of(0, 60)),
        fmt::format("net.loss={}%", any_of(0, 30)),
        fmt::format("net.duplication={}%", any_of(0, 20)),
        fmt::format("net.reordering={}%", any_of(0, 20)),
        fmt::format("client.3.join_at={}ms", any_of(0, 2500)),
        fmt::format("event.outage.outage={}ms", any_of(0, 2000)),
        fmt::format("event.hitch.hitch={}ms", any_of(0, 1000)),
        fmt::format("rule.server.times={}", any_of(1, 4)),
    };
    for (const char* rpc : {"Everyone", "Down", "Up", "Multicast_Fire"}) {
        settings.push_back(fmt::format("rpc.{}.reliable={}", rpc, any_of(0, 1)));
    }
    for (const char* rpc : {"Everyone", "Down", "Up"}) {
        settings.push_back(fmt::format("rpc.{}.bytes={}", rpc, any_word({"0", "40", "40", "1200"})));
    }
    return settings;
}

// Three seconds of trouble, and then a clean network with nothing more to say.
World any_settled_world() {
    const Settings settings = any_settings();
    RC_LOG() << fmt::format("{}\n", fmt::join(settings, " "));
    Scenario scenario = scenario_of(stage, settings);
    scenario.seed = any_of(1, 1'000'000);

    World world{scenario};
    world.keep_every_call();
    world.advance_to(stormy_for);
    for (const char* calm : {"net.loss=0", "net.reordering=0", "net.bandwidth=0", "engine.net_speed=10MB/s",
                             "weapon.fire_rate=0", "aoe.interval=0", "rule.server.enabled=false",
                             "rule.clients.enabled=false"}) {
        world.apply(assignment_of(scenario, calm));
    }
    for (ClientId client = 0; client < scenario.game.players; ++client)
        world.apply(Steer{client, Controls{}});
    world.advance_to(settled_by);
    return world;
}

void check_fates(const World& world) {
    std::map<std::pair<std::int64_t, ClientId>, std::pair<int, int>> journeys;  // times addressed, and ended
    for (const CallEvent& event : world.trace().calls()) {
        if (event.call.called_at > settled_by - 2s) continue;  // moves are still on their way
        auto& [addressed, ended] = journeys[{event.call.serial, event.client}];
        addressed += event.fate == Fate::addressed ? 1 : 0;
        ended += is_final(event.fate) ? 1 : 0;
    }
    RC_ASSERT(!journeys.empty());
    for (const auto& [call, counts] : journeys) RC_ASSERT(counts == std::pair(1, 1));
}

void check_reliable_calls(const World& world) {
    const Scenario& scenario = world.scenario();
    std::map<std::tuple<ClientId, ActorId, bool>, std::int64_t> latest;  // by channel and direction
    for (const CallEvent& event : world.trace().calls()) {
        const RpcDecl& rpc = scenario.rpcs[event.call.rpc];
        if (!rpc.reliable || !is_final(event.fate) || event.fate == Fate::local) continue;
        if (event.fate != Fate::executed) {
            RC_ASSERT(event.fate == Fate::closed);
            RC_ASSERT(world.seats()[event.client].status == Seat::Status::kicked);
            continue;
        }
        const bool shared = scenario.engine.reliable_scope == ReliableScope::connection;
        std::int64_t& before =
            latest[{event.client, shared ? no_actor : event.call.actor, rpc.kind == RpcKind::server}];
        RC_ASSERT(std::exchange(before, event.call.serial) < event.call.serial);
    }
}

void check_properties(const World& world) {
    const Scenario& scenario = world.scenario();
    for (ClientId client = 0; client < size_of(world.seats()); ++client) {
        if (!world.seats()[client].is_connected()) continue;
        const GameClient& game = world.seats()[client].game();
        for (ActorId actor = 0; actor < world.server().net.actors.id_limit(); ++actor) {
            RC_ASSERT(game.has(actor) == world.server().has(actor));
            if (!game.has(actor)) continue;
            for (const PropertyId property : scenario.declaration_of(actor).properties) {
                if (!is_sent_to(scenario, actor, property, client)) continue;
                RC_ASSERT(game.value(scenario, actor, property) ==
                          world.server().value(scenario, actor, property));
            }
        }
    }
}

TEST_CASE("every call has one final fate, reliable ones run once and in order, and properties converge") {
    std::set<Fate> fates_seen;
    for_generated(300, [&] {
        const World world = any_settled_world();
        for (const CallEvent& event : world.trace().calls()) fates_seen.insert(event.fate);
        check_fates(world);
        check_reliable_calls(world);
        check_properties(world);
    });
    for (const Fate fate :
         {Fate::lost, Fate::capped, Fate::saturated, Fate::closed, Fate::resent, Fate::waited}) {
        CHECK(fates_seen.contains(fate));
    }
}

}  // namespace
}  // namespace replab
