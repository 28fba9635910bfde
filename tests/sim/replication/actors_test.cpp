#include <fmt/core.h>

#include <set>

#include "sim/figures/profile.h"
#include "sim/lesson/write_lesson.h"
#include "sim/run/run.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

ActorId actor_named(const World& world, const std::string& name, int instance = 0) {
    const std::vector<ActorDecl>& actors = world.scenario().actors;
    return world.actors().ids_of(
        static_cast<ClassId>(std::ranges::find(actors, name, &ActorDecl::name) - actors.begin()))[instance];
}

// NaN where that client does not have the actor.
double copy_of(const World& world, const std::string& name, ClientId client = 0) {
    const std::vector<PropertyDecl>& properties = world.scenario().properties;
    const auto property = static_cast<PropertyId>(std::ranges::find(properties, name, &PropertyDecl::name) -
                                                  properties.begin());
    const ActorId actor = world.actors().first_of(properties.at(property).actor);
    const GameClient& game = world.seats()[client].game();
    return game.has(actor) ? game.value(actor, property).number : std::nan("");
}

int held_by_client(const World& world, const std::string& name) {
    const std::span<const ActorId> ids =
        world.actors().ids_of(world.actors().class_of(actor_named(world, name)));
    return static_cast<int>(
        std::ranges::count_if(ids, [&](ActorId id) { return world.seats()[0].game().has(id); }));
}

TEST_CASE("a population is scattered within its spread, and comes and goes with its count") {
    World world{quiet_scenario_of(
        R"(actor = [{ name = "Crate", count = 50, spread = "5m", position = [1000, 0] }])")};
    std::set<double> distances;
    for (int instance = 0; instance < 50; ++instance) {
        const ActorId crate = actor_named(world, "Crate", instance);
        distances.insert(distance(world.server().net.actors.position_of(crate), {1000, 0}));
        CHECK(world.seats()[0].game().position_of(world.scenario(), crate, 0s) ==
              world.server().net.actors.position_of(crate));
    }
    CHECK(distances.size() == 50);
    CHECK(*distances.rbegin() <= 500);

    for (const int count : {10, 80, 0, 3}) {
        world.apply(Assignment{"actor.Crate.count", to_setting(count)});
        world.advance_to(world.now() + 1s);
        CHECK(held_by_client(world, "Crate") == count);
    }
}

TEST_CASE(
    "an actor that roams is shown near where the server has it, and its population has one row in the "
    "profiler") {
    Run run{quiet_scenario_of(R"(
        actor = [{ name = "AI", count = 20, roams = true }]
        property = [{ name = "Mood", actor = "AI" }]
        rule = [{ every = "1s", pick = 3, do = [{ add = "Mood", amount = 1 }] }])")};
    const World& world = run.world();
    const ActorId ai = actor_named(world, "AI", 7);
    const Vec2 start = world.server().net.actors.position_of(ai);
    run.advance_to(4500ms);
    const Vec2 truth = world.server().net.actors.position_of(ai);
    CHECK(distance(start, truth) > 100);
    CHECK(distance(world.seats()[0].game().position_of(world.scenario(), ai, world.now()), truth) < 40);
    CHECK(metric_of(world, "property.Mood.changes") == 4 * 3);

    const Profile rows = profile_of(run);
    CHECK(rows.front().name == "AI × 20");
    CHECK(rows.front().bytes == metric_of(world, "actor.AI.bits") / 8);
    CHECK(std::ranges::count(rows, "Mood", &ProfileRow::name) == 0);
}

TEST_CASE("a rule that answers one actor of a population acts on that one, and tests that one") {
    const Played run{quiet_scenario_of(R"(
        actor = [{ name = "Lamp", count = 10 }]
        property = [{ name = "bLit", actor = "Lamp", type = "bool" }, { name = "Glow", actor = "Lamp", replicated = false }]
        rule = [{ at = "1s", pick = 4, do = [{ set = "bLit", to = true }] },
                { name = "rest", at = "2s", unless = { bLit = true }, do = [{ add = "Glow", amount = 1 }] },
                { name = "rep", on = "notify.bLit", do = [{ add = "Glow", amount = 1 }] }])")};
    CHECK(run["rule.rest.runs"] == 6);
    CHECK(run["client.1.rule.rep.runs"] == 4);
}

TEST_CASE("two actors can each have a property of one name") {
    const std::string doors = R"(
        actor = [{ name = "Door", shows = "Health" }, { name = "Gate" }]
        property = [{ name = "Health", actor = "Door" }, { name = "Health", actor = "Gate" }]
    )";
    const Scenario scenario = quiet_scenario_of(doors + R"(
        rule = [{ at = "1s", do = [{ set = "Door.Health", to = 3 }] },
                { at = "2s", if = { Door.Health = 3 }, do = [{ set = "Gate.Health", to = 4 }] }])",
                                                {"property.Gate.Health.notify=none"});
    const Result<Lesson> rewritten = read_lesson(lesson_text("Doors", scenario, {}), "");
    REQUIRE(rewritten);
    for (const Scenario& each : {scenario, rewritten->scenario}) {
        const Played run{each};
        CHECK(copy_of(run.world, "Door.Health") == 3);
        CHECK(copy_of(run.world, "Gate.Health") == 4);
        CHECK(run["property.Door.Health.notifies"] == 2);
        CHECK(run["property.Gate.Health.notifies"] == 0);
    }
    CHECK_THROWS_WITH(scenario_of(doors + R"(rule = [{ at = "1s", do = [{ set = "Health", to = 3 }] }])"),
                      says("Door.Health or Gate.Health"));
}

TEST_CASE("Location moves the actor itself, into range and out of it") {
    World world{quiet_scenario_of(R"(
        actor = [{ name = "Ship", position = [90000, 0] }]
        property = [{ name = "Location", actor = "Ship", type = "FVector" }]
        rule = [{ at = "1s", do = [{ add = "Location", amount = [-89000, 0] }] }, { at = "2s", do = [{ set = "Location", to = [0, 90000] }] }])")};
    const ActorId ship = actor_named(world, "Ship");
    const GameClient& client = world.seats()[0].game();
    CHECK_FALSE(client.has(ship));
    world.advance_to(1500ms);
    REQUIRE(client.has(ship));
    CHECK(client.position_of(world.scenario(), ship, world.now()) == Vec2{1000, 0});
    world.advance_to(7500ms);
    CHECK_FALSE(client.has(ship));
}

TEST_CASE(
    "256 properties on one actor all arrive under loss, for a late joiner too, in packets of a legal size") {
    std::string text = "actor = [{ name = 'Big' }]\n";
    std::string actions;
    for (int slot = 0; slot < 256; ++slot)
        add_to_list(actions, fmt::format("{{ set = 'P{}', to = [{}, 1] }}", slot, slot + 1));
    text += "rule = [{ at = '1s', do = [" + actions + "] }]\n";
    for (int slot = 0; slot < 256; ++slot)
        text += fmt::format("[[property]]\nname = 'P{}'\nactor = 'Big'\ntype = 'FVector'\n", slot);

    World world{quiet_scenario_of(text, {"net.loss=20%", "client.2.join_at=1.5s"})};
    world.advance_to(2900ms);
    for (const ClientId client : {0, 1}) {
        for (int slot = 0; slot < 256; ++slot)
            CHECK(world.seats()[client]
                      .game()
                      .value(actor_named(world, "Big"), builtin::property_count + slot)
                      .vector.x == slot + 1);
        for (const PacketRecord& packet : world.trace().recent(client).toward(Direction::to_client))
            CHECK(packet.bytes <= 1024 + udp_overhead_bytes);
    }
}

TEST_CASE("5,000 placed actors cost a joiner nothing until one is flushed") {
    const Played run{quiet_scenario_of(R"(
        actor = [{ name = "Coin", count = 5000, dormancy = "initial" }]
        property = [{ name = "bTaken", actor = "Coin", type = "bool" }]
        rule = [{ at = "1s", pick = 2, do = [{ set = "bTaken", to = true }, { flush = "Coin" }] }])",
                                       {"client.1.join_at=2s"})};
    CHECK(held_by_client(run.world, "Coin") == 5000);
    CHECK(run["client.1.property.bTaken.received"] == 2);
    CHECK(run["client.1.actor.Coin.bits"] < 250);
}

TEST_CASE("a count that is raised past the limit stops the run, and says so") {
    World world{
        quiet_scenario_of(R"(actor = [{ name = "A", count = 6000 }, { name = "B" }])", {"players=1"})};
    world.apply(Assignment{"actor.B.count", 6000});
    CHECK_THAT(world.stopped().value().message, says("12,000 actors in all"));
}

// Problems reported from real projects.

TEST_CASE(
    "out of range, a placed actor stays with its last value and catches up, and a spawned one is gone after "
    "5 s") {
    World world{quiet_scenario_of(R"(
        settings = { arena.size = "100m", arena.cover = false, players = 1 }
        actor = [{ name = "Placed", placed = true, position = [-3500, 0], cull_distance = "10m" },
                 { name = "Spawned", position = [-3500, 0], cull_distance = "10m" }]
        property = [{ name = "Level", actor = "Placed" }, { name = "Level", actor = "Spawned" }]
        rule = [{ at = "0.5s", do = [{ set = "Placed.Level", to = 1 }, { set = "Spawned.Level", to = 1 }] },
                { at = "10s", do = [{ set = "Placed.Level", to = 0 }, { set = "Spawned.Level", to = 2 }] }]
        event = [{ at = "1s", walk_to = [-1500, 0] }, { at = "11s", walk_to = [-3500, 0] }])",
                                  {"players=1"})};
    world.advance_to(7500ms);  // 10 m away at about 3.2 s
    CHECK(copy_of(world, "Spawned.Level") == 1);
    world.advance_to(11s);
    CHECK(copy_of(world, "Placed.Level") == 1);
    CHECK(held_by_client(world, "Spawned") == 0);
    world.advance_to(15s);
    CHECK(copy_of(world, "Placed.Level") == 0);
    CHECK(copy_of(world, "Spawned.Level") == 2);
}

TEST_CASE("a dormant actor's Blueprint sets a variable and it arrives; from C++ or a component it does not") {
    const auto open_on_client = [](const Settings& settings) {
        const Played run{quiet_scenario_of(R"(
            actor = [{ name = "Door", dormancy = "dormant" }]
            property = [{ name = "Open", actor = "Door" }]
            rule = [{ at = "1s", do = [{ set = "Open", to = 1 }] }])",
                                           settings)};
        return copy_of(run.world, "Open");
    };
    CHECK(open_on_client({"property.Open.blueprint=true"}) == 1);
    CHECK(open_on_client({"property.Open.blueprint=true", "actor.Door.dormancy=initial"}) == 1);
    CHECK(open_on_client({}) == 0);
    CHECK(open_on_client({"property.Open.blueprint=true", "property.Open.component=true"}) == 0);
}

TEST_CASE("roaming AI go stale on 10 kB/s, more so with more of them, and stay fresh on 100 kB/s") {
    const auto stalest = [](int count, const std::string& budget) {
        return Played{
            quiet_scenario_of(R"(actor = [{ name = "AI", roams = true }])",
                              {fmt::format("actor.AI.count={}", count),
                               "engine.net_speed=" + budget})}["property.AI.ReplicatedMovement.stale_s.max"];
    };
    CHECK(stalest(25, "100kB/s") < 0.04);
    CHECK(stalest(20, "10kB/s") > 2 * stalest(20, "100kB/s"));
    CHECK(stalest(25, "10kB/s") > stalest(20, "10kB/s"));
}

}  // namespace
}  // namespace replab
