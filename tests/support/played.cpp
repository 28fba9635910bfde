#include "tests/support/played.h"

#include <fstream>
#include <limits>
#include <sstream>
#include <stdexcept>

#include "sim/trace/metrics.h"

namespace replab {
namespace {

template <class T>
T or_throw(Result<T> result) {
    if (!result) throw std::invalid_argument{text_of(result.errors())};
    return std::move(*result);
}

}  // namespace

Scenario scenario_of(std::string_view lesson, const Settings& settings) {
    Scenario scenario =
        or_throw(read_lesson("format = 1\ntitle = 'Test'\n" + std::string{lesson}, "test")).scenario;
    for (const std::string& setting : settings) assign(scenario, assignment_of(scenario, setting));
    return scenario;
}

Scenario quiet_scenario_of(std::string_view lesson, Settings settings) {
    settings.insert(settings.begin(), {"players=2", "bots.move=false", "weapon.fire_rate=0"});
    Scenario scenario = scenario_of(lesson, settings);
    if (scenario.duration == Scenario{}.duration) scenario.duration = 5s;
    return scenario;
}

Assignment assignment_of(const Scenario& scenario, std::string_view setting) {
    const std::size_t equals = setting.find('=');
    return or_throw(parse_assignment(scenario, setting.substr(0, equals), setting.substr(equals + 1)));
}

double metric_of(const World& world, std::string_view name) {
    return or_throw(find_metric(world.scenario(), name))
        .in(world.trace())
        .value_or(std::numeric_limits<double>::quiet_NaN());
}

Played::Played(const Scenario& scenario) : world(scenario) {
    world.advance_to(scenario.duration);
}

std::string Played::log() const {
    std::string text;
    for (const LogLine& line : world.trace().log.lines()) text += line.text() + "\n";
    return text;
}

std::string project_file(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream{REPLAB_SOURCE_DIR "/" + path}.rdbuf();
    return text.str();
}

Scenario busy_fight() {
    return scenario_of(R"(event = [{ at = "2s", client = 2, outage = "3s" }])",
                       {"engine.rules=textbook", "rpc.Multicast_Fire.reliable=true", "weapon.fire_rate=20",
                        "aoe.interval=1s", "net.latency=100ms", "net.loss=3%", "net.jitter=20ms"});
}

}  // namespace replab
