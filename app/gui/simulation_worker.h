#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "sim/study/charts.h"
#include "sim/study/profile.h"

namespace replab {

// Everything that the window shows of one instant. Immutable once published.
struct Snapshot {
    std::int64_t commands_done = 0;
    Frame frame{};
    std::shared_ptr<const Figure> figure{};  // renewed a few times a second
    std::shared_ptr<const std::vector<LogLine>> log{};
    std::shared_ptr<const Profile> profile{};
    bool falling_behind = false;
    std::optional<Diagnostic> stopped{};
};

// The thread that owns the run. Commands go in by queue; snapshots come out, and the latest wins.
class SimulationWorker {
public:
    struct Stage {
        std::unique_ptr<Run> run = std::make_unique<Run>(Scenario{});
        bool playing = false;
        double speed = 1;
        Watched watched{0, 1};
        const Chart* chart = nullptr;
        std::vector<Cargo> follow;
    };
    using Command = std::function<void(Stage&)>;

    // `on_snapshot` is called on the worker, and not again until latest() has been.
    explicit SimulationWorker(std::function<void()> on_snapshot);
    ~SimulationWorker();
    SimulationWorker(const SimulationWorker&) = delete;
    SimulationWorker& operator=(const SimulationWorker&) = delete;

    // Gives the number that `commands_done` reaches once it has run.
    std::int64_t post(Command command);
    void wait_until_done();

    std::shared_ptr<const Snapshot> latest();

private:
    using Clock = std::chrono::steady_clock;

    void work();
    void keep_up_with(Clock::duration wall_time);
    void publish(std::int64_t commands_done, bool renew_figure);

    std::function<void()> on_snapshot_;

    // The worker's alone.
    Stage stage_;
    std::shared_ptr<const Figure> figure_;
    std::shared_ptr<const std::vector<LogLine>> log_;
    std::shared_ptr<const Profile> profile_;
    Clock::time_point figure_made_;
    double pace_ = 1;  // the recent share of the asked-for time that was simulated

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Command> commands_;
    std::int64_t commands_posted_ = 0;
    std::shared_ptr<const Snapshot> latest_;
    bool announced_ = false;
    bool quitting_ = false;

    std::thread thread_;
};

}  // namespace replab
