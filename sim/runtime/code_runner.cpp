#include "sim/runtime/code_runner.h"

#include <fmt/format.h>

#include "sim/runtime/engine.h"
#include "sim/scenario/quantity.h"

namespace replab {

using code::Engine;

namespace {

// Where no statement is running, the one that ran last.
int blamed_site(const code::CodeState& state, int site) {
    if (site >= 0 || state.last_ran.empty()) return site;
    return static_cast<int>(std::ranges::max_element(state.last_ran) - state.last_ran.begin());
}

}  // namespace

// Code can set off a rule that runs more code. Only the outermost entry publishes, collects and catches.
template <class Work>
void CodeRunner::enter(const Tick& tick, MachineAccess& machine, const Work& work) {
    if (!tick.scenario.program || state_.crash || state_.runaway) return;
    Engine engine{tick.scenario, state_, &tick, &machine};
    if (state_.entries > 0) return work(engine);
    ++state_.entries;
    try {
        work(engine);
        engine.publish_all();
        if (state_.heap.wants_collecting()) state_.heap.collect(engine.program, state_.globals);
    } catch (code::Crash& crash) {
        note_crash(tick, machine, std::move(crash.fault));
    } catch (const code::Runaway& runaway) {
        const int site = blamed_site(state_, engine.run.writer.site);
        const std::string who =
            state_.client == nobody ? "the server" : fmt::format("client {}", client_number(state_.client));
        const std::string message = fmt::format("the run stopped at {}: on {}, the code {}",
                                                moment_text(tick.now), who, runaway.text);
        state_.runaway = site >= 0 ? engine.program.sources.locate(engine.program.sites[site].span, message)
                                   : Diagnostic{message};
    }
    --state_.entries;
}

void CodeRunner::note_crash(const Tick& tick, MachineAccess& machine, Fault fault) {
    std::erase(fault.sites, -1);
    ++Engine{tick.scenario, state_, &tick, &machine}.counters().crashes;
    const std::string line =
        fault.sites.empty() ? "" : tick.scenario.program->line_text(fault.sites.front()) + ": ";
    tick.trace.log.write(tick.now, Topic::crash, state_.client,
                         fmt::format("{}Crashed, because {}.", line, fault.text));
    state_.crash = std::make_shared<const Fault>(std::move(fault));
    tick.note({.kind = Incident::Kind::crash,
               .time = tick.now,
               .client = state_.client,
               .began = tick.now,
               .fault = state_.crash});
}

void CodeRunner::begin_frame(const Tick& tick, MachineAccess& machine) {
    if (!tick.scenario.program) return;
    const bool is_first = state_.globals.empty();
    state_.steps_left =
        std::min(code::max_steps_at_once,
                 is_first ? code::max_steps_at_once
                          : state_.steps_left + code::max_steps_per_second * seconds(tick.elapsed()));
    if (is_first) state_.began = tick.now;
    if (!std::exchange(has_new_settings_, false)) return;
    enter(tick, machine, [&](Engine& engine) {
        if (is_first) engine.start();
        engine.apply_settings();
    });
}

void CodeRunner::play_frame(const Tick& tick, MachineAccess& machine) {
    enter(tick, machine, [](Engine& engine) { engine.play_frame(); });
}

void CodeRunner::admit(const Tick& tick, MachineAccess& machine, ClientId client) {
    enter(tick, machine, [&](Engine& engine) { engine.admit(client); });
}

void CodeRunner::remove(const Tick& tick, MachineAccess& machine, ClientId client) {
    enter(tick, machine, [&](Engine& engine) { engine.remove(client); });
}

void CodeRunner::receive(const Tick& tick, MachineAccess& machine, std::span<const Arrival> bunch) {
    enter(tick, machine, [&](Engine& engine) { engine.receive(bunch); });
}

bool CodeRunner::validates(const Tick& tick, MachineAccess& machine, const Call& call) {
    bool is_valid = true;
    enter(tick, machine, [&](Engine& engine) { is_valid = engine.validates(call); });
    return is_valid;
}

bool CodeRunner::run_rpc(const Tick& tick, MachineAccess& machine, const Call& call) {
    bool is_held = false;
    enter(tick, machine, [&](Engine& engine) {
        is_held = engine.is_client() && engine.holds_back(call);
        if (!is_held) engine.run_rpc(call);
    });
    return !is_held;
}

void CodeRunner::run_snippet(const Tick& tick, MachineAccess& machine, int snippet, ClientId player,
                             ActorId subject) {
    enter(tick, machine,
          [&](Engine& engine) { engine.run_snippet(engine.program.snippets[snippet], player, subject); });
}

void CodeRunner::set_property(const Tick& tick, MachineAccess& machine, ActorId actor, PropertyId property,
                              const Value& value) {
    enter(tick, machine, [&](Engine& engine) { engine.set_property(actor, property, value); });
}

}  // namespace replab
