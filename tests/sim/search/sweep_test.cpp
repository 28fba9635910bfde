#include "sim/search/sweep_figure.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

Sweep sweep_of(const std::string& variation, const std::string& metric, int seeds) {
    const Scenario base;
    return {.base = base,
            .varied = {*parse_variation(base, variation)},
            .metrics = {*find_metric(base, metric)},
            .seeds = seeds};
}

TEST_CASE("values are a list or a range, in the setting's own units") {
    const auto values = [](const char* text) { return parse_variation(Scenario{}, text)->values; };
    CHECK(values("players = 2, 4..6") == std::vector<double>{2, 4, 5, 6});
    CHECK(values("net.loss=0..30%:10%") == std::vector<double>{0, 0.1, 0.2, 0.3});
    for (const auto& [text, complaint] : {std::pair{"net.loss=2,5%", "needs a unit"},
                                          {"net.latency=0..1s", "needs a step"},
                                          {"players=4,4", "twice"},
                                          {"net.latency=0..2s:1ms", "over 128 values"},
                                          {"players=2,", "missing"}})
        CHECK_THAT(parse_variation(Scenario{}, text).message(), says(complaint));
}

TEST_CASE("runs that never kick are counted, and not averaged in") {
    Sweep sweep = sweep_of("players=2,16", "first_kick_s", 3);
    const SweepResults results{{Reading{}}, {Reading{}}, {Reading{}}, {4.0}, {Reading{}}, {8.0}};
    const Figure figure = figure_of(sweep, results, sweep.base);
    CHECK(figure.lines[0].values == std::vector<Reading>{std::nullopt, 6.0});
    CHECK(figure.cells[0].note() == "never");
    CHECK(figure.cells[1].note() == "1 of 3 never");

    sweep.summary = Summary::chance;
    const Figure chance = figure_of(sweep, results, sweep.base);
    CHECK(chance.cells[0].label == "0 %");
    CHECK(chance.cells[1].label == "67 %");
    CHECK(sweep.scenario_of(chance.cells[1].run).seed == 3);
}

TEST_CASE("choices give bars, and two settings a heat map") {
    Sweep sweep = sweep_of("weapon.kind=rifle,rocket", "bytes.down", 1);
    CHECK(figure_of(sweep, SweepResults(2), sweep.base).kind() == Figure::Kind::bars);
    sweep.varied.push_back({"players", {1, 2, 3}});
    CHECK(figure_of(sweep, SweepResults(6), sweep.base).kind() == Figure::Kind::heat);
    CHECK(sweep.describe(4) == "Weapon rocket · Players 2 · seed 1");
}

TEST_CASE("a heat map's colours reach to its largest value, and those of a chance to certainty") {
    Sweep sweep = sweep_of("players=2,16", "kicks", 2);
    sweep.varied.push_back({"net.loss", {0, 0.1}});
    SweepResults results(8, {0.0});
    results.back() = {6.0};
    sweep.summary = Summary::mean;
    CHECK(figure_of(sweep, results, sweep.base).hottest == 3);
    sweep.summary = Summary::chance;
    CHECK(figure_of(sweep, results, sweep.base).hottest == 100);
}

}  // namespace
}  // namespace replab
