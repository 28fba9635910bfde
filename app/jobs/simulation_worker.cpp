#include "app/jobs/simulation_worker.h"

#include <algorithm>
#include <utility>

namespace replab {
namespace {

constexpr auto between_snapshots = 16'667us;
constexpr auto between_figures = 120ms;
constexpr auto most_work_per_snapshot = 40ms;
constexpr auto longest_catch_up = 100ms;
constexpr auto most_seeking_per_snapshot = 120ms;
constexpr std::size_t most_incidents_shown = 5000;
constexpr Time widest_live_chart = 12s;

// The axis jumps a quarter at a time, since one that creeps is hard to read.
ChartView live_view(const SimulationWorker::Stage& stage) {
    const Run& run = stage.experiment.run();
    const Time span = std::clamp<Time>(run.start().duration, 2s, widest_live_chart);
    const Time jump = span / 4;
    const Time from = run.world().now() < span ? 0s : ((run.world().now() - span) / jump + 1) * jump;
    return {stage.audience.charted, from, from + span, stage.staging->follow};
}

std::shared_ptr<const Figure> live_figure(const SimulationWorker::Stage& stage) {
    if (stage.chart == nullptr) return nullptr;
    const Run& run = stage.experiment.run();
    const Run* const pinned = stage.experiment.pinned();
    return std::make_shared<const Figure>(pinned != nullptr
                                              ? figure_of(*stage.chart, *pinned, run, live_view(stage))
                                              : figure_of(*stage.chart, run, live_view(stage)));
}

std::vector<Incident> incidents_in_view(const SimulationWorker::Stage& stage) {
    const std::vector<RpcId> featured = stage.staging->featured_calls(stage.experiment.run().start());
    std::vector<const Incident*> found;
    for (const Incident& incident : stage.experiment.run().incidents()) {
        const bool beside_the_point = incident.kind == Incident::Kind::missing_effect && !featured.empty() &&
                                      std::ranges::count(featured, incident.subject) == 0;
        if (incident.kick || incident.client == nobody ||
            (std::ranges::count(stage.audience.clients, incident.client) > 0 && !beside_the_point))
            found.push_back(&incident);
    }
    // Of too many, those around the playhead.
    const auto ahead =
        std::ranges::lower_bound(found, stage.experiment.playhead(), {}, &Incident::time) - found.begin();
    const std::size_t first =
        std::max<std::size_t>(ahead, most_incidents_shown / 2) - most_incidents_shown / 2;
    std::vector<Incident> incidents;
    for (std::size_t at = 0; at < found.size(); ++at) {
        if (found[at]->kick || (at >= first && at < first + most_incidents_shown))
            incidents.push_back(*found[at]);
    }
    return incidents;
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
    Experiment& experiment = stage_.experiment;
    Clock::time_point last = Clock::now();
    while (true) {
        std::unique_lock lock{mutex_};
        const bool was_playing =
            stage_.playing && !experiment.run().world().stopped() && !experiment.is_seeking();
        if (was_playing) {
            changed_.wait_until(lock, last + between_snapshots, [&] { return quitting_; });
        } else if (!experiment.is_seeking()) {
            changed_.wait(lock, [&] { return quitting_ || !commands_.empty(); });
        }
        if (quitting_) return;
        const std::vector<Command> commands = std::exchange(commands_, {});
        const std::int64_t done = commands_posted_;
        lock.unlock();

        const auto look = [&] {
            return std::tuple{stage_.chart, stage_.audience, experiment.playhead(), experiment.is_seeking(),
                              experiment.pinned() != nullptr};
        };
        const auto before = look();
        const int version = experiment.version();
        for (const Command& command : commands) command(stage_);
        ClientSet kept = ClientSet{}.set(stage_.audience.charted[0]).set(stage_.audience.charted[1]);
        for (const ClientId client : stage_.audience.clients) kept.set(client);
        experiment.keep_packets_of(kept);
        const bool jumped = look() != before || experiment.version() != version || experiment.is_seeking();
        const bool had_to_seek = experiment.is_seeking();
        seek_for_a_while();

        const Clock::time_point now = Clock::now();
        if (was_playing && stage_.playing && !had_to_seek) keep_up_with(now - last);
        last = now;
        publish(done, jumped || !stage_.playing || now - figure_made_ >= between_figures);
    }
}

// A long seek comes back between snapshots, to show its progress and to give way to a newer one.
void SimulationWorker::seek_for_a_while() {
    const Clock::time_point deadline = Clock::now() + most_seeking_per_snapshot;
    while (stage_.experiment.is_seeking() && Clock::now() < deadline) stage_.experiment.work();
}

// Wall time picks how far to advance, never the size of a step.
void SimulationWorker::keep_up_with(Clock::duration wall_time) {
    const Run& run = stage_.experiment.run();
    const Time wall = std::chrono::duration_cast<Time>(wall_time);
    const Time start = run.world().now();
    const Time target = start + from_seconds(seconds(std::min<Time>(wall, longest_catch_up)) * stage_.speed);
    const Clock::time_point deadline = Clock::now() + most_work_per_snapshot;
    while (run.world().now() < target && !run.world().stopped() && Clock::now() < deadline) {
        stage_.experiment.seek(std::min(target, run.world().next_server_frame() + 1us));
        stage_.experiment.finish_seeking();
    }
    pace_ += 0.1 * (seconds(run.world().now() - start) / (seconds(wall) * stage_.speed) - pace_);
}

void SimulationWorker::renew_studies() {
    const Run& run = stage_.experiment.run();
    const Run* const pinned = stage_.experiment.pinned();
    figure_made_ = Clock::now();
    draft_.profile = std::make_shared<const Profile>(profile_of(run));
    draft_.incidents = std::make_shared<const std::vector<Incident>>(incidents_in_view(stage_));
    draft_.comparison =
        pinned != nullptr ? std::make_shared<const Comparison>(compare(*pinned, run)) : nullptr;
    auto log = std::make_shared<std::vector<LogLine>>();
    for (const LogLine& line : run.world().trace().log.lines()) log->push_back(line);
    draft_.log = std::move(log);

    const auto settings = std::ranges::count_if(
        std::span{run.inputs()}.first(run.inputs_applied()),
        [](const Input& input) { return std::holds_alternative<Assignment>(input.change); });
    if (const std::pair from{stage_.experiment.version(), settings};
        std::exchange(chosen_from_, from) != from)
        draft_.chosen = std::make_shared<const Scenario>(run.chosen());
}

void SimulationWorker::publish(std::int64_t commands_done, bool renew) {
    const Experiment& experiment = stage_.experiment;
    draft_.commands_done = commands_done;
    draft_.playhead = experiment.playhead();
    draft_.end = experiment.end();
    draft_.seeking = experiment.is_seeking() ? std::optional{experiment.progress()} : std::nullopt;
    draft_.falling_behind = stage_.playing && pace_ < 0.85;
    if (!draft_.seeking) {
        const World& world = experiment.run().world();
        const auto& [clients, focus, charted] = stage_.audience;
        draft_.frame = picture(world, clients, focus);
        draft_.staging = stage_.staging;
        draft_.pinned = experiment.pinned() != nullptr
                            ? std::optional{picture(experiment.pinned()->world(), clients, focus)}
                            : std::nullopt;
        draft_.stopped = world.stopped();
        // Arrows in flight have to move smoothly, and are cheap.
        if (renew || (draft_.figure && !draft_.figure->lanes.empty() && !stage_.staging->follow.empty()))
            draft_.figure = live_figure(stage_);
        if (renew) renew_studies();
    }
    auto snapshot = std::make_shared<const Snapshot>(draft_);

    std::unique_lock lock{mutex_};
    latest_ = std::move(snapshot);
    const bool announce = !std::exchange(announced_, true);
    lock.unlock();
    changed_.notify_all();
    if (announce) on_snapshot_();
}

}  // namespace replab
