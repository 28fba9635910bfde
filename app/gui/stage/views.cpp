#include "app/gui/stage/views.h"

#include <algorithm>
#include <numbers>

#include "app/look/qt_text.h"

namespace replab {
namespace {

constexpr Time dwells_for = 500ms;

enum CameraOption : std::uint8_t { as_staged, whole_arena, own_player, linking };

}  // namespace

Views::Views(Playback& playback) : playback_(playback) {
    connect(&playback, &Playback::frameChanged, this, &Views::follow_the_run);
    connect(&playback, &Playback::transportChanged, this, &Views::changed);
    connect(&playback, &Playback::restarted, this, [this] {
        casting_.restart();
        emit changed();
    });
    connect(this, &Views::changed, this, &Views::send_audience);
}

void Views::stage(const Staging& staging) {
    casting_.stage(staging);
    cameras_.fill({staging.camera});
    enlarged_ = -1;
    has_dwelt_ = !staging.slow_on_incident;
    emit changed();
}

void Views::reset() {
    overlays_ = {};
    linked_ = true;
    playback_.setSteering(false);
}

// Machines

void Views::show_machines(const ViewList& machines) {
    casting_.pick_all(machines);
    emit changed();
}

void Views::show_clients(Watched clients) {
    ViewList wanted = machines();
    const auto places = std::ranges::count_if(wanted, [](ClientId machine) { return machine != nobody; });
    if (clients[0] == clients[1]) return turn_to(clients[0]);
    if (places != 2) return show_machines({clients[0], nobody, clients[1]});
    int next = 0;
    for (ClientId& machine : wanted) machine = machine == nobody ? nobody : clients.at(next++);
    show_machines(wanted);
}

void Views::turn_to(ClientId client) {
    if (client == nobody) return;  // the server has no seat to turn to
    if (client != learner) playback_.setSteering(false);
    if (enlarged_ >= 0 && machines().at(enlarged_) != client) enlarged_ = -1;
    casting_.turn_to(client);
    emit changed();
}

void Views::pickMachine(int view, int option) {
    const ClientId machine = option - 1;
    if (playback_.steering() || playback_.comparing()) return turn_to(std::max(machine, 0));
    casting_.pick(enlarged_ >= 0 ? enlarged_ : view, machine);
    emit changed();
}

std::vector<Screen> Views::screens() const {
    if (playback_.comparing()) return {{focus(), true}, {focus()}};
    if (playback_.steering()) return {{learner}};
    if (enlarged_ >= 0) return {{machines().at(enlarged_)}};
    std::vector<Screen> all;
    for (const ClientId machine : machines()) all.push_back({machine});
    return all;
}

const Frame& Views::frame_of(Screen screen) const {
    const Snapshot& snapshot = playback_.snapshot();
    return screen.is_pinned_run && snapshot.pinned ? *snapshot.pinned : snapshot.frame;
}

Watched Views::charted() const {
    const Watched usual = casting_.charted();
    if (!playback_.comparing() || usual[1] == focus()) return usual;
    return {usual[1], focus()};
}

void Views::send_audience() {
    Audience wanted{{focus()}, focus(), charted()};
    std::ranges::copy_if(machines(), std::back_inserter(wanted.clients),
                         [&](ClientId machine) { return machine != nobody && machine != focus(); });
    if (std::exchange(audience_, wanted) != wanted) playback_.show(wanted);
}

void Views::follow_the_run() {
    const std::vector<Tile>& tiles = playback_.frame().tiles;
    if (machine_names_.size() != size_of(tiles) + 1) {
        machine_names_ = QStringList{tr("Server")} + client_names(size_of(tiles));
        emit machineNamesChanged();
    }
    if (!playback_.is_up_to_date()) return;
    dwell_on_the_first_incident();
    if (playback_.comparing() || playback_.steering()) return;
    const ViewList before = machines();
    casting_.follow_the_action(tiles);
    if (machines() != before) emit changed();
}

// Cameras

void Views::dwell_on_the_first_incident() {
    const std::vector<Incident>& incidents = *playback_.snapshot().incidents;
    const auto first = std::ranges::find_first_of(incidents, machines(), {}, &Incident::client);
    const double share =
        first == incidents.end() ? -1 : seconds(playback_.frame().now - first->time) / seconds(dwells_for);
    has_dwelt_ = has_dwelt_ || share >= 1;
    const bool dwells =
        !has_dwelt_ && share >= 0 && !reduced_motion_ && !playback_.steering() && playback_.is_live();
    closeness_ = dwells ? 1 + 0.25 * std::sin(std::numbers::pi * share) : 1;
    playback_.slow_down(dwells ? 4 : 1);
}

Camera Views::camera(int view) const {
    Camera camera = cameras_.at(enlarged_ >= 0 ? enlarged_ : view);
    if (playback_.steering()) return {over_own_player(), camera.zoom};
    camera.zoom *= closeness_;
    return camera;
}

std::vector<Camera> Views::chosen_cameras() const {
    if (playback_.steering()) return {camera(0)};
    if (linked_ || enlarged_ >= 0) return {cameras_.at(std::max(enlarged_, 0))};
    return {cameras_.begin(), cameras_.begin() + size_of(screens())};
}

void Views::use_cameras(const std::vector<Camera>& cameras) {
    cameras_.fill(cameras.back());
    std::ranges::copy(cameras, cameras_.begin());
    linked_ = cameras.size() == 1;
    emit changed();
}

void Views::change_cameras(int view, const std::function<void(Camera&)>& change) {
    Camera& own = cameras_.at(enlarged_ >= 0 ? enlarged_ : view);
    change(own);
    if (linked_) cameras_.fill(Camera{own});
    emit changed();
}

void Views::move_camera(int view, double zoom_by, Vec2 pan_by) {
    change_cameras(view, [&](Camera& camera) {
        const double zoom = std::clamp(camera.zoom * zoom_by, Camera::least_zoom, Camera::most_zoom);
        if (zoom != camera.zoom || zoom_by == 1) camera.pan = camera.pan + pan_by;
        camera.zoom = zoom;
    });
}

void Views::reset_camera(int view) {
    change_cameras(view, [](Camera& camera) { camera = {camera.plan}; });
}

QStringList Views::cameraNames() const {
    return {tr("As the step has it"), tr("The whole arena"), tr("Follow its player"),
            linked_ ? tr("Unlink the cameras") : tr("Link the cameras")};
}

void Views::pickCamera(int view, int option) {
    if (option == linking) linked_ = !linked_;
    change_cameras(view, [&](Camera& camera) {
        if (option == as_staged) camera = {playback_.staging().camera};
        if (option == whole_arena) camera = {};
        if (option == own_player) camera = {over_own_player()};
    });
}

void Views::set_overlays(const Overlays& overlays) {
    overlays_ = overlays;
    emit changed();
}

QString Views::focusName() const {
    return client_name(focus());
}

}  // namespace replab
