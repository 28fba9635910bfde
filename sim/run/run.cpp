#include "sim/run/run.h"

#include <algorithm>

namespace replab {

Run Run::replay(const Scenario& scenario, std::span<const Input> inputs, Time until) {
    Run run{scenario};
    for (const Input& input : inputs) {
        if (input.time > until) break;
        run.advance_to(input.time);
        run.apply(input.change);
    }
    run.advance_to(until);
    return run;
}

void Run::advance_to(Time time) {
    while (world_.now() < time && !world_.stopped()) {
        const Time frame_before = world_.last_server_frame();
        world_.advance_to(std::min(time, world_.next_server_frame() + 1us));
        if (world_.last_server_frame() != frame_before) history_.record(world_);
    }
}

void Run::apply(const Change& change) {
    inputs_.push_back({world_.now(), change});
    world_.apply(change);
}

Result<World> simulate(const Scenario& scenario, const std::function<bool()>& cancelled) {
    constexpr Time between_checks = 100ms;
    World world{scenario};
    while (world.now() < scenario.duration) {
        if (cancelled && cancelled()) return Diagnostic{"the run was cancelled"};
        world.advance_to(std::min(scenario.duration, world.now() + between_checks));
        if (const std::optional<Diagnostic>& limit = world.stopped()) return *limit;
    }
    return world;
}

}  // namespace replab
