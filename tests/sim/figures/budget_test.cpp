#include "sim/figures/budget_verdict.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

const char* const crowd = R"(
    duration = "10s"
    settings = { players = 6, net.latency = "80ms" }
    actor = [{ name = "AI", count = 60, roams = true }, { name = "Boss", roams = true, net_priority = 20 }]
    rpc = [{ name = "Report", actor = "Character", kind = "Server", bytes = 500 }]
    rule = [{ name = "report", enabled = false, every = "frame", by = 2, do = [{ call = "Report", times = 4 }] }])";

TEST_CASE("what a connection needs is what it sends when there is no limit") {
    for (const Settings& load : {Settings{},
                                 {"actor.AI.net_update_frequency=10"},
                                 {"weapon.fire_rate=40"},
                                 {"rule.report.enabled=true"}}) {
        CAPTURE(load);
        Scenario scenario = scenario_of(crowd, load);
        scenario.engine.net_speed = 1e8;
        const Played unlimited{scenario};
        double most_sent = 0;
        for (ClientId client = 0; client < 6; ++client) {
            const Counters& sent = unlimited.world.trace().counters(client);
            most_sent = std::max({most_sent, to_setting(sent.bytes_down), to_setting(sent.bytes_up)});
        }
        CHECK(unlimited["budget.needed"] == Approx(most_sent / 10).epsilon(0.005));
        CHECK(unlimited["budget.saturated_s"] == 0);

        scenario.engine.net_speed = unlimited["budget.needed"] / 2;
        const Played limited{scenario};
        CHECK(limited["budget.needed"] == Approx(unlimited["budget.needed"]).epsilon(0.05));
        CHECK(limited["budget.used"] == Approx(1).epsilon(0.03));
        CHECK(limited["budget.saturated_s"] > 8);
    }
}

TEST_CASE("the verdict says whether it fits, what uses the budget, and what goes stale first") {
    const BudgetVerdict tight =
        budget_verdict_of(Played{scenario_of(crowd, {"engine.net_speed=15kB/s"})}.world);
    CHECK(tight.fit == BudgetVerdict::Fit::does_not_fit);
    CHECK(tight.uses.front().name == "AI × 60");
    CHECK_THAT(tight.text(), says("budget of 15 kB/s") && says("AI goes stale first"));
    double sum = 0;
    for (const BudgetVerdict::Use& use : tight.uses) sum += use.bytes_per_second;
    CHECK(sum == Approx(tight.needed));

    CHECK(budget_verdict_of(Played{scenario_of(crowd)}.world).fit == BudgetVerdict::Fit::fits);
    CHECK(
        budget_verdict_of(
            Played{scenario_of(crowd, {"actor.AI.net_update_frequency=1", "engine.net_speed=12kB/s"})}.world)
            .fit == BudgetVerdict::Fit::only_on_average);

    const BudgetVerdict slow_link =
        budget_verdict_of(Played{scenario_of(crowd, {"net.bandwidth=15kB/s"})}.world);
    CHECK(slow_link.fit == BudgetVerdict::Fit::does_not_fit);
    CHECK_THAT(slow_link.text(), says("its link's rate of 15 kB/s") && says("of all packets were lost"));

    const BudgetVerdict upstream =
        budget_verdict_of(Played{scenario_of(crowd, {"rule.report.enabled=true"})}.world);
    CHECK(upstream.uses.front().name == "Report");
    CHECK_THAT(upstream.text(), says("from client 2") && says("dropped, Report most of all"));
}

TEST_CASE("the verdict says what share of a call the budget drops") {
    const Played run{scenario_of(crowd, {"rule.report.enabled=true"})};
    const double percent = 100 * run["rpc.Report.saturated"] / run["rpc.Report.called"];
    REQUIRE(percent > 1);
    const std::string stale = budget_verdict_of(run.world).stale;
    CHECK(std::stod(stale.substr(stale.rfind("loses ") + 5)) == Approx(percent).margin(1));
}

}  // namespace
}  // namespace replab
