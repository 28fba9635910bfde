#include "app/gui/instruments/instruments.h"
#include "sim/run/run.h"
#include "tests/support/catch.h"
#include "tests/support/corners.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

std::vector<GaugeRow> gauges_after(Time time, const Settings& settings, ClientId client) {
    Run run{scenario_of("", settings)};
    run.advance_to(time);
    const Frame frame = picture(run.world(), {client}, client);
    return gauges_of(*frame.scenario, frame.machine(client));
}

TEST_CASE("the gauge counts every flash, even of more than are drawn") {
    const Settings storm{"players=40", "weapon.fire_rate=120", "net.latency=0ms",
                         "engine.listen_server=true"};
    CHECK(gauges_after(1510ms, storm, 0).back().reading.toStdString() == "4800 / s");
}

TEST_CASE("a client that is not in the match has no readings") {
    for (const GaugeRow& gauge : gauges_after(1s, {"players=1"}, 1))
        CHECK(gauge.reading.toStdString() == "–");
}

TEST_CASE("unequal loss shows the worse way, and its slider can still end both") {
    WindowDriver window;
    open_sandbox(window.session(), {"net.loss=0%", "net.down.loss=3%", "net.up.loss=1%"});
    REQUIRE(window.soon_shows("Loss: 3 % down, 1 % up"));
    CHECK(window.part_of_setting("net.loss", "QQuickSlider").property("value").toDouble() > 0);
    window.session().tuning()->slide("net.loss", 0);
    CHECK(WindowDriver::eventually([&] { return window.frame().scenario->net.worse_loss() == 0; }));
}

}  // namespace
}  // namespace replab
