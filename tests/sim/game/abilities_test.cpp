#include "sim/explain/validation.h"
#include "sim/run/frame.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

const char* const predicting = R"(settings = { stamina.interval = "1s", net.latency = "200ms" })";

TEST_CASE("a predicted cost shows at once, and stays once the server agrees") {
    World world{quiet_scenario_of(predicting)};
    for (Time time = 1020ms; time < 2s; time += 20ms) {
        world.advance_to(time);
        REQUIRE(world.seats()[0].game().attributes.widgets().stamina_bar == 80);
    }
    CHECK(metric_of(world, "client.1.property.Stamina.notifies") == 1);
}

TEST_CASE("without REPNOTIFY_Always a correct prediction runs no OnRep, and springs back") {
    World world{quiet_scenario_of(predicting, {"property.Stamina.notify=on_change"})};
    world.advance_to(1500ms);
    CHECK(metric_of(world, "property.Stamina.notifies") == 0);
    CHECK(metric_of(world, "client.1.prediction.rollbacks") == 1);
    CHECK(world.seats()[0].game().attributes.widgets().stamina_bar == 100);
    CHECK(world.server().value(0, builtin::stamina).number == 80);
}

TEST_CASE("a refused key takes its modifier away") {
    World world{quiet_scenario_of(std::string{predicting} + R"(
        rule = [{ at = "1.05s", do = [{ set = "Stamina", to = 5 }] }])")};
    world.advance_to(1500ms);
    CHECK(metric_of(world, "client.1.rpc.ClientActivateAbilityFailed.executed") == 1);
    CHECK(world.seats()[0].game().attributes.widgets().stamina_bar == 5);
}

TEST_CASE("validation fails exactly those wirings that leave the bar stale, and names the rule") {
    for (const auto& [on_rep_setup, rule] :
         std::vector<std::pair<std::string, int>>{{"ok", -1},
                                                  {"replicated_only", 0},
                                                  {"no_function", 1},
                                                  {"no_handler", 2},
                                                  {"unwired", 2},
                                                  {"wrong_handler", 2},
                                                  {"wrong_attribute", 3}}) {
        CAPTURE(on_rep_setup);
        const Played run{quiet_scenario_of(R"(rule = [{ at = "1s", do = [{ set = "Health", to = 10 }] }])",
                                           {"attribute.Health.rep_notify=" + on_rep_setup})};
        const MachineView client = picture(run.world, {0, 1}).machines[1];
        CHECK(validate_attribute(run.world.scenario().properties[builtin::health])
                  .value_or(Breach{-1, "", ""})
                  .rule == rule);
        CHECK(client.health == 10);
        CHECK(client.widgets.health_bar == (rule < 0 ? 10 : 100));
        CHECK(client.widgets.low_health_fired == (rule < 0));
    }
}

TEST_CASE("nested scopes flush once, at zero") {
    const Played run{quiet_scenario_of(
        "", {"engine.rules=textbook", "cues.scope=ability", "aoe.interval=1s", "aoe.effects=2"})};
    std::string story;
    for (const CueStep& step : run.world.trace().cue_steps().steps)
        story += "{}*x>!"[static_cast<int>(step.kind)];
    CHECK(story == "{{**}{**}}>>");
}

TEST_CASE("an extra end leaves the count negative, so later scopes stop deferring") {
    const Played run{
        quiet_scenario_of("", {"engine.rules=textbook", "cues.scope=extra_end", "aoe.interval=1s"})};
    CHECK(run["cues.rpcs"] == 2 + 2 + 6 + 6);  // the scope for each target works for one more cast
    CHECK_THAT(run.log(), says("Negative context count"));
}

TEST_CASE("a late joiner gets a duration cue's state, but not its burst") {
    const Played run{quiet_scenario_of(R"(
        cue = [{ name = "Shield", actor = "Character", duration = "3s" }]
        rule = [{ at = "1s", do = [{ cue = "Shield" }] }])",
                                       {"client.2.join_at=2s"})};
    CHECK(run["client.1.cue.Shield.played"] == 1);
    CHECK(run["client.2.cue.Shield.played"] == 0);
    CHECK(run["client.2.property.Shield.notifies"] == 2);  // WhileActive, then OnRemove
}

TEST_CASE("a reconciled rocket is one rocket that never jumps or turns back") {
    World world{quiet_scenario_of("", {"weapon.kind=rocket", "weapon.prediction=reconciled",
                                       "weapon.fire_rate=0.2", "net.latency=300ms"})};
    world.apply(Steer{1, Controls{}});
    std::vector<ProjectileView> flight;
    for (Time time = 0s; time < 7s && flight.size() < 120; time += 10ms) {
        world.advance_to(time);
        const std::vector<ProjectileView> shown = picture(world, {0, 1}).machines[1].projectiles;
        REQUIRE(shown.size() <= 1);
        flight.insert(flight.end(), shown.begin(), shown.end());
    }
    CHECK(flight.front().kind == ProjectileView::Kind::predicted);
    CHECK(flight.back().kind == ProjectileView::Kind::replicated);
    for (std::size_t at = 1; at < flight.size(); ++at) {
        const double ahead = dot(flight[at].position - flight[at - 1].position, flight[at].heading);
        REQUIRE(ahead > 0);
        REQUIRE(ahead < 2 * rocket_speed / 100);
    }
}

TEST_CASE("a respawned player never fires from where it died") {
    const Played run{scenario_of("", {"rpc.Server_Fire.validate=true", "weapon.muzzle_tolerance=1m",
                                      "weapon.fire_rate=30", "net.latency=150ms"})};
    CHECK(run["deaths"] >= 4);
    CHECK(run["kicks"] == 0);
}

}  // namespace

}  // namespace replab
