#include "sim/unreal/console.h"

#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

struct Typist {
    std::string type(const std::string& line) {
        const Result<ConsoleReply> reply = run_console_line(line, {scenario, profile, overlays});
        if (!reply) return reply.message();
        assign(scenario, reply->changes);
        return reply->text;
    }

    Scenario scenario;
    Profile profile;
    Overlays overlays;
};

TEST_CASE_METHOD(Typist, "network emulation is one way, as set on the server") {
    type("NetEmulation.PktLag 100");
    type("netemulation.pktincomingloss=5");
    CHECK(scenario.net.down.delay == 100ms);
    CHECK(scenario.net.up.delay == 0ms);
    CHECK(scenario.net.up.loss == 0.05);

    type("NetEmulation.PktIncomingLagMin 30");
    type("NetEmulation.PktIncomingLagMax 60");
    CHECK(scenario.net.up.delay == 45ms);
    CHECK(scenario.net.up.jitter == 15ms);
    type("NetEmulation.Off");
    CHECK(scenario.net.latency() == 0ms);
    CHECK(scenario.net.up.loss == 0);
}

TEST_CASE_METHOD(Typist, "commands change settings and overlays, and a bad one changes nothing") {
    CHECK(type("set net.latency 250 ms") == "net.latency = 250 ms");
    CHECK(type("net.MaxRPCPerNetUpdate 10") == "engine.max_rpc_per_net_update = 10");
    CHECK_THAT(type("set players 999"), says("out of range"));
    CHECK(type("set players") == "players = 8");
    type("Stat Net");
    type("p.NetShowCorrections 0");
    type("AbilitySystem.DebugAttribute Health Stamina");
    type("AbilitySystem.DebugAttribute health");
    CHECK(overlays.stat_net);
    CHECK_FALSE(overlays.corrections);
    CHECK(overlays.attributes == std::vector<PropertyId>{builtin::stamina});
}

TEST_CASE_METHOD(Typist, "an unknown command gets the nearest, and help says which are the engine's") {
    CHECK_THAT(type("net.ListRPCs"), says("the nearest is 'net.ListNetRPCs'"));
    CHECK_THAT(type("stat unit"), says("the nearest is 'stat net'"));
    const std::string help = type("help");
    CHECK(help.find("p.NetShowCorrections") < help.find("only RepLab's"));
    CHECK(help.find("net.ListNetRPCs") > help.find("only RepLab's"));
    CHECK(completions_of("set net.lat", scenario) == std::vector<std::string>{"set net.latency"});
}

TEST_CASE("the profile ranks what is sent now, and accounts for every byte") {
    Run run{quiet_scenario_of(R"(
        rpc = [{ name = "Hog", actor = "Character", kind = "NetMulticast", reliable = true, bytes = 500 }]
        rule = [{ name = "hog", every = "frame", do = [{ call = "Hog" }] }])")};
    run.advance_to(4s);
    const Profile profile = profile_of(run);
    double bytes = 0;
    for (const ProfileRow& row : profile) bytes += row.bytes;
    CHECK(bytes == metric_of(run.world(), "bytes.down") + metric_of(run.world(), "bytes.up"));
    CHECK(profile.front().name == "Hog");
    CHECK(profile.front().count_per_second == 2 * 30);
    CHECK(profile.front().bytes_per_second == 2 * 2 * 30 * (500 + (46 + 24) / 8.0));

    run.apply(assignment_of(run.start(), "rule.hog.enabled=false"));
    run.advance_to(7s);
    CHECK(profile_of(run).back().name == "Hog");
}

}  // namespace

}  // namespace replab
