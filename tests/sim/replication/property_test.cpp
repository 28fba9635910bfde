#include "sim/run/frame.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

Played with_gold(const std::string& script, const Settings& settings = {}) {
    return Played{quiet_scenario_of(script + R"(
        actor = [{ name = "Chest" }]
        property = [{ name = "Gold", actor = "Chest", default = 100 }])",
                                    settings)};
}

const char* const one_change = R"(rule = [{ at = "1s", do = [{ set = "Gold", to = 200 }] }])";

double gold_on(const Played& run, ClientId client) {
    return run.world.seats()[client]
        .game()
        .value(run.world.actors().first_of(builtin::class_count), builtin::property_count)
        .number;
}

TEST_CASE("values between two net updates are never sent") {
    const Played there_and_back =
        with_gold(R"(rule = [{ at = "1s", do = [{ set = "Gold", to = 200 }, { set = "Gold", to = 100 }] }])");
    CHECK(there_and_back["property.Gold.changes"] == 2);
    CHECK(there_and_back["property.Gold.received"] == 0);
    CHECK(there_and_back["property.Gold.notifies"] == 0);

    const Played onward =
        with_gold(R"(rule = [{ at = "1s", do = [{ set = "Gold", to = 200 }, { set = "Gold", to = 300 }] }])");
    CHECK(onward["client.1.property.Gold.notifies"] == 1);
    CHECK(gold_on(onward, 0) == 300);
}

TEST_CASE("a rule can answer the OnRep of a pawn's movement") {
    const Played run{scenario_of(R"(
        actor = [{ name = "Chest" }]
        property = [{ name = "Seen", actor = "Chest", replicated = false }]
        rule = [{ name = "watch", on = "notify.ReplicatedMovement", do = [{ add = "Seen", amount = 1 }] }])",
                                 {"players=3"})};
    CHECK(gold_on(run, 0) == run["client.1.property.ReplicatedMovement.notifies"]);
    CHECK(gold_on(run, 0) > 100);
}

TEST_CASE("after a loss a property goes again with its current value") {
    const Played run = with_gold(R"(
        rule = [{ at = "1s", do = [{ set = "Gold", to = 200 }] }, { at = "1.1s", do = [{ set = "Gold", to = 300 }] }]
        event = [{ at = "1s", client = 1, outage = "500ms" }])");
    CHECK(run["client.1.property.Gold.notifies"] == 1);
    CHECK(run["client.2.property.Gold.notifies"] == 2);
    CHECK(gold_on(run, 0) == 300);
}

TEST_CASE("OnRep compares with the client's own value, unless it is to run always") {
    const std::string predicted = R"(rule = [{ at = "0.5s", by = 1, do = [{ set = "Gold", to = 200 }] },
                                             { at = "1s", do = [{ set = "Gold", to = 200 }] }])";
    CHECK(with_gold(predicted)["client.1.property.Gold.notifies"] == 0);
    CHECK(with_gold(predicted)["client.2.property.Gold.notifies"] == 1);
    CHECK(with_gold(predicted, {"property.Gold.notify=always"})["client.1.property.Gold.notifies"] == 1);
    CHECK(with_gold(predicted, {"property.Gold.notify=none"})["property.Gold.notifies"] == 0);
}

TEST_CASE("a late joiner gets the current value and its OnRep, but nothing for a default") {
    CHECK(with_gold(one_change, {"client.2.join_at=3s"})["client.2.property.Gold.notifies"] == 1);
    CHECK(with_gold("", {"client.2.join_at=3s"})["client.2.property.Gold.received"] == 0);
}

TEST_CASE("a condition picks who is sent a change") {
    const auto values = [](const std::string& condition) {
        const Played run =
            with_gold(one_change, {"actor.Chest.owner=1", "property.Gold.condition=" + condition});
        return std::vector{gold_on(run, 0), gold_on(run, 1)};
    };
    CHECK(values("none") == std::vector{200.0, 200.0});
    CHECK(values("owner_only") == std::vector{200.0, 100.0});
    CHECK(values("skip_owner") == std::vector{100.0, 200.0});
    CHECK(values("initial_only") == std::vector{100.0, 100.0});
}

TEST_CASE("a dormant actor sends nothing until it is flushed") {
    const std::string script = R"(rule = [{ at = "1s", do = [{ set = "Gold", to = 200 }] },
                                          { name = "flush", at = "3s", do = [{ flush = "Chest" }] }])";
    CHECK(gold_on(with_gold(script, {"actor.Chest.dormancy=dormant", "rule.flush.enabled=false"}), 0) == 100);
    const Played flushed = with_gold(script, {"actor.Chest.dormancy=dormant"});
    CHECK(gold_on(flushed, 0) == 200);
    CHECK(flushed["property.Gold.stale_s.max"] == Approx(2).margin(0.04));
}

TEST_CASE("on an actor that updates once a second, a value is up to a second stale, plus the one-way delay") {
    const Played run = with_gold(R"(rule = [{ every = "frame", do = [{ add = "Gold", amount = 1 }] }])",
                                 {"actor.Chest.net_update_frequency=1", "net.latency=200ms"});
    CHECK(run["property.Gold.stale_s.max"] == Approx(1.1).margin(0.04));
}

TEST_CASE("a client loses an actor after five seconds of irrelevance") {
    World world{quiet_scenario_of(R"(
        actor = [{ name = "Chest" }]
        event = [{ at = "1s", set = { "actor.Chest.cull_distance" = "1cm" } }])")};
    const auto has_chest = [&] {
        return world.seats()[0].game().has(world.actors().first_of(builtin::class_count));
    };
    world.advance_to(5900ms);
    CHECK(has_chest());
    world.advance_to(6100ms);
    CHECK_FALSE(has_chest());
}

TEST_CASE("on a tight budget, actors share it by priority") {
    const Played run{quiet_scenario_of(R"(
        settings = { engine.net_speed = "1.6kB/s" }
        actor = [{ name = "Boss", net_priority = 4 }, { name = "Crate" }]
        property = [{ name = "BossAt", actor = "Boss", type = "FVector" }, { name = "CrateAt", actor = "Crate", type = "FVector" }]
        rule = [{ every = "frame", do = [{ add = "BossAt", amount = [1, 1] }, { add = "CrateAt", amount = [1, 1] }] }])",
                                       {"engine.client_fps=2", "players=1"})};
    CHECK(run["property.CrateAt.received"] > 0);
    CHECK(run["property.BossAt.received"] > 2 * run["property.CrateAt.received"]);
}

TEST_CASE("a client that comes later never learns state sent by multicast, and does learn a property") {
    const std::string lid = R"(
        duration = "8s"
        actor = [{ name = "Chest", position = [-1400, 300] }]
        rpc = [{ name = "Open", actor = "Chest", kind = "NetMulticast", reliable = true }]
        property = [{ name = "Gold", actor = "Chest" }]
        rule = [{ at = "1s", do = [{ call = "Open" }] }, { on = "rpc.Open", do = [{ set = "Gold", to = 1 }] }])";
    const bool walks_up = GENERATE(false, true);
    for (const bool replicated : {false, true}) {
        World world{quiet_scenario_of(
            lid, {walks_up ? "actor.Chest.cull_distance=20m" : "client.2.join_at=3s",
                  replicated ? "property.Gold.replicated=true" : "property.Gold.replicated=false"})};
        if (walks_up) world.apply(Steer{1, Controls{.move = {-1, 0}}});
        world.advance_to(8s);
        CAPTURE(walks_up, replicated);
        CHECK(metric_of(world, "client.1.rpc.Open.executed") == 1);
        CHECK(metric_of(world, "client.2.rpc.Open.executed") == 0);
        CHECK(metric_of(world, "client.2.property.Gold.notifies") == (replicated ? 1 : 0));
        CHECK(metric_of(world, "desyncs") == (replicated ? 0 : 1));
    }
}

TEST_CASE("a pitch of -10 degrees arrives as about 350, and the server keeps its own") {
    const Played run{quiet_scenario_of(R"(
        actor = [{ name = "Turret" }]
        property = [{ name = "Aim", actor = "Turret", type = "FRotator" }]
        rule = [{ at = "1s", do = [{ set = "Aim", to = [-10, 0, 0] }] }])")};
    const Frame frame = picture(run.world, {0, 1});
    CHECK(frame.machines[0].actors.at(0).properties.at(0).value.vector.x == -10);
    CHECK(frame.machines[1].actors.at(0).properties.at(0).value.vector.x == Approx(350).margin(0.003));
}

}  // namespace
}  // namespace replab
