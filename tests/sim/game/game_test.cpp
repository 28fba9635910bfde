#include "sim/game/bot.h"
#include "sim/scenario/emulation.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

Played fight(const Settings& settings) {
    return Played{scenario_of(R"(duration = "20s")", settings)};
}

TEST_CASE("with default settings the game is written correctly") {
    const Played run =
        fight({GENERATE("weapon.kind=rifle", "weapon.kind=rocket"), "net.latency=100ms", "net.loss=2%"});
    CHECK(run["weapon.hits"] > 50);
    CHECK(run["rpc.Client_PlayHitConfirm.called"] == run["weapon.hits"]);
    CHECK(run["kicks"] == 0);
    CHECK(run["ui.desync_s"] == 0);
}

TEST_CASE("bots fire without pause, die, and are dead under a tenth of the time") {
    const int rate = GENERATE(2, 10, 40);
    const Played run{
        scenario_of(R"(duration = "60s")", {"players=16", "weapon.fire_rate=" + std::to_string(rate)})};
    CHECK(run["deaths"] >= 16);
    CHECK(run["weapon.shots"] > 0.9 * 16 * 60 * rate);
    CHECK(run["weapon.shots"] <= 16 * 60 * rate);
}

TEST_CASE("latency alone causes no correction") {
    CHECK(fight({"net.latency=1000ms", "weapon.fire_rate=0"})["movement.corrections"] == 0);
}

TEST_CASE(
    "a sprint outside the saved move is corrected by about the difference in speed times the round trip") {
    const int latency_ms = GENERATE(200, 400, 800);
    World world{quiet_scenario_of("", {"movement.sprint=separate_rpc", "arena.size=5km",
                                       "net.latency=" + std::to_string(latency_ms) + "ms"})};
    world.apply(Steer{0, Controls{.move = {1, 0}}});
    world.advance_to(2s);
    world.apply(Steer{0, Controls{.move = {1, 0}, .sprint = true}});
    world.advance_to(5s);
    CHECK(metric_of(world, "movement.error_cm.total") ==
          Approx((sprint_speed - walk_speed) * latency_ms / 1000).margin(20));
}

TEST_CASE("past 96 saved moves the client discards them, and says so") {
    CHECK_THAT(fight({"net.latency=2s", "players=1"}).log(), says("Hit limit of 96 saved moves"));
}

TEST_CASE("without its OnRep, a health bar falls behind the value") {
    CHECK(fight({"property.Health.notify=none"})["ui.desync_s"] > 100);
}

TEST_CASE("a send scope only defers cues; merging takes a flush of your own") {
    const auto casting = [](const char* scope, const char* flush) {
        return Played{quiet_scenario_of(
            "", {"players=4", "aoe.interval=2s", "aoe.targets=4", "aoe.effects=3", scope, flush})};
    };
    const Played stock = casting("cues.scope=ability", "cues.flush=stock");
    CHECK(stock["aoe.casts"] == 2);
    CHECK(stock["cues.rpcs"] == 2 * 4 * 3);
    CHECK(stock["cues.played"] == 2 * 4 * 2 * 4);  // the third on each target is capped

    const Played merged = casting("cues.scope=ability", "cues.flush=merge");
    CHECK(merged["cues.rpcs"] == 2 * 4);
    CHECK(merged["cues.played"] == 2 * 4 * 3 * 4);
    CHECK(casting("cues.scope=none", "cues.flush=merge")["cues.rpcs"] == 2 * 4 * 3);
    CHECK(casting("cues.scope=missing_end", "cues.flush=merge")["cues.rpcs"] == 0);
}

TEST_CASE("a steered client moves and fires as told, and the server follows") {
    World world{quiet_scenario_of("", {"weapon.fire_rate=10", "net.latency=100ms"})};
    const Vec2 start = world.server().pawns.movement_of(0).state().position;
    const Vec2 inward = unit(Vec2{} - start);
    world.apply(Steer{0, Controls{.move = inward}});
    world.advance_to(500ms);
    CHECK(dot(world.server().pawns.movement_of(0).state().position - start, inward) > 100);
    CHECK(metric_of(world, "client.1.weapon.shots") == 0);
    world.apply(Steer{0, Controls{.fire = true}});
    world.advance_to(1500ms);
    CHECK(metric_of(world, "client.1.weapon.shots") == Approx(10).margin(1));
}

TEST_CASE("a client knows only what it has received") {
    World world{scenario_of(R"(event = [{ at = "1s", client = 1, outage = "10s" }])")};
    const auto seen_by = [&](ClientId client) {
        return world.seats()[client].game().position_of(world.scenario(), 2, world.now());
    };
    world.advance_to(2s);
    const Vec2 frozen = seen_by(0);
    const Vec2 live = seen_by(1);
    world.advance_to(4s);
    CHECK(seen_by(0) == frozen);
    CHECK(distance(seen_by(1), live) > 50);
}

TEST_CASE("changing the network leaves what the bots intend unchanged") {
    const Scenario clean = scenario_of("");
    const Scenario rough =
        scenario_of("", {"net.latency=700ms", "net.loss=30%", "net.jitter=80ms", "engine.rules=textbook"});
    Scenario reseeded = clean;
    ++reseeded.seed;
    for (Time time = 0s; time < 30s; time += 700ms) {
        CHECK(intent_of(clean, 3, time) == intent_of(rough, 3, time));
        CHECK_FALSE(intent_of(clean, 3, time) == intent_of(reseeded, 3, time));
    }

    // So, where nobody is shot, they walk the same paths to the centimetre.
    const Played near = fight({"weapon.fire_rate=0"});
    const Played far = fight({"weapon.fire_rate=0", "net.latency=700ms", "net.jitter=80ms"});
    for (ClientId bot = 0; bot < 8; ++bot) {
        const auto own_place = [&](const Played& run) {
            return run.world.seats()[bot].game().position_of(clean, bot, 20s);
        };
        CHECK(own_place(near) == own_place(far));
    }
}

TEST_CASE("with sprint on its own RPC, the distance corrected grows from profile to profile") {
    double before = -1;
    for (const NetProfile& profile : net_profiles) {
        Scenario scenario = scenario_of("", {"movement.sprint=separate_rpc", "weapon.fire_rate=0"});
        assign(scenario, profile.assignments());
        const double corrected = Played{scenario}["movement.error_cm.total"];
        CHECK(corrected > before);
        before = corrected;
    }
}

}  // namespace
}  // namespace replab
