#include "app/gui/lesson/timeline_item.h"

#include "app/look/glyphs.h"

namespace replab {
namespace {

constexpr std::size_t most_crosses = 24;
constexpr double reach_of_a_mark = 6;

}  // namespace

TimelineItem::TimelineItem() : PaintedView(&Playback::readingsChanged) {
    setOpaquePainting(true);
    setAcceptedMouseButtons(Qt::LeftButton);
}

void TimelineItem::paint(QPainter* painter) {
    painter->fillRect(boundingRect().toAlignedRect(), colors_.panel);
    const Snapshot& snapshot = playback_->snapshot();
    const double y = 0.62 * height();
    for (const auto& [until, color] : {std::pair{playback_->length(), colors_.line},
                                       {snapshot.end, colors_.quiet},
                                       {snapshot.playhead, colors_.accent}}) {
        painter->setPen(QPen{color, 5 * unit_, Qt::SolidLine, Qt::RoundCap});
        painter->drawLine(QLineF{x_of(0s), y, x_of(until), y});
    }
    // A few incidents are crosses, and many are ticks. A kick is always a cross on a disc.
    const bool are_few = snapshot.incidents->size() <= most_crosses;
    double marked_to = 0;
    for (const Incident& incident : *snapshot.incidents) {
        const double x = std::round(x_of(incident.time));
        if (incident.kick || are_few || x < marked_to) continue;
        marked_to = x + 3 * unit_;
        painter->fillRect(QRectF{x, y - 13 * unit_, std::max(1.0, std::round(1.5 * unit_)), 6 * unit_},
                          colors_.failure);
    }
    for (const Incident& incident : *snapshot.incidents) {
        const QPointF place{x_of(incident.time), y};
        if (incident.kick) {
            draw_traffic(*painter, Traffic::property, place, 9.5 * unit_, colors_.failure);
            draw_cross(*painter, place, 3.5 * unit_, colors_.panel, 2.2 * unit_);
        } else if (are_few) {
            draw_cross(*painter, place, 4.5 * unit_, colors_.panel, 5.5 * unit_);
            draw_cross(*painter, place, 4.5 * unit_, colors_.failure, 2.2 * unit_);
        }
    }
    draw_traffic(*painter, Traffic::property, {x_of(snapshot.playhead), y}, 7 * unit_, colors_.text);
}

void TimelineItem::mousePressEvent(QMouseEvent* event) {
    const std::shared_ptr<const std::vector<Incident>> incidents = playback_->snapshot().incidents;
    const bool on_the_marks = event->position().y() < 0.62 * height() - 5 * unit_;
    const auto pixels_to = [&](const Incident& incident) {
        return incident.kick || on_the_marks || incidents->size() <= most_crosses
                   ? std::abs(x_of(incident.time) - event->position().x())
                   : width();
    };
    const auto nearest = std::ranges::min_element(*incidents, {}, pixels_to);
    const bool is_on_a_mark = nearest != incidents->end() && pixels_to(*nearest) <= reach_of_a_mark * unit_;
    pressed_ = is_on_a_mark ? std::optional{*nearest} : std::nullopt;
    if (!is_on_a_mark) mouseMoveEvent(event);
}

void TimelineItem::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Incident> clicked = std::exchange(pressed_, std::nullopt)) why_->go_to(*clicked);
}

void TimelineItem::mouseMoveEvent(QMouseEvent* event) {
    if (pressed_ &&
        std::abs(event->position().x() - event->point(0).pressPosition().x()) <= reach_of_a_mark * unit_)
        return;
    pressed_.reset();
    const double share = std::clamp((event->position().x() - margin()) / (width() - 2 * margin()), 0.0, 1.0);
    playback_->setPlaying(false);
    playback_->seek(from_seconds(share * seconds(playback_->length())));
}

double TimelineItem::x_of(Time time) const {
    return margin() + (width() - 2 * margin()) * seconds(time) / seconds(playback_->length());
}

}  // namespace replab
