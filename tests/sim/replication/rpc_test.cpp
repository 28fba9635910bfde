#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

// One call of each kind on a chest, made at 1 s by whichever rule is enabled.
constexpr std::string_view chest = R"(
    actor = [{ name = "Chest" }]
    rpc = [{ name = "Ping", actor = "Chest", kind = "NetMulticast" }]
    rule = [{ name = "server", enabled = false, at = "1s", do = [{ call = "Ping" }] },
            { name = "client", enabled = false, at = "1s", by = 1, do = [{ call = "Ping" }] },
            { name = "cheat", enabled = false, at = "1s", by = 1, do = [{ call = "Ping", invalid = true }] }]
)";

TEST_CASE("a call goes where its kind, its caller and its actor's owner say") {
    struct Route {
        std::string caller, owner, kind;
        double local, remote, dropped;
    };
    for (const Route& route : std::vector<Route>{
             {"server", "1", "Server", 1, 0, 0},
             {"server", "1", "Client", 0, 1, 0},
             {"server", "1", "NetMulticast", 1, 2, 0},
             {"server", "nobody", "Server", 1, 0, 0},
             {"server", "nobody", "Client", 1, 0, 0},
             {"server", "nobody", "NetMulticast", 1, 2, 0},
             {"client", "1", "Server", 0, 1, 0},
             {"client", "1", "Client", 1, 0, 0},
             {"client", "1", "NetMulticast", 1, 0, 0},
             {"client", "2", "Server", 0, 0, 1},
             {"client", "2", "Client", 1, 0, 0},
             {"client", "2", "NetMulticast", 1, 0, 0},
         }) {
        CAPTURE(route.caller, route.owner, route.kind);
        const Played run{
            quiet_scenario_of(chest, {"rule." + route.caller + ".enabled=true",
                                      "actor.Chest.owner=" + route.owner, "rpc.Ping.kind=" + route.kind})};
        CHECK(run["rpc.Ping.local"] == route.local);
        CHECK(run["rpc.Ping.executed"] == route.remote);
        CHECK(run["rpc.Ping.not_owner"] == route.dropped);
    }
}

TEST_CASE("a Server RPC on an actor that the client does not own is dropped with a warning, and no kick") {
    const Played run{quiet_scenario_of(
        chest, {"rule.client.enabled=true", "rpc.Ping.kind=Server", "rpc.Ping.reliable=true"})};
    CHECK(run["rpc.Ping.executed"] == 0);
    CHECK(run["kicks"] == 0);
    CHECK_THAT(run.log(),
               says("Warning: UNetDriver::ProcessRemoteFunction: No owning connection for actor Chest."));
}

TEST_CASE("a failed _Validate skips the call and disconnects only the caller") {
    const Played run{quiet_scenario_of(chest, {"rule.cheat.enabled=true", "actor.Chest.owner=1",
                                               "rpc.Ping.kind=Server", "rpc.Ping.validate=true"})};
    CHECK(run["rpc.Ping.executed"] == 0);
    CHECK(run["rpc.Ping.rejected"] == 1);
    CHECK(run["client.1.kicks.validation"] == 1);
    CHECK(run["kicks"] == 1);
}

TEST_CASE("a multicast reaches only the clients for which its actor is relevant, except in the textbook") {
    const Settings far{"rule.server.enabled=true", "actor.Chest.cull_distance=1cm"};
    CHECK(Played{quiet_scenario_of(chest, far)}["rpc.Ping.irrelevant"] == 2);
    CHECK(Played{quiet_scenario_of(chest, {far[0], far[1], "engine.rules=textbook"})}["rpc.Ping.executed"] ==
          2);
}

TEST_CASE("a multicast is never replayed for a late joiner") {
    const Played run{quiet_scenario_of(
        chest, {"rule.server.enabled=true", "rpc.Ping.reliable=true", "client.2.join_at=2s"})};
    CHECK(run["client.1.rpc.Ping.executed"] == 1);
    CHECK(run["client.2.rpc.Ping.executed"] == 0);
}

TEST_CASE("of four unreliable multicasts in a frame, two run; one call that carries all four loses nothing") {
    constexpr std::string_view planter = R"(
        actor = [{ name = "Planter" }]
        rpc = [{ name = "Puff", actor = "Planter", kind = "NetMulticast", bytes = 12 }]
        rule = [{ name = "plant", every = "200ms", count = 24, do = [{ call = "Puff", times = 4 }] }]
    )";
    const Played apart{quiet_scenario_of(planter)};
    CHECK(apart["rpc.Puff.called"] == 96);
    CHECK(apart["client.1.rpc.Puff.executed"] == 48);
    CHECK(apart["client.2.rpc.Puff.executed"] == 48);
    CHECK(apart["client.1.rpc.Puff.capped"] == 48);
    CHECK(apart["packets.lost"] == 0);

    const Played together{quiet_scenario_of(planter, {"rule.plant.times=1", "rpc.Puff.bytes=48"})};
    CHECK(together["rpc.Puff.called"] == 24);
    CHECK(together["client.1.rpc.Puff.executed"] == 24);
}

TEST_CASE("ten reliable calls of 32,000 bytes kick in one frame at zero lag, and not at one a second") {
    constexpr std::string_view stream = R"(
        duration = "12s"
        settings = { engine.rules = "ue4" }
        actor = [{ name = "Stream", owner = 1 }]
        rpc = [{ name = "Chunk", actor = "Stream", kind = "Client", reliable = true, bytes = 32000 }]
        rule = [{ name = "send", every = "1s", count = 1, do = [{ call = "Chunk", times = 10 }] }]
    )";
    const Played at_once{quiet_scenario_of(stream)};
    CHECK(at_once["kicks.overflow"] == 1);
    CHECK(at_once["first_kick_s"] == 1);

    const Played paced{quiet_scenario_of(stream, {"rule.send.times=1", "rule.send.count=10"})};
    CHECK(paced["kicks"] == 0);
    CHECK(paced["rpc.Chunk.executed"] == 10);
}

TEST_CASE("a client can overflow its own buffer") {
    const Played run{
        quiet_scenario_of(chest, {"rule.client.enabled=true", "rule.client.times=20", "actor.Chest.owner=1",
                                  "rpc.Ping.kind=Server", "rpc.Ping.reliable=true", "rpc.Ping.bytes=32000"})};
    REQUIRE(run["client.1.kicks.overflow"] == 1);
    CHECK(run.world.trace().kicks().front().overflow.value().direction == Direction::to_server);
}

TEST_CASE("when one actor's packet is lost, another's calls run first, and each keeps its order") {
    const Scenario scenario = quiet_scenario_of(R"(
        actor = [{ name = "A", owner = 1 }, { name = "B", owner = 1 }]
        rpc = [{ name = "A1", actor = "A", kind = "Client", reliable = true },
               { name = "A2", actor = "A", kind = "Client", reliable = true },
               { name = "B1", actor = "B", kind = "Client", reliable = true },
               { name = "B2", actor = "B", kind = "Client", reliable = true }]
        rule = [{ at = "1s", do = [{ call = "A1" }, { call = "A2" }] },
                { at = "1.02s", do = [{ call = "B1" }, { call = "B2" }] }]
        event = [{ at = "1s", client = 1, drop = "down" }]
    )");
    World world{scenario};
    world.keep_every_call();
    world.advance_to(2s);
    std::vector<std::string> order;
    for (const CallEvent& event : world.trace().calls()) {
        if (event.fate == Fate::executed && event.call.rpc >= builtin::rpc_count)
            order.push_back(scenario.rpcs[event.call.rpc].name);
    }
    CHECK(order == std::vector<std::string>{"B1", "B2", "A1", "A2"});
}

TEST_CASE(
    "over its budget, a connection still sends reliable calls, drops unreliable ones and delays properties") {
    const Played run{quiet_scenario_of(R"(
        settings = { engine.net_speed = "10kB/s" }
        actor = [{ name = "Chest", owner = 1 }]
        rpc = [{ name = "Bulk", actor = "Chest", kind = "Client", reliable = true, bytes = 10000 },
               { name = "Hint", actor = "Chest", kind = "Client" }]
        property = [{ name = "Gold", actor = "Chest" }]
        rule = [{ at = "1s", do = [{ call = "Bulk", times = 2 }, { call = "Hint" }, { set = "Gold", to = 5 }] }]
    )")};
    CHECK(run["rpc.Bulk.executed"] == 2);
    CHECK(run["rpc.Bulk.delay_s.max"] < 0.05);
    CHECK(run["rpc.Hint.saturated"] == 1);
    CHECK(run["client.1.property.Gold.stale_s.max"] > 2);
    CHECK(run["client.1.property.Gold.received"] == 1);
    CHECK(run["client.2.property.Gold.stale_s.max"] < 0.05);
}

}  // namespace
}  // namespace replab
