#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "sim/figures/charts.h"
#include "sim/figures/compare.h"
#include "sim/figures/profile.h"
#include "sim/lesson/staging.h"
#include "sim/run/experiment.h"

namespace replab {

// Which clients are pictured.
struct Audience {
    std::vector<ClientId> clients{0, 1};
    ClientId focus = 0;
    Watched charted{0, 1};

    friend bool operator==(const Audience&, const Audience&) = default;
};

// Everything that the window shows of one instant. Immutable once published.
struct Snapshot {
    std::int64_t commands_done = 0;
    Frame frame{};
    std::shared_ptr<const Staging> staging{};  // the frame's own, which names its declarations
    std::optional<Frame> pinned{};             // run A's
    Time playhead{};                           // ahead of the frame while it seeks
    Time end{};
    std::optional<double> seeking{};  // how far it has got
    std::shared_ptr<const Scenario> chosen{};
    bool falling_behind = false;
    std::optional<Diagnostic> stopped{};

    // Renewed a few times a second.
    std::shared_ptr<const Figure> figure{};
    std::shared_ptr<const std::vector<LogLine>> log{};
    std::shared_ptr<const Profile> profile{};
    std::shared_ptr<const Comparison> comparison{};
    std::shared_ptr<const std::vector<Incident>>
        incidents{};  // every kick, and the rest of the watched clients
};

// The thread that owns the run. Commands go in by queue; snapshots come out, and the latest wins.
class SimulationWorker {
public:
    struct Stage {
        Experiment experiment;
        bool playing = false;
        double speed = 1;
        Audience audience;
        const Chart* chart = nullptr;
        std::shared_ptr<const Staging> staging = std::make_shared<const Staging>();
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
    void seek_for_a_while();
    void renew_studies();
    void publish(std::int64_t commands_done, bool renew);

    std::function<void()> on_snapshot_;

    // The worker's alone.
    Stage stage_;
    Snapshot draft_;
    std::pair<int, std::ptrdiff_t> chosen_from_{-1, 0};  // the version, and the settings changed so far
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
