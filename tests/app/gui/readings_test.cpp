#include "app/gui/stage/gauge_row.h"
#include "sim/run/run.h"
#include "tests/support/catch.h"
#include "tests/support/corners.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

GaugeRow gauge_after(Time time, const Settings& settings, int view, Gauge::Kind kind) {
    Run run{scenario_of("", settings)};
    run.advance_to(time);
    const Frame frame = picture(run.world(), {0, 1});
    return gauge_rows(frame, frame.machines.at(view), {{kind}}).front();
}

TEST_CASE("the gauge counts every flash, even of more than are drawn") {
    const Settings storm{"players=40", "weapon.fire_rate=120", "net.latency=0ms"};
    CHECK(gauge_after(1510ms, storm, 0, Gauge::Kind::flashes).reading.toStdString() == "4800 / s");
}

TEST_CASE("a client that is not in the match has no readings") {
    const GaugeRow health = gauge_after(1s, {"players=1"}, 2, Gauge::Kind::health);
    CHECK(health.reading.toStdString() == "–");
    CHECK_FALSE(health.wrong);
}

TEST_CASE("unequal loss shows the worse way, and its slider can still end both") {
    WindowDriver window;
    open_sandbox(window.session(), {"net.loss=0%", "net.down.loss=3%", "net.up.loss=1%"});
    REQUIRE(window.soon_shows("Loss: 3 % down, 1 % up"));
    CHECK(window.part_of_setting("net.loss", "QQuickSlider").property("value").toDouble() > 0);
    window.session().tuning()->slide("net.loss", 0);
    CHECK(window.soon_shows("80 ms · 0 % loss"));
}

}  // namespace
}  // namespace replab
