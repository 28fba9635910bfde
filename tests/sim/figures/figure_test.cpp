#include "sim/figures/figure.h"

#include "sim/figures/caption.h"
#include "sim/figures/charts.h"
#include "sim/figures/compare.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

TEST_CASE("a spike survives however few pixels a line gets, and a gap stays a gap") {
    Figure figure{.x = {.max = 1000}, .y = {.max = 100}};
    Figure::Line line{"Slots"};
    for (int time = 0; time < 1000; ++time) {
        figure.times.push_back(time);
        line.values.emplace_back(time == 333 ? 99 : 1);
    }
    line.values[700].reset();
    const std::vector<std::vector<Vec2>> strokes = strokes_of(figure, line, 10);
    REQUIRE(strokes.size() == 2);
    CHECK(strokes[0].size() <= 14);
    CHECK(std::ranges::max(strokes[0], {}, &Vec2::y) == Vec2{333, 99});
}

TEST_CASE("text in a CSV stays text") {
    const Figure figure{.categories = {"=SUM(A1)", "a,\"b\""}, .stacks = {{"Ran", Ink::first, {1, 2}}}};
    CHECK(csv_of(figure) == "rpc,Ran\n'=SUM(A1),1\n\"a,\"\"b\"\"\",2\n");
}

TEST_CASE("a kick shows on the chart, at the limit, with the settings that made it") {
    const Scenario lesson = scenario_of(R"(event = [{ at = "1s", client = 2, outage = "9s" }])",
                                        {"engine.rules=textbook", "weapon.fire_rate=20"});
    Scenario changed = lesson;
    assign(changed, assignment_of(lesson, "rpc.Multicast_Fire.reliable=true"));
    Run run{changed};
    run.advance_to(4s);
    run.apply(assignment_of(lesson, "players=4"));

    const Figure figure =
        figure_of(**find_chart("reliable_buffer"), run, {telling_clients(run.world()), 0s, 5s});
    CHECK(figure.lines.back().name == "Client 2");
    CHECK(std::ranges::max(figure.lines.back().values) == figure.limit.value().value);
    REQUIRE(figure.markers.size() == 3);
    CHECK(figure.markers[0].label == "Client 2 is cut off for 9 s");
    CHECK(figure.markers[1].time == Approx(1 + 256.0 / (7 * 20)).margin(0.1));
    CHECK(figure.markers[2].label == "Players 4");
    CHECK_THAT(footer_of(run, lesson), says("Simulated") && says("Textbook rules") &&
                                           says("Multicast_Fire reliable") && says("seed 1"));

    const Kick& kick = run.world().trace().kicks().front();
    CHECK(kick.overflow.value().contents.front().name == "Multicast_Fire");
}

TEST_CASE("a comparison draws each run's own limit, and counts each run's own kicks") {
    Scenario larger = busy_fight();
    assign(larger, std::vector{assignment_of(larger, "engine.reliable_buffer=300"),
                               assignment_of(larger, "engine.net_speed=200kB/s")});
    Run a{busy_fight()};
    Run b{larger};
    a.advance_to(6s);
    b.advance_to(6s);
    const auto compared = [&](const char* chart) {
        return figure_of(**find_chart(chart), a, b, {{0, 1}, 0s, 6s});
    };
    for (const auto& [chart, limit] : {std::pair{"reliable_buffer", 256.0}, {"bandwidth", 100.0}}) {
        const Figure figure = compared(chart);
        CHECK(figure.lines.back().values == std::vector<std::optional<double>>(figure.times.size(), limit));
    }
    CHECK(compared("reliable_buffer").kicks_text() ==
          "Before: Client 2 disconnected · After: Client 2 disconnected");
}

TEST_CASE("a comparison's runs are named for what differs, and its CSV keeps A and B") {
    const auto changed = [](const Settings& changes) {
        Scenario scenario = busy_fight();
        for (const std::string& change : changes) assign(scenario, assignment_of(scenario, change));
        return Run{scenario};
    };
    Run a = changed({});
    Run b = changed({"rpc.Multicast_Fire.reliable=false"});
    CHECK(names_of(a, changed({"players=4"})) == RunNames{"Players 8", "Players 4"});
    CHECK(names_of(a, changed({"rpc.Multicast_Fire.vector=FVector_NetQuantize10"}))[1] ==
          "FVector_NetQuantize10");
    CHECK(names_of(a, a) == RunNames{"A", "B"});
    a.advance_to(1s);
    b.advance_to(1s);
    const Figure figure = figure_of(**find_chart("reliable_buffer"), a, b, {{0, 1}, 0s, 1s});
    CHECK((figure.lines[0].name == "Reliable" && figure.lines[1].name == "Unreliable" &&
           figure.subtitle == "Fullest of all"));
    CHECK_THAT(csv_of(figure), says("time_s,A: Fullest of all [") && says(",B: Fullest of all ["));
}

TEST_CASE("a rule set with a row changed does not pass for the engine's") {
    CHECK(rules_label(scenario_of("").engine) == "UE5 rules");
    CHECK(rules_label(scenario_of("", {"engine.reliable_scope=connection"}).engine) == "UE5 rules, modified");
}

}  // namespace
}  // namespace replab
