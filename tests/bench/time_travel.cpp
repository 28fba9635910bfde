#include <fmt/core.h>
#include <sys/resource.h>
#include <algorithm>
#include <chrono>
#include "sim/base/random.h"
#include "sim/run/experiment.h"
#include "sim/run/frame.h"
#include "sim/scenario/catalog.h"

namespace replab {
namespace {

using Clock = std::chrono::steady_clock;

Scenario firefight() {
    Scenario scenario;
    assign(scenario, std::vector<Assignment>{
                         {"players", 32}, {"net.latency", 0.1}, {"net.loss", 0.05}, {"aoe.interval", 2}});
    return scenario;
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1000;
}

// In milliseconds, with the picture that the window would draw.
double time_to_seek(Experiment& experiment, Time time) {
    const Clock::time_point start = Clock::now();
    experiment.seek(time);
    experiment.finish_seeking();
    picture(experiment.run().world(), {0, 1});
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void measure_seeks(Experiment& experiment, Time length, int seeks) {
    time_to_seek(experiment, length);
    std::vector<double> times(seeks);
    for (int seek = 0; seek < seeks; ++seek)
        times[seek] = time_to_seek(experiment, from_seconds(seconds(length) * draw(1, Purpose::aim, seek)));
    std::ranges::sort(times);
    fmt::print(
        "{:>4} min{}: seek median {:.0f} ms, slowest {:.0f} ms; keyframes {} MB by estimate; process peak "
        "{:.0f} MB\n",
        length / 1min, experiment.pinned() != nullptr ? ", A and B" : "", times[seeks / 2], times.back(),
        experiment.run().keyframes().bytes() / 1'000'000, peak_megabytes());
    std::fflush(stdout);
}

}  // namespace

}  // namespace replab

int main() {
    using namespace replab;
    Experiment experiment;
    experiment.start(firefight());
    experiment.keep_packets_of(ClientSet{}.set(0).set(1));
    measure_seeks(experiment, 5min, 100);

    experiment.pin();
    experiment.apply(Assignment{"rpc.Multicast_Fire.reliable", 1});
    measure_seeks(experiment, 2h, 10);
}
