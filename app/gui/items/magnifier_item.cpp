#include "app/gui/items/magnifier_item.h"

#include "app/look/glyphs.h"
#include "app/look/qt_text.h"
#include "sim/base/text.h"
#include "sim/net/encode.h"
#include "sim/net/quantize.h"

namespace replab {
namespace {

constexpr int longest_vector_bits = 199;

struct Probe {
    Vec3 vector{};
    ValueType type = ValueType::net_quantize;
};

// The first vector property of the lesson's own, or else client 1's position as Multicast_Fire would send it.
Probe probe_in(const Frame& frame) {
    const MachineView& server = frame.machines[0];
    for (const ActorView& actor : server.actors) {
        for (const PropertyView& property : actor.properties) {
            const ValueType type = frame.scenario->properties[property.property].type;
            if (is_vector(type)) return {property.value.vector, type};
        }
    }
    const RpcDecl& fire = frame.scenario->rpcs[builtin::multicast_fire];
    return {standing_at(server.pawns.empty() ? Vec2{} : server.pawns.front().position),
            fire.type_of(fire.params.front())};
}

// The distance between the values that the type can hold. An FVector is shown on the finest grid.
double step_of(ValueType type) {
    return std::array{0.01, 1.0, 0.1, 0.01, 1 / 32767.0}.at(static_cast<std::size_t>(type));
}

}  // namespace

void MagnifierItem::paint(QPainter* painter) {
    painter->fillRect(boundingRect().toAlignedRect(), colors_.panel);
    const Probe probe = probe_in(frame());
    const double margin = 6 * unit_;
    const double side = std::min(height() - 2 * margin, width() / 4);
    paint_lens(*painter, {margin, margin, side, side}, probe.vector, probe.type);

    const double left = side + 4 * margin;
    QRectF row{left, margin / 2, width() - left - margin,
               std::min(34 * unit_, (height() - margin) / (vector_type_count + 1))};
    painter->setFont(text_font(12 * unit_));
    draw_label(*painter, {row.left() + margin, row.center().y()}, Qt::AlignLeft,
               (row.width() > 420 * unit_ ? tr("%1 as header, x, y and z") : tr("%1"))
                   .arg(qt_text(value_text(ValueType::vector, {.vector = probe.vector}))),
               colors_.muted);
    draw_label(*painter, {row.right() - margin, row.center().y()}, Qt::AlignRight, tr("worst axis off by"),
               colors_.muted);
    for (int type = 0; type < vector_type_count; ++type) {
        row.translate(0, row.height());
        paint_bits(*painter, row, probe.vector, static_cast<ValueType>(type),
                   static_cast<ValueType>(type) == probe.type);
    }
}

void MagnifierItem::paint_lens(QPainter& painter, const QRectF& box, const Vec3& sent, ValueType type) const {
    const Vec3 received =
        encode_property(type, {.vector = sent}, frame().scenario->engine.vector_format).value.vector;
    const double step = step_of(type);
    const double cell = box.width() / 2.6;
    const auto place = [&](Vec2 point) {
        return box.center() + qt_point(point - sent.flat()) * (cell / step);
    };
    painter.setPen(QPen{colors_.line, 1});
    painter.setBrush(colors_.well);
    painter.drawRoundedRect(box, 8 * unit_, 8 * unit_);

    painter.save();
    painter.setClipRect(box.adjusted(1, 1, -1, -1));
    const QPointF nearest = place(Vec2{std::round(sent.x / step), std::round(sent.y / step)} * step);
    for (int line = -2; line <= 2 && type != ValueType::vector; ++line) {
        painter.drawLine(
            QLineF{nearest.x() + line * cell, box.top(), nearest.x() + line * cell, box.bottom()});
        painter.drawLine(
            QLineF{box.left(), nearest.y() + line * cell, box.right(), nearest.y() + line * cell});
    }
    const double apart = rounding_between(sent, received);
    const bool in_view = apart < step;
    const QPointF arrived =
        in_view ? place(received.flat())
                : box.center() + qt_point(unit(received.flat() - sent.flat())) * (0.45 * box.width());
    const QColor& color = in_view ? colors_.good : colors_.failure;
    painter.setPen(QPen{color, 1.5 * unit_, in_view ? Qt::SolidLine : Qt::DashLine});
    painter.drawLine(box.center(), arrived);
    draw_traffic(painter, Traffic::property, arrived, 4.5 * unit_, color);
    painter.setPen(QPen{colors_.text, 1.6 * unit_});
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(box.center(), 6.5 * unit_, 6.5 * unit_);
    painter.restore();

    painter.setFont(text_font(11.5 * unit_, QFont::DemiBold));
    const double away = arrived.y() > box.center().y() ? 9 * unit_ : -9 * unit_;
    const auto toward = [](double way) { return way > 0 ? Qt::AlignTop : Qt::AlignBottom; };
    draw_label(painter, box.center() - QPointF{0, away}, toward(-away), tr("true"), colors_.text);
    draw_label(
        painter,
        in_view ? arrived + QPointF{0, away} : QPointF{box.center().x(), box.center().y() + 4.5 * away},
        toward(away), in_view ? tr("received") : tr("clamped by %1").arg(length_text(apart)), color);
    painter.setFont(text_font(11 * unit_));
    draw_label(painter, box.bottomLeft() + QPointF{6, -3} * unit_, Qt::AlignLeft | Qt::AlignBottom,
               type == ValueType::vector ? tr("no grid") : tr("grid %1").arg(length_text(step)),
               colors_.muted);
}

void MagnifierItem::paint_bits(QPainter& painter, const QRectF& row, const Vec3& sent, ValueType type,
                               bool in_use) const {
    BitStream stream;
    const double error =
        rounding_between(sent, send_vector(stream, sent, type, frame().scenario->engine.vector_format));
    const double y = row.center().y();
    if (in_use) {
        painter.setPen(QPen{colors_.accent, 1});
        painter.setBrush(colors_.well);
        painter.drawRoundedRect(row.adjusted(0, 1, 0, -1), 5 * unit_, 5 * unit_);
    }
    const QColor& ink = in_use ? colors_.text : colors_.muted;
    painter.setFont(code_font(12 * unit_));
    draw_label(painter, {row.left() + 6 * unit_, y}, Qt::AlignLeft,
               qt_text(name_of(type)).remove(QStringLiteral("FVector_")), ink);
    painter.setFont(text_font(12.5 * unit_, in_use ? QFont::DemiBold : QFont::Normal));
    draw_label(painter, {row.right() - 6 * unit_, y}, Qt::AlignRight, length_text(error),
               error > 1 ? colors_.failure : ink);

    // A tall stroke is a 1. The three components are equally wide, and what is left over comes first.
    const int header = header_bits_of(stream.size(), type, frame().scenario->engine.vector_format);
    const int component = (stream.size() - header) / 3;
    const double left = row.left() + 138 * unit_;
    const double pitch = (row.right() - 128 * unit_ - left) / longest_vector_bits;
    BitStream bits = stream.rewound();
    for (int bit = 0; bit < stream.size(); ++bit) {
        const QColor color =
            bit < header
                ? colors_.muted
                : std::array{colors_.good, colors_.accent, colors_.cue}.at((bit - header) / component);
        const double tall = row.height() * (bits.read(1) != 0 ? 0.56 : 0.18);
        painter.fillRect(QRectF{left + bit * pitch, y + 0.28 * row.height() - tall, pitch * 0.78, tall},
                         color);
    }
    draw_label(painter, {left + stream.size() * pitch + 6 * unit_, y}, Qt::AlignLeft,
               tr("%1 bits").arg(stream.size()), ink);
}

}  // namespace replab
