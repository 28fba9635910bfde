#include "app/gui/items/wire_item.h"

#include <QCursor>
#include <algorithm>

#include "app/look/glyphs.h"

namespace replab {
namespace {

// A packet crosses the item in about this much wall time, whatever the speed.
constexpr double seconds_to_cross = 1.1;
constexpr double room_for_chips = 40;
constexpr double room_for_counts = 96;
constexpr double arrived_opacity = 0.55;

}  // namespace

WireItem::WireItem() {
    setOpaquePainting(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::PointingHandCursor);
    connect(this, &PaintedView::lookChanged, this, [this] { sprites_.clear(); });
}

void WireItem::paint(QPainter* painter) {
    painter->fillRect(boundingRect().toAlignedRect(), colors_.panel);
    const Scenario& scenario = *frame().scenario;
    const NetSettings& net = scenario.clients.at(frame().followed).net;
    const double delay = seconds((to_client_ ? net.down : net.up).delay);
    const double shown_rate =
        playback_->playing() ? std::min(playback_->rate(), 1.5) : std::min(playback_->rate(), 0.2);
    const double span = std::max(
        {seconds_to_cross * shown_rate, 1.15 * seconds(std::max(net.down.delay, net.up.delay)), 0.08});
    const double start = 6 * unit_;
    const double pixels_per_second = (width() - start) / span;
    seconds_per_pixel_ = 1 / pixels_per_second;
    const double middle = std::round(height() / 2);

    const double far_end = start + delay * pixels_per_second;
    painter->fillRect(QRectF{0, middle, width(), 1}, colors_.raised);
    painter->fillRect(QRectF{0, middle - 1, far_end, 3}, colors_.line);
    painter->fillRect(QRectF{std::round(far_end), 1, std::round(1.5 * unit_), height() - 2}, colors_.quiet);

    const double spacing =
        pixels_per_second / (to_client_ ? scenario.engine.tick_rate : scenario.engine.client_fps) / unit_;
    for (const Volley& volley : volleys_since(frame().now - from_seconds(span * 1.1))) {
        const QPointF centre{std::round(start + seconds(frame().now - volley.sent) * pixels_per_second),
                             middle};
        painter->setOpacity(volley.arrival <= frame().now && !volley.any_lost ? arrived_opacity : 1);
        if (!volley.all_lost && spacing >= room_for_chips) {
            paint_chip(*painter, volley, centre, spacing >= room_for_counts);
        } else if (!volley.all_lost) {
            paint_column(*painter, volley, centre);
        }
        if (volley.any_lost) draw_cross(*painter, centre, 5 * unit_, colors_.failure, 2 * unit_);
    }
}

void WireItem::mousePressEvent(QMouseEvent* event) {
    emit picked(seconds(frame().now) - (event->position().x() - 6 * unit_) * seconds_per_pixel_);
}

std::vector<WireItem::Volley> WireItem::volleys_since(Time since) const {
    std::vector<Volley> volleys;
    for (const PacketRecord& packet :
         frame().wire.toward(to_client_ ? Direction::to_client : Direction::to_server)) {
        if (packet.sent < since) continue;
        if (volleys.empty() || volleys.back().sent != packet.sent) volleys.push_back({packet.sent});
        Volley& volley = volleys.back();
        volley.arrival = std::max(volley.arrival, packet.arrival);
        volley.any_lost = volley.any_lost || packet.lost;
        volley.all_lost = volley.all_lost && packet.lost;
        volley.carries_resend = volley.carries_resend || packet.carries_resend;
        for (std::size_t kind = 0; kind < volley.contents.size(); ++kind)
            volley.contents.at(kind) += packet.contents.at(kind);
    }
    return volleys;
}

void WireItem::paint_chip(QPainter& painter, const Volley& volley, QPointF centre, bool with_counts) {
    painter.setFont(text_font(11.5 * unit_, QFont::DemiBold));
    const double glyph = 10 * unit_;
    const auto label_of = [&](int count) {
        return with_counts && count > 1 ? QString::number(count) : QString{};
    };
    const auto width_of = [&](int count) {
        return glyph + (with_counts ? 2 * unit_ : 0) + label_box(painter, {}, {}, label_of(count)).width();
    };
    double inner = 0;
    for (const int count : volley.contents) inner += count > 0 ? width_of(count) : 0;

    QRectF chip{0, 0, std::max(inner, glyph) + 8 * unit_, height() - 4 * unit_};
    chip.moveCenter(centre + QPointF{0, 0.5});
    painter.setPen(QPen{volley.carries_resend ? colors_.reliable : colors_.line,
                        volley.carries_resend ? 1.5 * unit_ : 1});
    painter.setBrush(colors_.well);
    painter.drawRoundedRect(chip, 5 * unit_, 5 * unit_);
    if (inner == 0)
        return draw_traffic(painter, Traffic::property, chip.center(), 1.3 * unit_, colors_.muted);

    double x = centre.x() - inner / 2;
    for (int kind = 0; kind < size_of(volley.contents); ++kind) {
        const int count = volley.contents.at(kind);
        if (count == 0) continue;
        const auto traffic = static_cast<Traffic>(kind);
        draw_traffic(painter, traffic, {x + glyph / 2, chip.center().y()}, 3.5 * unit_, colors_.of(traffic));
        draw_label(painter, {x + glyph + unit_, chip.center().y()}, Qt::AlignLeft, label_of(count),
                   colors_.of(traffic));
        x += width_of(count);
    }
}

// With no room for a chip, each kind that it carries is one small glyph in a column.
void WireItem::paint_column(QPainter& painter, const Volley& volley, QPointF centre) {
    std::vector<Traffic> kinds;
    int key = volley.carries_resend ? 1 : 0;
    for (int kind = 0; kind < size_of(volley.contents); ++kind) {
        if (volley.contents.at(kind) == 0) continue;
        kinds.push_back(static_cast<Traffic>(kind));
        key |= 2 << kind;
    }
    sprites_.stamp(painter, key, centre, 14 * unit_, [&](QPainter& sprite) {
        if (kinds.empty()) draw_traffic(sprite, Traffic::property, {}, 1.3 * unit_, colors_.muted);
        for (int index = 0; index < size_of(kinds); ++index) {
            const double y = (index - (size_of(kinds) - 1) / 2.0) * 6.6 * unit_;
            draw_traffic(sprite, kinds[index], {0, y}, 2.7 * unit_, colors_.of(kinds[index]));
        }
        if (!volley.carries_resend) return;
        sprite.setPen(QPen{colors_.reliable, 1.2 * unit_});
        sprite.setBrush(Qt::NoBrush);
        sprite.drawRoundedRect(QRectF{-5 * unit_, -12 * unit_, 10 * unit_, 24 * unit_}, 3 * unit_, 3 * unit_);
    });
}

}  // namespace replab
