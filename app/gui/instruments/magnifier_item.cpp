#include "app/gui/instruments/magnifier_item.h"

#include "app/gui/stage/vector_probe.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"
#include "sim/base/text.h"
#include "sim/values/encode.h"
#include "sim/values/quantize.h"

namespace replab {
namespace {

constexpr int longest_vector_bits = 199;

}  // namespace

void MagnifierItem::paint(QPainter* painter) {
    painter->fillRect(boundingRect().toAlignedRect(), colors_.panel);
    VectorProbe probe = vector_probe_of(frame(), *playback_->snapshot().staging);
    if (!is_vector(probe.type)) probe = vector_probe_of(frame(), {});
    const double margin = 6 * unit_;
    const double side = std::min(height() - 2 * margin, width() / 4);
    paint_magnifier(*painter, {margin, margin, side, side}, probe, colors_, unit_);

    const double left = side + 4 * margin;
    QRectF row{left, margin / 2, width() - left - margin,
               std::min(34 * unit_, (height() - margin) / (vector_type_count + 1))};
    painter->setFont(text_font(12 * unit_));
    draw_label(*painter, {row.left() + margin, row.center().y()}, Qt::AlignLeft,
               (row.width() > 420 * unit_ ? tr("%1 as header, x, y and z") : tr("%1"))
                   .arg(qt_text(value_text(ValueType::vector, {.vector = probe.sent}))),
               colors_.muted);
    draw_label(*painter, {row.right() - margin, row.center().y()}, Qt::AlignRight, tr("worst axis off by"),
               colors_.muted);
    for (int type = 0; type < vector_type_count; ++type) {
        row.translate(0, row.height());
        paint_bits(*painter, row, probe.sent, static_cast<ValueType>(type),
                   static_cast<ValueType>(type) == probe.type);
    }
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
