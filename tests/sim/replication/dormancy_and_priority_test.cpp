#include "sim/replication/priority.h"
#include "tests/support/catch.h"
#include "tests/support/generated.h"
#include "tests/support/played.h"

namespace replab {
namespace {

const char* const sleeper = R"(
    actor = [{ name = "Door", dormancy = "dormant", owner = 1 }]
    property = [{ name = "Open", actor = "Door" }]
    rpc = [{ name = "Ring", actor = "Door", kind = "NetMulticast" }, { name = "Knock", actor = "Door", kind = "Server", reliable = true }]
    rule = [{ name = "open", every = "1s", count = 3, do = [{ set = "Open", to = 1 }] },
            { name = "ring", enabled = false, at = "1.5s", do = [{ call = "Ring" }] },
            { name = "knock", at = "1s", by = 1, do = [{ call = "Knock" }] },
            { name = "rep", on = "notify.Open", by = "server", do = [] }])";

TEST_CASE("a multicast flushes a dormant actor") {
    CHECK(Played{quiet_scenario_of(sleeper)}["property.Open.received"] == 0);
    CHECK(Played{quiet_scenario_of(sleeper, {"rule.ring.enabled=true"})}["property.Open.received"] == 2);
}

TEST_CASE("an owner's Server RPC on a dormant actor is dropped") {
    const Played asleep{quiet_scenario_of(sleeper)};
    CHECK(asleep["rpc.Knock.dormant"] == 1);
    CHECK(asleep["rpc.Knock.executed"] == 0);
    CHECK(Played{quiet_scenario_of(sleeper, {"actor.Door.dormancy=awake"})}["rpc.Knock.executed"] == 1);
}

TEST_CASE("on the server, a Blueprint OnRep runs on every Set, and a C++ one never") {
    CHECK(Played{quiet_scenario_of(sleeper, {"property.Open.blueprint=true"})}["rule.rep.runs"] == 3);
    CHECK(Played{quiet_scenario_of(sleeper)}["rule.rep.runs"] == 0);
}

TEST_CASE("priority depends on distance and on where the viewer looks") {
    const auto factor_at = [](Vec2 position, ClientId owner = nobody) {
        return priority_factor({position, 0, owner}, {0, {}, {1, 0}});
    };
    CHECK(factor_at({7900, 0}) == 2);
    CHECK(factor_at({8100, 0}) == 0.4);
    CHECK(factor_at({100, 3000}) == 1);
    CHECK(factor_at({100, 3200}) == 0.4);
    CHECK(factor_at({-400, 0}) == 1);
    CHECK(factor_at({-600, 0}) == 0.4);
    CHECK(factor_at({-2100, 0}) == 0.2);
    CHECK(factor_at({-2100, 0}, 0) == 4);
}

TEST_CASE("the grid never leaves out an actor that is relevant") {
    int near = 0;
    for_generated(500, [&] {
        const auto any_place = [] {
            return Vec2{to_setting(any_of(-15'000, 15'000)), to_setting(any_of(-15'000, 15'000))};
        };
        RelevancyGrid grid{10'000};
        grid.place(max_players, {any_place(), 3000});
        const Relevancy actor{any_place(), to_setting(any_of(0, 9000))};
        grid.place(max_players, actor);

        const Vec2 viewpoint = any_place();
        const bool is_near = grid.near(viewpoint).in_column.contains(max_players) &&
                             grid.near(viewpoint).in_row.contains(max_players);
        RC_ASSERT(is_near || !actor.includes(0, viewpoint));
        near += is_near ? 1 : 0;
    });
    CHECK(near > 10);
    CHECK(near < 150);
}

TEST_CASE("an unreliable call in eight pieces or more is made reliable") {
    const auto lost_of = [](const Settings& settings) {
        return Played{quiet_scenario_of(R"(
            settings = { net.loss = "10%" }
            rpc = [{ name = "Blob", actor = "Character", kind = "Client" }]
            rule = [{ every = "200ms", do = [{ call = "Blob" }] }])",
                                        settings)}["rpc.Blob.lost"];
    };
    CHECK(lost_of({"rpc.Blob.bytes=6650"}) > 10);
    CHECK(lost_of({"rpc.Blob.bytes=6651"}) == 0);
    CHECK(lost_of({"rpc.Blob.bytes=6651", "engine.partial_reliable_threshold=never"}) > 10);
}

TEST_CASE("moves are combined and sent about 60 times a second, so a faster client is corrected no more") {
    const auto at = [](const std::string& fps) {
        return Played{scenario_of("duration = '20s'", {"players=4", "weapon.fire_rate=0", "net.latency=300ms",
                                                       "engine.client_fps=" + fps})};
    };
    for (const char* const fps : {"60", "144", "240"}) {
        const Played run = at(fps);
        CHECK(run["rpc.ServerMove.called"] == Approx(4 * 20 * 60).epsilon(0.08));
        CHECK(run["movement.error_cm.max"] < 10);
    }
}

}  // namespace
}  // namespace replab
