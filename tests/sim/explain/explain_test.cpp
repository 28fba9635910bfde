#include "sim/explain/explain.h"

#include "sim/explain/trial.h"
#include "sim/run/run.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

struct Planted {
    std::string lesson;
    Settings settings;
    Incident::Kind kind;
    std::vector<std::string> words;
};

const char* const chest = R"(
    actor = [{ name = "Chest" }]
    property = [{ name = "Gold", actor = "Chest", replicated = false }]
    rpc = [{ name = "Ping", actor = "Chest", kind = "NetMulticast" }]
    rule = [{ name = "ping", at = "1s", do = [{ call = "Ping" }] }, { on = "rpc.Ping", do = [{ set = "Gold", to = 1 }] },
            { name = "ask", enabled = false, at = "1s", by = 1, do = [{ call = "Ping" }] },
            { name = "flood", enabled = false, every = "frame", do = [{ call = "Ping" }] }]
    event = [{ name = "cut", enabled = false, at = "0.9s", client = 1, outage = "4s" },
             { name = "freeze", enabled = false, at = "0.9s", client = 1, hitch = "4s" }]
)";

std::vector<Planted> planted_kicks() {
    using enum Incident::Kind;
    const auto flood = [](Settings more) {
        more.insert(more.end(),
                    {"engine.rules=textbook", "rpc.Ping.reliable=true", "rule.flood.enabled=true"});
        return more;
    };
    return {
        {chest,
         flood({"rule.flood.times=4", "event.cut.enabled=true"}),
         kick,
         {"An outage cut client 1 off", "was lost. It holds the oldest slot", "every one with Ping"}},
        {chest, flood({"rule.flood.times=4", "event.freeze.enabled=true"}), kick, {"Client 1 froze for 4 s"}},
        {chest,
         flood({"rule.flood.times=12", "net.latency=1s"}),
         kick,
         {"Packet 1 was not lost", "700 ms, at 366 a second", "before the oldest is acked"}},
        {chest,
         flood({"rule.flood.times=20", "net.latency=100ms", "net.loss=20%"}),
         kick,
         {"was lost. It holds the oldest slot", "had already been acked"}},
        {chest,
         {"engine.rules=ue4", "rpc.Ping.reliable=true", "rpc.Ping.bytes=32000", "rule.ping.times=10"},
         kick,
         {"split into 34 pieces", "in one frame", "Chest's"}},
        {chest,
         {"engine.timeout=2s", "event.cut.enabled=true"},
         kick,
         {"An outage", "Nothing had reached client 1 for 2 s"}},
        {chest,
         {"engine.timeout=2s", "client.1.net.loss=100%"},
         kick,
         {"loses 100 % of its packets", "Nothing had reached the server for 2 s"}},
        {"",
         {"weapon.fire_rate=120", "engine.reliable_buffer=100", "net.loss=100%"},
         kick,
         {"All 100 were full", "They held 198 calls", "Unreliable Server_Fire"}},
        {"",
         {"weapon.fire_rate=5", "rpc.Server_Fire.validate=true", "client.1.cheat=weapon"},
         kick,
         {"a weapon that it does not own"}},
        {"",
         {"weapon.fire_rate=5", "bots.move=true", "rpc.Server_Fire.validate=true",
          "weapon.muzzle_tolerance=1m", "net.latency=400ms", "net.loss=20%"},
         kick,
         {"honestly", "lost and had to be resent", "over 1 m"}},
    };
}

std::vector<Planted> other_planted_causes() {
    using enum Incident::Kind;
    return {
        {"",
         {"bots.move=true", "movement.sprint=separate_rpc", "net.latency=300ms"},
         correction,
         {"at sprinting speed, which the server would run at walking speed", "when bIsSprinting comes back"}},
        {chest,
         {"bots.move=true", "event.cut.enabled=true", "event.cut.outage=1s"},
         correction,
         {"An outage", "missed 1016 ms of moves"}},
        {"",
         {"weapon.fire_rate=5", "bots.aim_error=0", "attribute.Health.rep_notify=unwired"},
         stale_widget,
         {"execution pin is not connected"}},
        {"",
         {"stamina.interval=1s", "property.Stamina.notify=on_change"},
         rollback,
         {"equalled the predicted one", "REPNOTIFY_Always"}},
        {"",
         {"weapon.fire_rate=1", "weapon.kind=rocket", "weapon.prediction=duplicate"},
         duplicate_rocket,
         {"Client_ConfirmFire spawned a stray"}},
        {chest,
         {"bots.move=true", "rpc.Ping.reliable=true", "rpc.Ping.bytes=4000", "rule.flood.enabled=true"},
         starved_actor,
         {"over its budget", "Ping has been 100 %"}},
        {chest, {"rule.ping.times=4"}, missing_effect, {"2 more like it were already waiting"}},
        {chest, {"event.cut.enabled=true"}, missing_effect, {"An outage", "sent once"}},
        {chest, {"actor.Chest.cull_distance=1m"}, missing_effect, {"Chest was not relevant"}},
        {chest,
         {"rpc.Ping.kind=Server", "rule.ask.enabled=true"},
         missing_effect,
         {"Client 1 does not own Chest"}},
        {chest, {"client.2.join_at=2s"}, desync, {"It is not replicated", "Client 2 joined after"}},
        {chest,
         {"property.Gold.replicated=true", "actor.Chest.dormancy=dormant", "rpc.Ping.kind=Server"},
         desync,
         {"dormant"}},
        {R"(actor = [{ name = "Chest", dormancy = "dormant" }]
            property = [{ name = "Gold", actor = "Chest" }]
            rule = [{ name = "flush", enabled = false, at = "1s", do = [{ flush = "Chest" }] },
                    { at = "1s", do = [{ set = "Gold", to = 1 }] }])",
         {},
         desync,
         {"was not flushed", "flushing it"}},
    };
}

std::optional<Incident> first_of(Incident::Kind kind, Run& run) {
    run.advance_to(5s);
    const auto found = std::ranges::find(run.incidents(), kind, &Incident::kind);
    return found == run.incidents().end() ? std::nullopt : std::optional{*found};
}

TEST_CASE("an explanation with no cure names each change that was tried, once") {
    const Explanation told{.candidates = {{"no jitter", {}, "--set net.up.jitter=0"},
                                          {"no jitter", {}, "--set net.jitter=0"},
                                          {"a faster link", {}, "--set net.bandwidth=0"}}};
    CHECK(told.text({}).ends_with("No single change cured it. Tried: no jitter; a faster link.\n"));
}

TEST_CASE("an explanation names the planted cause, and its first remedy cures it") {
    const std::vector<Planted> cases = GENERATE(planted_kicks(), other_planted_causes());
    for (const Planted& planted : cases) {
        CAPTURE(planted.settings);
        Scenario scenario = quiet_scenario_of(planted.lesson, planted.settings);
        Run run{scenario};
        const std::optional<Incident> incident = first_of(planted.kind, run);
        REQUIRE(incident);

        const Explanation told = explain(incident.value());
        const auto cures = RemedyTrials::from_the_start(run).cures_for(incident.value(), told);
        for (const std::string& words : planted.words) CHECK_THAT(told.text(cures), says(words));
        CHECK(told.chain.back().time <= incident.value().time);

        REQUIRE_FALSE(cures.empty());
        assign(scenario, cures.front().changes);
        Run cured{scenario};
        CHECK_FALSE(first_of(planted.kind, cured));
    }
}

}  // namespace
}  // namespace replab
