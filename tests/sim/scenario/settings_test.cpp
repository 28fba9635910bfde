#include <set>

#include "sim/base/text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

double value_of(const Scenario& scenario, const std::string& path) {
    return find_setting(scenario, path)->get(scenario);
}

TEST_CASE("quantities read as people type them") {
    for (const auto& [setting, value] : std::vector<std::pair<std::string, double>>{
             {"net.latency=100ms", 0.1},
             {"net.latency=0.1 s", 0.1},
             {"net.latency= 100\u00A0MS ", 0.1},
             {"net.latency=0", 0},
             {"net.loss=2,5 %", 0.025},
             {"engine.net_speed=100kB/s", 100'000},
             {"engine.net_speed=800kbit/s", 100'000},
             {"net.bandwidth=2 Mbps", 250'000},
             {"property.Health.condition=COND_SkipOwner", 3},
             {"property.Health.notify=repnotify_onchanged", 1},
             {"arena.size=50m", 5000},
             {"aoe.interval=off", 0},
             {"bots.move=False", 0},
             {"engine.rules=UE4", 1},
         }) {
        CAPTURE(setting);
        CHECK(assignment_of({}, setting).value == value);
    }
}

TEST_CASE("a bad value is refused with its cause, and never clamped") {
    for (const auto& [path, text, cause] : std::vector<std::array<std::string, 3>>{
             {"players", "129", "out of range; write 1 to 128"},
             {"players", "2.5", "not a whole number"},
             {"net.latency", "100", "needs a unit"},
             {"net.latency", "-5ms", "out of range"},
             {"net.latency", "5%", "unit that does not fit"},
             {"net.latency", "1,000ms", "decimal comma or a thousands separator"},
             {"net.loss", "nan%", "not a number"},
             {"engine.net_speed", "100kb/s", "bits or bytes"},
             {"engine.net_speed", "100 KBps", "bits or bytes"},
             {"engine.rules", "ue6", "textbook, ue4 or ue5"},
             {"net.latancy", "1ms", "did you mean 'net.latency'?"},
             {"client.0.net.loss", "1%", "from 1 to 128"},
         }) {
        const Result<Assignment> result = parse_assignment({}, path, text);
        REQUIRE_FALSE(result);
        CHECK_THAT(result.message(), says(cause));
    }
}

TEST_CASE("every setting has its own path and help, and reads back what it prints") {
    const Scenario scenario;
    std::set<std::string> paths;
    for (const Setting& setting : settings_of(scenario)) {
        CAPTURE(setting.path);
        CHECK(paths.insert(setting.path).second);
        CHECK_FALSE(setting.field->help.empty());
        for (const double value : {setting.get(scenario), setting.field->min, setting.field->max}) {
            Scenario changed = scenario;
            assign(changed,
                   assignment_of(scenario, setting.path + "=" + quantity_text(*setting.field, value)));
            CHECK(setting.get(changed) == Approx(value));
        }
    }
}

TEST_CASE("a row set by name wins over the rule set, in either order") {
    for (const Settings& settings : {Settings{"engine.reliable_buffer=64", "engine.rules=textbook"},
                                     Settings{"engine.rules=textbook", "engine.reliable_buffer=64"}}) {
        const Scenario scenario = scenario_of("", settings);
        CHECK(scenario.engine.reliable_buffer == 64);
        CHECK(scenario.engine.reliable_scope == ReliableScope::connection);
    }
}

TEST_CASE("latency is a round trip, and one client's network outlasts everyone's") {
    const Scenario scenario =
        scenario_of("", {"client.2.net.latency=300ms", "net.latency=100ms", "net.up.loss=5%"});
    CHECK(value_of(scenario, "client.1.net.down.delay") == 0.05);
    CHECK(value_of(scenario, "client.2.net.down.delay") == 0.15);
    CHECK(value_of(scenario, "client.2.net.up.loss") == 0.05);
    CHECK(value_of(scenario, "client.2.net.down.loss") == 0);
}

}  // namespace
}  // namespace replab
