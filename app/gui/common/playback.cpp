#include "app/gui/common/playback.h"

#include <algorithm>

#include "app/look/qt_text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

using Stage = SimulationWorker::Stage;

struct Speed {
    double rate;
    std::string_view label;
};

constexpr std::array all_speeds{Speed{0.02, "1/50×"}, Speed{0.05, "1/20×"}, Speed{0.1, "1/10×"},
                                Speed{0.25, "1/4×"},  Speed{0.5, "1/2×"},   Speed{1, "1×"},
                                Speed{2, "2×"},       Speed{4, "4×"},       Speed{8, "8×"}};
constexpr int real_time = 5;
constexpr qint64 ms_between_readings = 60;

int speed_nearest(double rate) {
    return static_cast<int>(
        std::ranges::min_element(all_speeds, {},
                                 [&](const Speed& each) { return std::abs(std::log(each.rate / rate)); }) -
        all_speeds.begin());
}

}  // namespace

Playback::Playback()
    : speed_(real_time),
      worker_([this] { QMetaObject::invokeMethod(this, &Playback::take_snapshot, Qt::QueuedConnection); }),
      snapshot_(worker_.latest()) {
    since_readings_.start();
}

void Playback::start(const Scenario& scenario, const std::vector<Input>& inputs, Time end) {
    // Together, since one lesson's declarations must never be looked up in another's run.
    last_change_ = worker_.post([scenario, inputs, end, staging = staging_](Stage& stage) {
        stage.staging = staging;
        stage.experiment.start(scenario, inputs, end);
    });
    comparing_ = false;
    gesture_.end();
    if (steering_) apply(Steer{learner, controls_});
    send_transport();
    emit restarted();
}

void Playback::replace_start(const Scenario& scenario, const Staging& staging) {
    staging_ = std::make_shared<const Staging>(staging);
    gesture_.end();
    last_change_ = worker_.post([scenario, staging = staging_](Stage& stage) {
        stage.staging = staging;
        stage.experiment.replace_start(scenario);
    });
}

void Playback::apply(const Change& change) {
    last_change_ = worker_.post([change, begins = gesture_.begins_with(change)](Stage& stage) {
        if (begins) stage.experiment.begin_change();
        stage.experiment.apply(change);
    });
}

void Playback::seek(Time time) {
    if (steering_) setSteering(false);
    gesture_.end();
    last_change_ = worker_.post([time](Stage& stage) { stage.experiment.seek(time); });
}

void Playback::undo() {
    steering_ = false;
    gesture_.end();
    last_change_ = worker_.post([](Stage& stage) { stage.experiment.undo(); });
    send_transport();
}

void Playback::setComparing(bool comparing) {
    comparing_ = comparing;
    last_change_ = worker_.post(
        [comparing](Stage& stage) { comparing ? stage.experiment.pin() : stage.experiment.unpin(); });
    send_transport();
}

void Playback::show(const Audience& audience) {
    last_change_ = worker_.post([audience](Stage& stage) { stage.audience = audience; });
}

void Playback::show_chart(const Chart* chart) {
    worker_.post([chart](Stage& stage) { stage.chart = chart; });
}

void Playback::stage(const Staging& staging) {
    staging_ = std::make_shared<const Staging>(staging);
    speed_ = speed_nearest(staging.speed);
}

void Playback::slow_down(double factor) {
    if (std::exchange(slowed_by_, factor) != factor) send_transport();
}

void Playback::with_experiment(const std::function<void(Experiment&)>& read) {
    with_experiment_as_it_is([&read](Experiment& experiment) {
        experiment.finish_seeking();
        read(experiment);
    });
}

void Playback::with_experiment_as_it_is(const std::function<void(Experiment&)>& read) {
    worker_.post([&read](Stage& stage) { read(stage.experiment); });
    worker_.wait_until_done();
    take_snapshot();
}

void Playback::wait_for_worker() {
    with_experiment([](const Experiment& /*experiment*/) {});
}

std::int64_t Playback::post(std::function<void(const Experiment&)> read) {
    return worker_.post([read = std::move(read)](Stage& stage) { read(stage.experiment); });
}

void Playback::film_at(double rate) {
    filming_ = true;
    setSpeed(speed_nearest(rate));
}

void Playback::take_snapshot() {
    const std::shared_ptr<const Snapshot> before = std::exchange(snapshot_, worker_.latest());
    if (is_up_to_date()) keep_the_controls();

    emit frameChanged();
    if (!playing_ || snapshot_->commands_done != before->commands_done ||
        since_readings_.hasExpired(ms_between_readings)) {
        since_readings_.restart();
        emit readingsChanged();
    }
    if (const std::optional<Diagnostic>& limit = snapshot_->stopped; limit && !before->stopped) {
        setPlaying(false);
        emit stopped(*limit);
    }
}

// A client that has joined anew starts with its bot at the controls.
void Playback::keep_the_controls() {
    const MachineView& own = frame().machine(learner);
    if (steering_ && own.is_in_play() && !own.steered) apply(Steer{learner, controls_});
}

void Playback::send_transport() {
    worker_.post([playing = playing_, rate = rate() / slowed_by_](Stage& stage) {
        stage.playing = playing;
        stage.speed = rate;
    });
    emit transportChanged();
}

void Playback::setPlaying(bool playing) {
    playing_ = playing;
    send_transport();
}

void Playback::setSpeed(int speed) {
    speed_ = std::clamp(speed, 0, size_of(all_speeds) - 1);
    send_transport();
}

void Playback::stepTick(int direction) {
    setPlaying(false);
    if (direction < 0 && steering_) setSteering(false);
    last_change_ = worker_.post([direction](Stage& stage) {
        stage.experiment.finish_seeking();
        const World& world = stage.experiment.run().world();
        const Time tick = Time{1s} / world.scenario().engine.tick_rate;
        stage.experiment.seek(
            (direction > 0 ? world.next_server_frame()
                           : frame_after(world.now() - tick * 3 / 2, world.scenario().engine.tick_rate)) +
            1us);
    });
}

void Playback::setSteering(bool steering) {
    const bool was_steering = std::exchange(steering_, steering);
    if (was_steering != steering) {
        controls_ = {};
        apply(Steer{learner, steering ? std::optional{controls_} : std::nullopt});
    }
    if (steering && !was_steering) {
        speed_ = real_time;
        playing_ = true;
    }
    send_transport();
}

void Playback::set_controls(const Controls& controls) {
    if (steering_ && std::exchange(controls_, controls) != controls) apply(Steer{learner, controls});
}

void Playback::reconnect(int client) {
    apply(Reconnect{client});
    if (!playing_) stepTick(1);  // it joins in the next server frame
}

void Playback::reconnectAll() {
    for (ClientId client = 0; client < size_of(frame().tiles); ++client) {
        if (frame().tiles[client].is_kicked()) apply(Reconnect{client});
    }
    if (!playing_) stepTick(1);
}

double Playback::rate_of(int speed) {
    return all_speeds.at(speed).rate;
}

Time Playback::length() const {
    const Time duration = frame().scenario->duration;
    return duration * (std::max<Time>(snapshot_->end - 1us, 0s) / duration + 1);
}

QStringList Playback::speeds() {
    return texts_of(all_speeds, &Speed::label);
}

QString Playback::clock() const {
    return qt_text(moment_text(snapshot_->playhead));
}

QString Playback::status() const {
    if (const std::optional<double>& progress = snapshot_->seeking)
        return tr("Seeking, %1 %").arg(qRound(100 * *progress));
    return snapshot_->falling_behind ? tr("Slowed down: cannot keep up") : QString{};
}

QString Playback::seed() const {
    return QString::number(frame().scenario->seed);
}

int Playback::kicked() const {
    return static_cast<int>(std::ranges::count_if(frame().tiles, &Tile::is_kicked));
}

}  // namespace replab
