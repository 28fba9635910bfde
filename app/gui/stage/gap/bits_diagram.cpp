#include "app/gui/stage/gap/diagram.h"
#include "app/gui/stage/vector_probe.h"
#include "app/look/qt_text.h"
#include "sim/values/encode.h"
#include "sim/values/quantize.h"

namespace replab {
namespace {

constexpr int room_for_bits = 320;  // the two types, each with a last row that is not full

// A bright square is a 1. The header is grey, and each component has a colour.
void paint_type(Diagram& diagram, const VectorProbe& probe, ValueType type, double side) {
    const Colors& colors = diagram.colors;
    BitStream stream;
    const Vec3 received = send_vector(stream, probe.sent, type, probe.format);
    const bool is_in_use = type == probe.type;
    const QRectF heading = diagram.take(20 * diagram.unit);
    const QColor ink = is_in_use ? colors.text : colors.muted;
    diagram.text_in(heading.adjusted(0, 0, -58 * diagram.unit, 0), qt_text(name_of(type)).remove("FVector_"),
                    ink, 13, Qt::AlignLeft);
    diagram.text_in(heading, QObject::tr("%1 bits").arg(stream.size()), is_in_use ? colors.accent : ink, 14,
                    Qt::AlignRight, QFont::Bold);

    const int header = header_bits_of(stream.size(), type, probe.format);
    const int component = std::max(1, (stream.size() - header) / 3);
    const int bits_in_a_row = std::max(1, static_cast<int>(diagram.box.width() / side));
    const int rows = (stream.size() + bits_in_a_row - 1) / bits_in_a_row;
    const QPointF corner = diagram.take(side * rows).topLeft();
    BitStream bits = stream.rewound();
    for (int bit = 0; bit < stream.size(); ++bit) {
        const int row = bit / bits_in_a_row;
        const QColor color = bit < header ? colors.muted
                                          : std::array{colors.good, colors.accent, colors.cue}.at(
                                                std::min(2, (bit - header) / component));
        diagram.painter.fillRect(
            QRectF{corner + QPointF(bit % bits_in_a_row, row) * side, QSizeF{side - 1, side - 1}}.toRect(),
            faded(color, (bits.read(1) != 0 ? 1 : 0.4) * (is_in_use ? 1 : 0.35)));
    }
    const double error = rounding_between(probe.sent, received);
    const QString verdict =
        type == ValueType::rotator
            ? QObject::tr("pitch %1° arrives as %2°").arg(qRound(probe.sent.x)).arg(qRound(received.x))
            : QObject::tr("off by %1").arg(length_text(error));
    diagram.text_in(diagram.take(20 * diagram.unit), error == 0 ? QObject::tr("exact") : verdict,
                    error > 1 ? colors.failure : ink, 13, Qt::AlignLeft);
    diagram.take(10 * diagram.unit);
}

}  // namespace

// The type in use, and under it the one that it is best set against.
void paint_bits(Diagram& diagram) {
    const VectorProbe probe = vector_probe_of(diagram.frame, diagram.staging);
    const double side =
        Diagram::cell_for(room_for_bits, diagram.box.size().shrunkBy(QMarginsF{0, 120, 0, 0} * diagram.unit),
                          20 * diagram.unit);
    diagram.line(QObject::tr("On the wire"), diagram.colors.muted, 14);
    paint_type(diagram, probe, probe.type, side);
    if (probe.type != ValueType::rotator)
        paint_type(diagram, probe,
                   probe.type == ValueType::vector ? ValueType::net_quantize : ValueType::vector, side);
}

}  // namespace replab
