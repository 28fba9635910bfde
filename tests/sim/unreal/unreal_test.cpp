#include <fmt/format.h>

#include "sim/figures/caption.h"
#include "sim/scenario/catalog.h"
#include "sim/unreal/unreal_export.h"
#include "sim/unreal/unreal_import.h"
#include "tests/support/generated.h"
#include "tests/support/played.h"

namespace replab {
namespace {

Scenario imported(std::string_view text, std::string_view profile = {}, Scenario scenario = {}) {
    const Result<Import> read = import_unreal(text, profile);
    if (!read) FAIL(text_of(read.errors()));
    assign(scenario, read->changes_to(scenario));
    return scenario;
}

TEST_CASE("every spelling of the same lag gives the same link, one way") {
    const char* const text =
        GENERATE("[PacketSimulationSettings]\nPktLag = 200 ; note\n+pktlagvariance=\"50\"",
                 "Net PktLag=200 PktLagVariance=50", "net pktlag = 200 PktLagVariance 50",
                 "NetEmulation.PktLag 200\nNetEmulation.PktLagVariance=50",
                 "Game.exe Map -log -PktLag=200 -PktLagVariance=50", "-PktLag=200\n-PktLagVariance=50",
                 "PktLagMin=150 // least\n# PktLoss=5\nPktLagMax=250",
                 "[PacketSimulationSettings]\nPktLag=9\n-PktLag=9\nPktLagMax=250\nPktLagMin=150");
    CAPTURE(text);
    const NetSettings net = imported(text).net;
    CHECK(net.down.delay == 200ms);
    CHECK(net.down.jitter == 50ms);
    CHECK(net.down.loss == 0);
    CHECK(net.up.delay == 0s);
}

TEST_CASE("a real ini file gives its driver's settings, and a profile only when asked") {
    const std::string ini = project_file("tests/data/fuzz/ini/DefaultEngine.ini");
    const Scenario plain = imported(ini);
    CHECK(plain.engine.tick_rate == 20);
    CHECK(plain.engine.net_speed == 48'000);
    CHECK(plain.engine.max_rpc_per_net_update == 4);
    CHECK(plain.net.latency() == 145ms);
    CHECK(imported(ini, "train").net.latency() == 300ms);
    CHECK(imported(ini, "train").net.down.loss == 0.1);
    CHECK(imported(ini, "Average").net.latency() == 90ms);
}

TEST_CASE("every mistake in an ini file is named, with its line") {
    const Diagnostics errors =
        import_unreal("[PacketSimulationSettings]\nPktLagg=1\nPktLoss=150\n[IpNetDriver]\nMaxClientRat=5")
            .errors();
    REQUIRE(errors.size() == 3);
    CHECK_THAT(errors[0].message, says("did you mean 'PktLag'?"));
    CHECK_THAT(errors[1].message, says("out of range"));
    CHECK(errors[2].line == 5);
}

TEST_CASE("importing the copied lines gives the same network back") {
    const Scenario elsewhere =
        scenario_of("", {"net.latency=1s", "net.loss_burst=1s", "net.up.loss=9%", "engine.tick_rate=5"});
    for_generated(200, [&] {
        const Scenario scenario =
            scenario_of("", {fmt::format("net.latency={}ms", any_of(0, 2000)),
                             fmt::format("net.jitter={}ms", any_of(0, 1) * any_of(0, 1000)),
                             fmt::format("net.loss={}%", any_of(0, 40) / 2.0),
                             fmt::format("net.up.delay={}ms", any_of(0, 2000)),
                             fmt::format("net.duplication={}%", any_of(0, 2)),
                             fmt::format("net.down.reordering={}%", 5 * any_of(0, 2)),
                             fmt::format("net.bandwidth={}kB/s", any_of(0, 2)),
                             fmt::format("client.2.net.loss={}%", any_of(0, 9)),
                             fmt::format("engine.max_rpc_per_net_update={}", any_of(0, 3)),
                             fmt::format("engine.net_speed={}kbit/s", any_of(8, 999))});
        const Scenario again = imported(unreal_settings_of(scenario), "", elsewhere);
        for (const Assignment& change : differences(again, scenario)) RC_ASSERT(change.path == "");
    });
}

TEST_CASE("a driver's own section wins over its base's, and a debugging timeout is set aside") {
    const Result<Import> read = import_unreal(
        "[/Script/OnlineSubsystemUtils.IpNetDriver]\nNetServerMaxTickRate=60\nConnectionTimeout=3600\n[/"
        "Script/Engine.NetDriver]\nNetServerMaxTickRate=20\n");
    REQUIRE(read);
    CHECK(read->settings == std::vector<Assignment>{{"engine.tick_rate", 60}});
    CHECK_THAT(read->ignored.at(0).text, says("beyond the model's range"));
}

TEST_CASE("an imported network holds for a client that had its own, and captions give each way's loss") {
    Scenario scenario = scenario_of("", {"client.2.net.latency=301ms"});
    assign(scenario, import_unreal("Net PktLag=200 PktLoss=5")->changes_to(scenario));
    CHECK(scenario.clients[1].net.down.delay == 200ms);
    CHECK(scenario.clients[1].net.up.delay == 0s);
    CHECK_THAT(headline_of(scenario), says("5 % loss down, 0 % up"));
}

std::string remarks_in(const std::vector<Import::Remark>& remarks) {
    std::string text;
    for (const Import::Remark& remark : remarks) add_to_list(text, remark.text, "\n");
    return text;
}

TEST_CASE("the budget is the lowest of what a client asks for and what the server allows, set or not") {
    const std::string player = "[/Script/Engine.Player]\n";
    const std::string driver = "[/Script/OnlineSubsystemUtils.IpNetDriver]\n";
    const auto budget = [](const std::string& text) {
        return imported(text, "", scenario_of("", {"engine.net_speed=5kB/s"})).engine.net_speed;
    };
    const std::string generous = driver + "MaxClientRate=120000\nMaxInternetClientRate=2000000000\n";
    CHECK(budget(player + "ConfiguredInternetSpeed=50000\nConfiguredLanSpeed=9000\n" + generous) == 50'000);
    CHECK(budget(player + "ConfiguredInternetSpeed=300000\n" + generous) == 120'000);
    CHECK(budget(generous) == 100'000);
    CHECK(budget(player + "ConfiguredInternetSpeed=300000\n") == 100'000);
    CHECK(budget(player + "ConfiguredLanSpeed=20000\n") == 20'000);
    CHECK(budget(driver + "MaxClientRate=500000") == 100'000);
    CHECK_THAT(remarks_in(import_unreal(driver + "MaxClientRate=500000")->understood),
               says("leaves the budget at 100 kB/s") && says("ConfiguredInternetSpeed (not set)"));
    CHECK_THAT(unreal_settings_of(scenario_of("", {"engine.net_speed=300kB/s"})),
               says("ConfiguredInternetSpeed=300000") && says("ConfiguredLanSpeed=300000") &&
                   says("MaxClientRate=300000") && says("MaxInternetClientRate=300000") && !says("RepLab:"));
}

TEST_CASE("the movement tolerance is the root of the engine's key, both ways") {
    CHECK(imported("[/Script/Engine.GameNetworkManager]\nMAXPOSITIONERRORSQUARED=25.f").game.move_tolerance ==
          5);
    CHECK(imported(unreal_settings_of(scenario_of("", {"movement.tolerance=2.5cm"}))).game.move_tolerance ==
          2.5);
}

TEST_CASE("a network setting that is not modelled is named, however many there are") {
    const std::string remarks = remarks_in(
        import_unreal(
            "[/Script/Engine.GameNetworkManager]\nTotalNetBandwidth=4000000\nMAXCLIENTUPDATEINTERVAL=1\n"
            "[SystemSettings]\nnet.Iris.UseIrisReplication=1\np.NetEnableMoveCombining=0\nr.Planet=1\n"
            "[/Script/Engine.Engine]\nNetClientTicksPerSecond=60\n"
            "[IpNetDriver]\nReplicationDriverClassName=Mine\n")
            ->ignored);
    for (const char* key : {"TotalNetBandwidth=4000000", "MAXCLIENTUPDATEINTERVAL=1",
                            "p.NetEnableMoveCombining=0", "NetClientTicksPerSecond=60"})
        CHECK_THAT(remarks, says(fmt::format("'{}' is a network setting that is not modelled", key)));
    CHECK_THAT(remarks, says("Iris, which is not modelled") &&
                            says("Replication Graph, which is not modelled") &&
                            says("'[SystemSettings]': 1 line with no bearing"));

    std::string many = "[SystemSettings]\n";
    for (int key = 0; key < 250; ++key) many += fmt::format("net.Key{}=1\n", key);
    CHECK_THAT(remarks_in(import_unreal(many)->ignored), says("50 more lines") && !says("no bearing"));
}

TEST_CASE("an unknown emulation key or profile is a warning, and the rest is read") {
    const Result<Import> read = import_unreal(
        "NetEmulation.DropAnyUnreliable 20\n[PacketSimulationSettings]\nPktLag=100\nGameNetDriverPktLoss=5\n"
        "PktEmulationProfile=BufferBloat\n");
    REQUIRE(read);
    CHECK(read->settings == std::vector<Assignment>{{"net.down.delay", 0.1}});
    CHECK_THAT(remarks_in(read->warnings),
               says("DropAnyUnreliable") && says("GameNetDriverPktLoss") && says("BufferBloat"));
}

TEST_CASE("PktOrder with PktLag is warned of, and never written") {
    CHECK_THAT(remarks_in(import_unreal("Net PktLag=50 PktOrder=1")->warnings),
               says("cannot be used with PktLag"));
    CHECK_THAT(unreal_settings_of(scenario_of("", {"net.latency=100ms", "net.down.reordering=10%"})),
               says("PktOrder=0") && says("RepLab: net.down.reordering"));
}

TEST_CASE("a no-break space is a space") {
    CHECK(import_unreal("Net\u00A0PktLag=60\u00A0")->settings ==
          std::vector<Assignment>{{"net.down.delay", 0.06}});
}

}  // namespace
}  // namespace replab
