// Works the simulation worker as hard as a window could, for ThreadSanitizer to watch.

#include <fmt/core.h>

#include <atomic>
#include <cstdio>

#include "app/jobs/simulation_worker.h"
#include "tests/support/dice.h"
#include "tests/support/played.h"

namespace replab {
namespace {

using Stage = SimulationWorker::Stage;

SimulationWorker::Command any_command(Dice& dice) {
    const int number = dice.below(8);
    switch (dice.below(10)) {
        case 0: return [number](Stage& stage) { stage.experiment.seek(number * 700ms); };
        case 1: return [number](Stage& stage) { stage.playing = number > 1; };
        case 2: return [number](Stage& stage) { stage.audience = {{0, number}, 0, {0, number}}; };
        case 3: return [number](Stage& stage) { stage.chart = &all_charts()[number]; };
        case 4:
            return [number](Stage& stage) { number < 3 ? stage.experiment.pin() : stage.experiment.unpin(); };
        case 5: return [](Stage& stage) { stage.experiment.undo(); };
        case 6: return [fight = busy_fight()](Stage& stage) { stage.experiment.start(fight); };
        default:
            return [number](Stage& stage) {
                stage.experiment.begin_change();
                stage.experiment.apply(Assignment{"players", number + 1.0});
            };
    }
}

// Follows every pointer that the two threads share.
double read_all_of(const Snapshot& snapshot) {
    double sum = snapshot.frame.scenario->game.players + snapshot.chosen->game.players;
    for (const MachineView& machine : snapshot.frame.machines) {
        for (const PawnView& pawn : machine.pawns) sum += pawn.health;
    }
    for (const PacketRecord& packet :
         snapshot.frame.machines.back().connection.recent.toward(Direction::to_client))
        sum += packet.whole ? packet.whole->bits : 0;
    for (const Incident& incident : *snapshot.incidents) sum += incident.scenario->game.players;
    for (const LogLine& line : *snapshot.log) sum += size_of(line.message);
    return sum + size_of(*snapshot.profile) + (snapshot.figure ? size_of(snapshot.figure->lines) : 0) +
           (snapshot.comparison ? size_of(snapshot.comparison->rows) : 0);
}

// An export plays a copy of the run on the window's thread, and the two share their keyframes and packets.
double play_a_copy(SimulationWorker& worker) {
    std::optional<Run> copy;
    worker.post([&](Stage& stage) {
        stage.experiment.finish_seeking();
        copy = stage.experiment.run();
    });
    worker.wait_until_done();
    copy->seek(copy->end() / 2);
    return seconds(copy->world().now());
}

}  // namespace
}  // namespace replab

int main() try {
    using namespace replab;
    constexpr int commands = 3000;
    std::atomic_int snapshots = 0;
    SimulationWorker worker{[&] { ++snapshots; }};
    Dice dice{1};
    double sum = 0;
    for (int command = 0; command < commands; ++command) {
        worker.post(any_command(dice));
        std::this_thread::sleep_for(dice.below(20) * 1ms);
        sum += read_all_of(*worker.latest());
        if (dice.below(40) == 0) sum += play_a_copy(worker);
    }
    fmt::print("{} commands, {} snapshots, reading {:.0f} in all\n", commands, snapshots.load(), sum);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
