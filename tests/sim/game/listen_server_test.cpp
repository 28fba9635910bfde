#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

TEST_CASE("a sprint by RPC corrects every client but the host") {
    const Played run{scenario_of("duration = '10s'",
                                 {"players=2", "engine.listen_server=true", "movement.sprint=separate_rpc",
                                  "net.latency=300ms", "net.loss=5%"})};
    CHECK(run["client.1.movement.corrections"] == 0);
    CHECK(run["client.2.movement.error_cm.total"] > 100);
    CHECK(run["client.1.packets.sent"] == 0);
    CHECK(run["client.1.weapon.hits"] > 0);
}

TEST_CASE("the host's Server RPC runs whoever owns the actor, and only a Blueprint OnRep runs for it") {
    constexpr std::string_view door = R"(
        actor = [{ name = "Door" }]
        rpc = [{ name = "Open", actor = "Door", kind = "Server", reliable = true }]
        property = [{ name = "Opened", actor = "Door" }]
        rule = [{ at = "1s", by = "clients", do = [{ call = "Open" }] }, { on = "rpc.Open", do = [{ add = "Opened", amount = 1 }] }])";
    const Played run{quiet_scenario_of(door, {"engine.listen_server=true"})};
    CHECK(run["property.Opened.changes"] == 1);
    CHECK(run["client.2.rpc.Open.not_owner"] == 1);
    CHECK(run["client.1.property.Opened.notifies"] == 0);
    CHECK(run["client.2.property.Opened.notifies"] == 1);
    CHECK(Played{quiet_scenario_of(
              door, {"engine.listen_server=true",
                     "property.Opened.blueprint=true"})}["client.1.property.Opened.notifies"] == 1);
}

TEST_CASE("player 1 changes seats when the kind of server does") {
    World world{scenario_of("", {"players=2"})};
    for (const bool listens : {true, false, true}) {
        world.apply(Assignment{"engine.listen_server", listens ? 1.0 : 0.0});
        world.advance_to(world.now() + 1s);
        CHECK(world.seats()[0].status == (listens ? Seat::Status::hosting : Seat::Status::connected));
        CHECK(world.seats()[1].game().has(0));
    }
}

TEST_CASE("between two budgets, pawns go stale with nothing lost or logged, or stay fresh") {
    const auto under = [](const std::string& budget) {
        return Played{scenario_of("duration = '3s'", {"players=128", "engine.net_speed=" + budget})};
    };
    const Played tight = under("64kB/s");
    const Played roomy = under("480kB/s");
    CHECK(roomy["client.1.bytes.down"] / 3 > 64'000);
    CHECK(roomy["property.ReplicatedMovement.stale_s.max"] < 0.034);
    CHECK(tight["property.ReplicatedMovement.stale_s.max"] > 0.066);
    CHECK(tight["packets.lost"] == 0);
    CHECK_THAT(tight.log(), !says("Warning"));
}

}  // namespace

}  // namespace replab
