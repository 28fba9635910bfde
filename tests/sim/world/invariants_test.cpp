// What must hold of every run, checked from outside the protocol over generated scenarios.

#include "tests/support/invariants.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "sim/scenario/catalog.h"
#include "tests/support/generated.h"
#include "tests/support/played.h"
#include "tests/support/storm.h"

namespace replab {
namespace {

constexpr Time stormy_for = 3s;
constexpr Time settled_by = 9s;

std::string any_word(const std::vector<std::string>& words) {
    return words.at(any_of(0, size_of(words) - 1));
}

Settings any_settings() {
    Settings settings{
        "engine.rules=" + any_word({"textbook", "ue4", "ue5"}),
        "engine.reliable_buffer=" + any_word({"12", "64", "512"}),
        "engine.net_speed=" + any_word({"20kB/s", "100kB/s"}),
        "weapon.kind=" + any_word({"rifle", "rocket"}),
        "aoe.interval=" + any_word({"off", "700ms"}),
        "net.loss_burst=" + any_word({"off", "150ms"}),
        "net.bandwidth=" + any_word({"unlimited", "30kB/s"}),
        fmt::format("players={}", any_of(1, 5)),
        fmt::format("net.latency={}ms", any_of(0, 500)),
        fmt::format("net.jitter={}ms", any_of(0, 60)),
        fmt::format("net.loss={}%", any_of(0, 30)),
        fmt::format("net.duplication={}%", any_of(0, 20)),
        fmt::format("net.reordering={}%", any_of(0, 20)),
        fmt::format("client.3.join_at={}ms", any_of(0, 2500)),
        fmt::format("event.outage.outage={}ms", any_of(0, 2000)),
        fmt::format("event.hitch.hitch={}ms", any_of(0, 1000)),
        fmt::format("rule.server.times={}", any_of(1, 4)),
    };
    for (const char* rpc : {"Everyone", "Down", "Up", "Multicast_Fire"}) {
        settings.push_back(fmt::format("rpc.{}.reliable={}", rpc, any_of(0, 1)));
    }
    for (const char* rpc : {"Everyone", "Down", "Up"}) {
        settings.push_back(fmt::format("rpc.{}.bytes={}", rpc, any_word({"0", "40", "40", "1200"})));
    }
    return settings;
}

// Three seconds of trouble, and then a clean network with nothing more to say.
World any_settled_world() {
    const Settings settings = any_settings();
    RC_LOG() << fmt::format("{}\n", fmt::join(settings, " "));
    Scenario scenario = scenario_of(storm_stage, settings);
    scenario.seed = any_of(1, 1'000'000);

    World world{scenario};
    world.keep_every_call();
    world.advance_to(stormy_for);
    for (const char* calm : {"net.loss=0", "net.reordering=0", "net.bandwidth=0", "engine.net_speed=10MB/s",
                             "weapon.fire_rate=0", "aoe.interval=0", "rule.server.enabled=false",
                             "rule.clients.enabled=false", "rule.graze.enabled=false"}) {
        world.apply(assignment_of(scenario, calm));
    }
    for (ClientId client = 0; client < scenario.game.players; ++client)
        world.apply(Steer{client, Controls{}});
    world.advance_to(settled_by);
    return world;
}

}  // namespace

TEST_CASE("every call has one final fate, reliable ones run once and in order, and properties converge") {
    std::set<Fate> fates_seen;
    for_generated(300, [&] {
        const World world = any_settled_world();
        for (const CallEvent& event : world.trace().calls()) fates_seen.insert(event.fate);
        const Circumstances run{settled_by - 2s, [&](Time) -> const Scenario& { return world.scenario(); }};
        RC_ASSERT(!world.trace().calls().empty());
        check_each_call_has_one_fate(world, run);
        check_reliable_calls_run_in_order(world, run);
        check_properties_have_converged(world);
    });
    for (const Fate fate :
         {Fate::lost, Fate::capped, Fate::saturated, Fate::closed, Fate::resent, Fate::waited}) {
        CHECK(fates_seen.contains(fate));
    }
}

TEST_CASE("the same holds over the whole range of every setting, changed as it plays") {
    for (Seed seed = 1; seed <= 150; ++seed) {
        const Storm storm{seed};
        INFO(storm.text());
        CHECK_NOTHROW(storm.check());
    }
}

}  // namespace replab
