#include "sim/run/frame.h"
#include "sim/run/run.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

TEST_CASE("any split of advance_to, with or without recording, gives the same run") {
    World straight{busy_fight()};
    straight.advance_to(6s);
    REQUIRE(metric_of(straight, "kicks") == 1);

    const Time stride = GENERATE(Time{997}, Time{33'333}, Time{1'234'567});
    World split{busy_fight()};
    split.keep_every_call();
    Run charted{busy_fight()};
    while (split.now() < 6s) {
        split.advance_to(std::min<Time>(split.now() + stride, 6s));
        charted.advance_to(split.now());
    }
    CHECK(split.digest() == straight.digest());
    CHECK(charted.world().digest() == straight.digest());
}

TEST_CASE("a copy of a world is a snapshot") {
    World world{busy_fight()};
    world.advance_to(1s);
    World copy = world;
    World fork = world;
    fork.apply(assignment_of(world.scenario(), "net.loss=4%"));
    for (World* each : {&fork, &world, &copy}) each->advance_to(4s);
    CHECK(copy.digest() == world.digest());
    CHECK(fork.digest() != world.digest());
}

TEST_CASE("a run is a pure function of its scenario and its input log") {
    Run live{busy_fight()};
    live.advance_to(1234ms);
    live.apply(assignment_of(live.start(), "players=12"));
    live.apply(Steer{0, Controls{.move = {1, 0}, .fire = true}});
    live.advance_to(5500ms);
    live.apply(Reconnect{1});
    live.advance_to(7s);
    Run replayed{live.start(), live.inputs()};
    Run untouched{live.start()};
    replayed.advance_to(7s);
    untouched.advance_to(7s);
    CHECK(replayed.world().digest() == live.world().digest());
    CHECK(untouched.world().digest() != live.world().digest());
}

TEST_CASE("a kicked client's pawn leaves the other views, and comes back when it reconnects") {
    World world{busy_fight()};
    const auto pawns_on_client_1 = [&] { return picture(world, {0, 1}).machines[1].pawns.size(); };
    world.advance_to(5500ms);
    CHECK(picture(world, {0, 1}).machines[2].kick.value().reason == CloseReason::overflow);
    CHECK(pawns_on_client_1() == 7);
    world.apply(Reconnect{1});
    world.advance_to(6500ms);
    CHECK(pawns_on_client_1() == 8);
    CHECK(picture(world, {0, 1}).machines[2].pawns.size() == 8);
}

TEST_CASE("players join and leave as the setting changes, and leaving is no kick") {
    World world{scenario_of("", {"players=1", "net.latency=100ms"})};
    for (const int players : {128, 3, 20}) {
        world.apply(assignment_of(world.scenario(), "players=" + std::to_string(players)));
        world.advance_to(world.now() + 1s);
        CHECK(size_of(picture(world, {0, players - 1}).machines[2].pawns) == players);
    }
    CHECK(metric_of(world, "kicks") == 0);
}

TEST_CASE("a rule that sets itself off stops the run, and names its line") {
    const Result<World> world = simulate(quiet_scenario_of(R"(
        rpc = [{ name = "Echo", actor = "Character", kind = "NetMulticast" }]
        rule = [{ at = "1s", do = [{ call = "Echo" }] },
                { name = "echo", on = "rpc.Echo", do = [{ call = "Echo" }] }])"));
    REQUIRE_FALSE(world);
    CHECK_THAT(world.message(), says("'echo' sets itself off over 32 deep"));
    CHECK(world.errors().front().line == 6);
}

TEST_CASE("the history keeps its size and its peaks, however long the run") {
    World world{busy_fight()};
    History history{64};
    while (world.now() < 10s) {
        world.advance_to(world.next_server_frame() + 1us);
        history.record(world);
    }
    float peak = 0;
    for (const Sample& sample : history.samples()) peak = std::max(peak, sample.clients[1].reliable_slots);
    CHECK(history.samples().size() <= 64);
    CHECK(peak == 256);
}

}  // namespace
}  // namespace replab
