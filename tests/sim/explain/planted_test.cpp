#include <fmt/core.h>
#include <fmt/format.h>

#include <set>

#include "sim/explain/trial.h"
#include "tests/support/catch.h"
#include "tests/support/generated.h"
#include "tests/support/played.h"

namespace replab {
namespace {

// A door that opens, with a part for each cause that can be planted. As it stands, nothing goes wrong.
const char* const door = R"(
    duration = "9s"
    actor = [{ name = "Door" }, { name = "Crowd", count = 0, roams = true, net_priority = 1000 }]
    property = [{ name = "Open", actor = "Door" }, { name = "Lid", actor = "Door", replicated = false }]
    rpc = [{ name = "Swing", actor = "Door", kind = "NetMulticast", reliable = true }]
    rule = [{ name = "open", at = "2s", do = [{ set = "Open", to = 1 }] },
            { name = "flush", enabled = false, at = "2s", do = [{ flush = "Door" }] },
            { name = "meddle", enabled = false, at = "3s", by = 1, do = [{ set = "Open", to = 7 }] },
            { name = "swing", enabled = false, at = "2s", do = [{ call = "Swing" }] },
            { on = "rpc.Swing", do = [{ set = "Lid", to = 1 }] },
            { name = "count", enabled = false, on = "notify.Open", do = [{ add = "Lid", amount = 1 }] }]
    event = [{ name = "cut", enabled = false, at = "1.7s", client = 1, outage = "6s" },
             { name = "freeze", enabled = false, at = "1.7s", client = 1, hitch = "6s" },
             { name = "shrink", enabled = false, at = "1s", set = { actor.Door.cull_distance = "1cm" } },
             { name = "blip", enabled = false, at = "0.1s", client = 1, outage = "300ms" }])";

struct Plant {
    Settings settings;
    std::string property;
    std::vector<std::string> said;  // every one of these, and no other telltale
};

// Each is the mark of one cause.
const std::vector<std::string> telltales{"outage",
                                         "froze",
                                         "dormant",
                                         "out of client 1's range",
                                         "set its own copy",
                                         "first arrives",
                                         "only every",
                                         "paused",
                                         "loses 100 %",
                                         "at random",
                                         "budget of",
                                         "joined after",
                                         "waits to be sent again",
                                         "did not run on the server",
                                         "Those in between",
                                         "not known",
                                         "never repeated",
                                         "not relevant"};

const std::vector<Plant> plants{
    {{"event.cut.enabled=true"}, "Open", {"outage"}},
    {{"event.cut.enabled=true", "actor.Door.dormancy=dormant", "rule.flush.enabled=true"},
     "Open",
     {"outage"}},
    {{"event.freeze.enabled=true"}, "Open", {"froze"}},
    {{"actor.Door.dormancy=dormant"}, "Open", {"dormant"}},
    {{"actor.Door.dormancy=initial"}, "Open", {"dormant"}},
    {{"actor.Door.dormancy=dormant", "rule.flush.enabled=true", "rule.flush.at=1s"}, "Open", {"dormant"}},
    {{"actor.Door.dormancy=dormant", "rule.flush.enabled=true", "event.shrink.enabled=true"},
     "Open",
     {"out of client 1's range", "dormant"}},
    {{"actor.Door.placed=true", "actor.Door.cull_distance=1cm"},
     "Open",
     {"out of client 1's range", "dormant"}},
    {{"actor.Door.dormancy=initial", "rule.flush.enabled=true", "actor.Door.cull_distance=1cm",
      "client.1.join_at=3s"},
     "Open",
     {"out of client 1's range", "dormant"}},
    {{"actor.Door.dormancy=dormant", "property.Open.condition=initial_only"},
     "Open",
     {"dormant", "first arrives"}},
    {{"rule.meddle.enabled=true"}, "Open", {"set its own copy"}},
    {{"rule.meddle.enabled=true", "rule.open.enabled=false", "actor.Door.dormancy=dormant"},
     "Open",
     {"set its own copy"}},
    {{"property.Open.condition=initial_only"}, "Open", {"first arrives"}},
    {{"actor.Door.net_update_frequency=0.1"}, "Open", {"only every"}},
    {{"client.1.net.up.loss=100%"}, "Open", {"paused", "loses 100 %"}},
    {{"actor.Crowd.count=60", "engine.net_speed=5kB/s", "actor.Door.net_priority=0.01"},
     "Open",
     {"budget of"}},
    {{"rule.swing.enabled=true", "rule.open.enabled=false", "event.cut.enabled=true"},
     "Lid",
     {"outage", "waits to be sent again"}},
    {{"rule.swing.enabled=true", "client.1.join_at=3s"}, "Lid", {"joined after", "never repeated"}},
    {{"rule.swing.enabled=true", "event.shrink.enabled=true", "actor.Door.placed=true"},
     "Lid",
     {"not relevant"}},
    {{"rule.count.enabled=true"}, "Lid", {"did not run on the server"}},
    {{"rule.count.enabled=true", "property.Open.blueprint=true", "event.cut.enabled=true"},
     "Lid",
     {"outage"}},
};

bool has_words(const std::string& text, const std::string& words) {
    return text.find(words) != std::string::npos;
}

std::vector<Incident> desyncs_of(const Run& run, const std::string& property) {
    std::vector<Incident> found;
    for (const Incident& each : run.incidents()) {
        if (each.kind == Incident::Kind::desync && each.client == 0 &&
            run.start().properties[each.subject].name == property)
            found.push_back(each);
    }
    return found;
}

TEST_CASE(
    "over generated scenarios with one planted cause, Why names that cause and no other, and each Try cures "
    "it") {
    std::set<int> planted;
    for_generated(200, [&] {
        const int which = any_of(0, size_of(plants) - 1);
        const Plant& plant = plants[which];
        planted.insert(which);

        // None of this can keep a copy wrong for two seconds, so none of it may be blamed.
        Settings settings{fmt::format("players={}", any_of(1, 3)),
                          fmt::format("net.latency={}ms", any_of(0, 200)),
                          fmt::format("net.jitter={}ms", any_of(0, 30)),
                          fmt::format("net.duplication={}%", any_of(0, 10)),
                          fmt::format("weapon.fire_rate={}", any_of(0, 3)),
                          fmt::format("engine.tick_rate={}", any_of(20, 60)),
                          fmt::format("event.blip.enabled={}", any_of(0, 1)),
                          fmt::format("engine.rules=ue{}", any_of(4, 5))};
        settings.insert(settings.end(), plant.settings.begin(), plant.settings.end());
        Scenario scenario = quiet_scenario_of(door, settings);
        scenario.seed = any_of(1, 1'000'000);
        RC_LOG() << fmt::format("{}\n", fmt::join(settings, " "));

        Run run{scenario};
        run.advance_to(6s);
        const std::vector<Incident> desyncs = desyncs_of(run, plant.property);
        RC_ASSERT(!desyncs.empty());
        const Explanation told = explain(desyncs.front());
        RC_LOG() << told.text({});
        for (const std::string& words : telltales)
            RC_ASSERT(has_words(told.text({}), words) == (std::ranges::count(plant.said, words) > 0));
        RC_ASSERT(told.chain.back().time == desyncs.front().time);

        for (const Explanation::Remedy& cure :
             RemedyTrials::from_the_start(run).cures_for(desyncs.front(), told)) {
            Scenario changed = scenario;
            assign(changed, cure.changes);
            Run again{changed};
            again.advance_to(scenario.duration);
            RC_ASSERT(desyncs_of(again, plant.property).empty());
        }
    });
    CHECK(planted.size() == plants.size());
}

TEST_CASE("a Try that would cure nothing is not offered") {
    Run run{quiet_scenario_of(door, {"event.cut.enabled=true", "rule.swing.enabled=true"})};
    run.advance_to(6s);
    const Incident desync = desyncs_of(run, "Lid").at(0);
    const Explanation told = explain(desync);
    REQUIRE(told.candidates.front().label == "replicating it");

    for (RemedyTrials trials :
         {RemedyTrials::from_the_start(run), RemedyTrials::from_moment(run, told.rewind_to())}) {
        const std::vector<Explanation::Remedy> cures = trials.cures_for(desync, told);
        REQUIRE(cures.size() == 1);
        CHECK(cures.front().flag == "--set event.cut.enabled=false");
    }
}

TEST_CASE("making a call reliable is no cure on a link that loses everything") {
    Run run{quiet_scenario_of(door,
                              {"rule.swing.enabled=true", "rpc.Swing.reliable=false", "net.down.loss=100%"})};
    run.advance_to(3s);
    const Incident& miss = run.incidents().at(0);
    const std::vector<Explanation::Remedy> cures =
        RemedyTrials::from_the_start(run).cures_for(miss, explain(miss));
    REQUIRE(cures.size() == 1);
    CHECK(cures.front().label == "no packet loss");
}

TEST_CASE("Why says that it does not know, where nothing was recorded") {
    Run run{quiet_scenario_of(R"(
        actor = [{ name = "Die" }]
        property = [{ name = "Roll", actor = "Die", replicated = false }]
        rule = [{ at = "1s", do = [{ set = "Roll", to = 3 }] }, { at = "1.5s", by = 1, do = [{ set = "Roll", to = 5 }] }])")};
    run.advance_to(5s);
    CHECK_THAT(explain(desyncs_of(run, "Roll").at(0)).text({}), says("not known"));
}

TEST_CASE("a lost call is blamed on the link that it took, and a timeout on the one that was silent") {
    Run lossy{quiet_scenario_of(door, {"net.up.loss=40%", "net.down.loss=5%",
                                       "rpc.Multicast_Fire.reliable=false", "weapon.fire_rate=20"})};
    lossy.advance_to(4s);
    const auto miss = std::ranges::find(lossy.incidents(), builtin::multicast_fire, &Incident::subject);
    REQUIRE(miss != lossy.incidents().end());
    CHECK_THAT(explain(*miss).text({}), says("loses 5 % of its packets"));

    Run deaf{quiet_scenario_of(door, {"net.up.loss=5%", "net.down.loss=100%", "engine.timeout=2s"})};
    deaf.advance_to(3s);
    const Incident& kick = deaf.incidents().at(0);
    const Explanation told = explain(kick);
    CHECK_THAT(told.text(RemedyTrials::from_the_start(deaf).cures_for(kick, told)),
               says("to client 1 loses 100 %") && says("net.down.loss=0") && !says("engine.timeout"));
}

TEST_CASE("every snap has a recorded cause, which comes before it and is the true one") {
    const auto [sprint, loss, blamed] =
        GENERATE(table<std::string, std::string, Reason>({{"saved_move", "30%", Reason::moves_missed},
                                                          {"separate_rpc", "0%", Reason::speed_differed},
                                                          {"server_only", "0%", Reason::speed_differed}}));
    Run run{scenario_of("", {"players=4", "weapon.fire_rate=0", "net.latency=200ms", "net.loss_burst=300ms",
                             "movement.sprint=" + sprint, "net.loss=" + loss})};
    run.advance_to(40s);
    int snaps = 0;
    for (const Incident& snap : run.incidents()) {
        if (snap.kind != Incident::Kind::correction) continue;
        ++snaps;
        const Explanation told = explain(snap);
        INFO(told.text({}));
        CHECK(snap.cause(blamed) != nullptr);
        CHECK(snap.cause(blamed == Reason::moves_missed ? Reason::speed_differed : Reason::moves_missed) ==
              nullptr);
        CHECK_THAT(told.chain.back().sentence, says("The correction moved"));
    }
    CHECK(snaps > 10);
}

}  // namespace
}  // namespace replab
