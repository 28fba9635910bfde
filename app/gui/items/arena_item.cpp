#include "app/gui/items/arena_item.h"

#include <algorithm>

namespace replab {
namespace {

constexpr double closest_zoom = 40;

// Smaller in a crowd, and never smaller than true to scale.
double pawn_size_for(const Lens& lens, int players, double unit) {
    const double room = std::min(lens.view.width(), lens.view.height());
    const double readable =
        std::clamp(room / (5.6 * std::sqrt(std::max(players, 16)) + 11), 5.5 * unit, 14 * unit);
    return std::max(readable, std::min(pawn_radius * lens.scale, 60 * unit));
}

}  // namespace

ArenaItem::ArenaItem() {
    setOpaquePainting(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
}

void ArenaItem::paint(QPainter* painter) {
    const Scenario& scenario = *playback_->frame_of(view_).scenario;
    const ArenaStyle style{lens(), colors_, unit_, pawn_size_for(lens(), scenario.game.players, unit_),
                           scenario.game.arena_cover};
    const double ratio = painter->deviceTransform().m11();
    if (std::exchange(cached_style_, style) != style || floor_.devicePixelRatio() != ratio) {
        sprites_.clear();
        floor_ = QImage{(size() * ratio).toSize() + QSize{1, 1}, QImage::Format_RGB32};
        floor_.setDevicePixelRatio(ratio);
        floor_.fill(colors_.well);
        QPainter floor_painter{&floor_};
        paint_floor(floor_painter, style, scenario.game);
    }
    painter->drawImage(QPointF{}, floor_);

    const MachineView& machine = playback_->machine_of(view_);
    const Emphasis emphasis{view_ == 0 ? frame().followed : machine.client, playback_->featured(),
                            playback_->staging().gauges, playback_->overlays().corrections};
    ArenaPainter{*painter, style, sprites_, scenario, machine, emphasis}.paint();
}

Lens ArenaItem::lens() const {
    return {size(), playback_->frame_of(view_).scenario->game.arena_size, playback_->camera()};
}

void ArenaItem::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    if (is_played()) return aim(event->position(), true);
    grabbed_ = lens().ground(event->position());
    explain_miss_at(event->position());
}

void ArenaItem::mouseMoveEvent(QMouseEvent* event) {
    if (is_played()) return aim(event->position(), true);
    const Camera& camera = playback_->camera();
    move_camera({camera.zoom, camera.centre + grabbed_ - lens().ground(event->position())});
}

void ArenaItem::mouseReleaseEvent(QMouseEvent* event) {
    if (is_played()) aim(event->position(), false);
}

void ArenaItem::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    if (!is_played()) move_camera({});
}

void ArenaItem::hoverMoveEvent(QHoverEvent* event) {
    if (is_played()) aim(event->position(), playback_->controls().fire);
}

// The ground under the pointer stays there.
void ArenaItem::wheelEvent(QWheelEvent* event) {
    const Camera& camera = playback_->camera();
    const double zoom =
        std::clamp(camera.zoom * std::pow(1.25, event->angleDelta().y() / 120.0), 1.0, closest_zoom);
    const Vec2 pointed_at = lens().ground(event->position());
    move_camera({zoom, pointed_at + (camera.centre - pointed_at) * (camera.zoom / zoom)});
}

void ArenaItem::aim(QPointF point, bool fire) {
    Controls controls = playback_->controls();
    controls.aim_at = lens().ground(point);
    controls.fire = fire;
    playback_->set_controls(controls);
}

void ArenaItem::move_camera(Camera camera) {
    const double reach = frame().scenario->game.arena_size / 2 * (1 - 1 / camera.zoom);
    camera.centre = {std::clamp(camera.centre.x, -reach, reach), std::clamp(camera.centre.y, -reach, reach)};
    playback_->set_camera(camera);
}

void ArenaItem::explain_miss_at(QPointF point) {
    const std::vector<MissView>& misses = playback_->machine_of(view_).misses;
    const auto pixels_from = [&](const MissView& miss) {
        return QLineF{lens().screen(miss.at), point}.length();
    };
    const auto nearest = std::ranges::min_element(misses, {}, pixels_from);
    if (nearest == misses.end() ||
        pixels_from(*nearest) > (Scenario::is_pawn(nearest->event.call.actor) ? 16 : 30) * unit_)
        return;
    const CallEvent& miss = nearest->event;
    Incident incident{.kind = Incident::Kind::missing_effect,
                      .time = miss.time,
                      .client = miss.client,
                      .actor = miss.call.actor,
                      .subject = miss.call.rpc,
                      .began = miss.call.called_at,
                      .fate = miss.fate,
                      .scenario = playback_->frame_of(view_).scenario};
    incident.causes.lost_down = {miss.hazard, miss.time, miss.time};
    why_->show(incident);
}

}  // namespace replab
