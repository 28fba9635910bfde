#include "app/gui/playback.h"

#include <algorithm>

#include "app/look/glyphs.h"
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
constexpr ClientId learner = 0;
constexpr qint64 ms_between_readings = 60;

bool is_kicked(const Tile& tile) {
    return tile.status == Seat::Status::kicked;
}

}  // namespace

Playback::Playback()
    : speed_(real_time),
      worker_([this] { QMetaObject::invokeMethod(this, &Playback::take_snapshot, Qt::QueuedConnection); }),
      snapshot_(worker_.latest()) {
    since_readings_.start();
}

void Playback::start(const Scenario& scenario) {
    last_change_ = worker_.post([scenario](Stage& stage) { stage.run = std::make_unique<Run>(scenario); });
    if (!second_view_was_picked_) watched_[1] = staging_.watch.value_or(Watched{0, 1})[1];
    if (steering_) apply(Steer{learner, controls_});
    send_transport();
}

void Playback::apply(const Change& change) {
    last_change_ = worker_.post([change](Stage& stage) { stage.run->apply(change); });
}

void Playback::show_chart(const Chart* chart) {
    worker_.post([chart](Stage& stage) { stage.chart = chart; });
}

void Playback::stage(const Staging& staging, const Scenario& scenario) {
    if (staging.watch || staging_.watch) watched_ = staging.watch.value_or(Watched{0, 1});
    second_view_was_picked_ = false;
    staging_ = staging;
    const auto* const nearest = std::ranges::min_element(
        all_speeds, {}, [&](const Speed& each) { return std::abs(std::log(each.rate / staging.speed)); });
    speed_ = static_cast<int>(nearest - all_speeds.begin());

    featured_.clear();
    for (RpcId rpc = 0; rpc < size_of(scenario.rpcs); ++rpc) {
        const auto controls_it = [prefix = "rpc." + scenario.rpcs[rpc].name + "."](const std::string& path) {
            return path.starts_with(prefix);
        };
        if (std::ranges::any_of(staging.controls, controls_it) ||
            std::ranges::count(staging.follow, Cargo{true, rpc}) > 0)
            featured_.push_back(rpc);
    }
    // Another lesson's declarations must never be looked up in the run that is still going.
    last_change_ = worker_.post([follow = staging.follow, scenario](Stage& stage) {
        stage.follow = follow;
        stage.run = std::make_unique<Run>(scenario);
    });
}

void Playback::set_overlays(const Overlays& overlays) {
    overlays_ = overlays;
    emit frameChanged();
    emit readingsChanged();
}

void Playback::reset_view() {
    overlays_ = {};
    enlarged_ = -1;
    camera_ = {};
    watched_ = {0, 1};
    second_view_was_picked_ = false;
    setSteering(false);
}

void Playback::with_run(const std::function<void(Run&)>& read) {
    worker_.post([&read](Stage& stage) { read(*stage.run); });
    worker_.wait_until_done();
    take_snapshot();
}

void Playback::take_snapshot() {
    const std::shared_ptr<const Snapshot> before = std::exchange(snapshot_, worker_.latest());
    if (client_names_.size() != size_of(frame().tiles)) {
        client_names_.clear();
        for (ClientId client = 0; client < size_of(frame().tiles); ++client)
            client_names_.append(tr("Client %1").arg(client_number(client)));
        emit clientsChanged();
    }
    if (is_up_to_date()) follow_the_action();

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

// Until the learner picks a client, the second view turns to whoever has been kicked.
void Playback::follow_the_action() {
    const std::vector<Tile>& tiles = frame().tiles;
    Watched wanted = watched_;
    for (int view = 0; view < size_of(wanted); ++view) {
        if (wanted.at(view) >= size_of(tiles)) wanted.at(view) = view;
    }
    const auto shows_a_kick = [&](ClientId client) {
        return client < size_of(tiles) && is_kicked(tiles[client]);
    };
    if (!second_view_was_picked_ && !staging_.watch && std::ranges::none_of(wanted, shows_a_kick)) {
        const auto kicked = std::ranges::find_if(tiles, is_kicked);
        if (kicked != tiles.end()) wanted[1] = static_cast<ClientId>(kicked - tiles.begin());
    }
    if (std::exchange(watched_, wanted) != wanted) send_transport();

    // A client that has joined anew starts with its bot at the controls.
    const MachineView& first = frame().machines[1];
    if (steering_ && first.client == learner && first.status == Seat::Status::connected && !first.steered)
        apply(Steer{learner, controls_});
}

void Playback::send_transport() {
    worker_.post([playing = playing_, rate = rate(), watched = watched_](Stage& stage) {
        stage.playing = playing;
        stage.speed = rate;
        stage.watched = watched;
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

void Playback::stepTick() {
    setPlaying(false);
    worker_.post([](Stage& stage) { stage.run->advance_to(stage.run->world().next_server_frame() + 1us); });
}

void Playback::setSteering(bool steering) {
    if (std::exchange(steering_, steering) != steering) {
        controls_ = {};
        apply(Steer{learner, steering ? std::optional{controls_} : std::nullopt});
    }
    if (steering) watched_[0] = learner;
    send_transport();
}

void Playback::set_controls(const Controls& controls) {
    if (steering_ && std::exchange(controls_, controls) != controls) apply(Steer{learner, controls});
}

void Playback::set_camera(const Camera& camera) {
    camera_ = camera;
    emit frameChanged();
}

void Playback::watch(int view, int client) {
    watched_.at(view - 1) = client;
    second_view_was_picked_ = second_view_was_picked_ || view == 2;
    setSteering(steering_ && watched_[0] == learner);
}

void Playback::reconnect(int client) {
    apply(Reconnect{client});
    if (!playing_) stepTick();  // it joins in the next server frame
}

void Playback::reconnectAll() {
    for (ClientId client = 0; client < size_of(frame().tiles); ++client) {
        if (is_kicked(frame().tiles[client])) apply(Reconnect{client});
    }
    if (!playing_) stepTick();
}

double Playback::rate() const {
    return all_speeds.at(speed_).rate;
}

Time Playback::length() const {
    const Time duration = frame().scenario->duration;
    return duration * (std::max<Time>(frame().now - 1us, 0s) / duration + 1);
}

QStringList Playback::speeds() {
    QStringList labels;
    for (const Speed& each : all_speeds) labels.append(qt_text(each.label));
    return labels;
}

QString Playback::clock() const {
    return qt_text(moment_text(frame().now));
}

QString Playback::about() const {
    const Scenario& scenario = *frame().scenario;
    return tr("seed %1 · %2")
        .arg(scenario.seed)
        .arg(qt_text(quantity_text(duration_field, seconds(length()))));
}

int Playback::kicked() const {
    return static_cast<int>(std::ranges::count_if(frame().tiles, is_kicked));
}

}  // namespace replab
