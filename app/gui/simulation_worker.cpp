#include "app/gui/simulation_worker.h"

#include <algorithm>
#include <utility>

namespace replab {
namespace {

constexpr auto between_snapshots = 16'667us;
constexpr auto between_figures = 120ms;
constexpr auto most_work_per_snapshot = 40ms;
constexpr auto longest_catch_up = 100ms;
constexpr Time widest_live_chart = 12s;

// The axis jumps a quarter at a time, since one that creeps is hard to read.
ChartView live_view(const SimulationWorker::Stage& stage) {
    const Run& run = *stage.run;
    const Time span = std::clamp<Time>(run.start().duration, 2s, widest_live_chart);
    const Time jump = span / 4;
    const Time from = run.world().now() < span ? 0s : ((run.world().now() - span) / jump + 1) * jump;
    return {stage.watched, from, from + span, stage.follow};
}

}  // namespace

SimulationWorker::SimulationWorker(std::function<void()> on_snapshot) : on_snapshot_(std::move(on_snapshot)) {
    announced_ = true;
    publish(0, true);
    thread_ = std::thread{[this] { work(); }};
}

SimulationWorker::~SimulationWorker() {
    {
        const std::scoped_lock lock{mutex_};
        quitting_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

std::int64_t SimulationWorker::post(Command command) {
    const std::scoped_lock lock{mutex_};
    commands_.push_back(std::move(command));
    changed_.notify_all();
    return ++commands_posted_;
}

void SimulationWorker::wait_until_done() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return latest_->commands_done == commands_posted_; });
}

std::shared_ptr<const Snapshot> SimulationWorker::latest() {
    const std::scoped_lock lock{mutex_};
    announced_ = false;
    return latest_;
}

// While it plays, commands wait for the next snapshot, so a dragged slider cannot multiply the work.
void SimulationWorker::work() {
    Clock::time_point last = Clock::now();
    while (true) {
        std::unique_lock lock{mutex_};
        const bool was_playing = stage_.playing && !stage_.run->world().stopped();
        if (was_playing) {
            changed_.wait_until(lock, last + between_snapshots, [&] { return quitting_; });
        } else {
            changed_.wait(lock, [&] { return quitting_ || !commands_.empty(); });
        }
        if (quitting_) return;
        const std::vector<Command> commands = std::exchange(commands_, {});
        const std::int64_t done = commands_posted_;
        lock.unlock();

        const Chart* const chart_before = stage_.chart;
        const Time time_before = stage_.run->world().now();
        for (const Command& command : commands) {
            command(stage_);
            stage_.run->keep_packets_of(ClientSet{}.set(stage_.watched[0]).set(stage_.watched[1]));
        }
        const bool looks_different = stage_.chart != chart_before || stage_.run->world().now() != time_before;

        const Clock::time_point now = Clock::now();
        if (was_playing && stage_.playing) keep_up_with(now - last);
        last = now;
        publish(done, looks_different || !stage_.playing || now - figure_made_ >= between_figures);
    }
}

// Wall time picks how far to advance, never the size of a step.
void SimulationWorker::keep_up_with(Clock::duration wall_time) {
    Run& run = *stage_.run;
    const Time wall = std::chrono::duration_cast<Time>(wall_time);
    const Time start = run.world().now();
    const Time target = start + from_seconds(seconds(std::min<Time>(wall, longest_catch_up)) * stage_.speed);
    const Clock::time_point deadline = Clock::now() + most_work_per_snapshot;
    while (run.world().now() < target && !run.world().stopped() && Clock::now() < deadline) {
        run.advance_to(std::min(target, run.world().next_server_frame() + 1us));
    }
    pace_ += 0.1 * (seconds(run.world().now() - start) / (seconds(wall) * stage_.speed) - pace_);
}

void SimulationWorker::publish(std::int64_t commands_done, bool renew_figure) {
    const World& world = stage_.run->world();
    // Arrows in flight have to move smoothly, and are cheap.
    if (renew_figure || (figure_ && !figure_->lanes.empty() && size_of(stage_.follow) > 0)) {
        figure_ =
            stage_.chart == nullptr
                ? nullptr
                : std::make_shared<const Figure>(figure_of(*stage_.chart, *stage_.run, live_view(stage_)));
    }
    if (renew_figure) {
        figure_made_ = Clock::now();
        profile_ = std::make_shared<const Profile>(profile_of(*stage_.run));
        auto log = std::make_shared<std::vector<LogLine>>();
        for (const LogLine& line : world.trace().log.lines()) log->push_back(line);
        log_ = std::move(log);
    }
    auto snapshot = std::make_shared<const Snapshot>(
        Snapshot{commands_done, picture(world, stage_.watched), figure_, log_, profile_,
                 stage_.playing && pace_ < 0.85, world.stopped()});

    std::unique_lock lock{mutex_};
    latest_ = std::move(snapshot);
    const bool announce = !std::exchange(announced_, true);
    lock.unlock();
    changed_.notify_all();
    if (announce) on_snapshot_();
}

}  // namespace replab
