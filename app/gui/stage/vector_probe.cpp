#include "app/gui/stage/vector_probe.h"

#include "app/look/glyphs.h"
#include "app/look/qt_text.h"
#include "sim/values/encode.h"

namespace replab {
namespace {

// The distance between the values that the type can hold. An FVector is shown at the scale of the finest
// grid.
double step_of(ValueType type) {
    return std::array{0.01, 1.0, 0.1, 0.01, 1 / 32767.0}.at(static_cast<std::size_t>(type));
}

}  // namespace

Vec3 VectorProbe::received() const {
    return encode(type, {.vector = sent}, format).value.vector;
}

VectorProbe vector_probe_of(const Frame& frame, const Staging& staging) {
    const Scenario& scenario = *frame.scenario;
    const MachineView& server = frame.server();
    const auto of_call = [&](RpcId id) -> VectorProbe {
        const RpcDecl& rpc = scenario.rpcs[id];
        const auto parameter = std::ranges::find_if(
            rpc.params, [&](const Parameter& each) { return rpc.follows_vector_setting(each); });
        return {standing_at(server.pawns.empty() ? Vec2{} : server.pawns.front().position),
                rpc.type_of(*parameter), scenario.engine.vector_format};
    };
    std::optional<PropertyId> wanted;
    for (const NetField field : staging.follow) {
        if (wanted) break;
        if (field.is_call && scenario.rpcs[field.declaration].has_vector()) return of_call(field.declaration);
        if (!field.is_call && has_three_components(scenario.properties[field.declaration].type))
            wanted = field.declaration;
    }
    for (const ActorView& actor : server.actors) {
        for (const PropertyView& property : actor.properties) {
            const ValueType type = scenario.properties[property.property].type;
            if (wanted ? property.property == wanted : is_vector(type))
                return {property.value.vector, type, scenario.engine.vector_format, true};
        }
    }
    return of_call(builtin::multicast_fire);
}

void paint_magnifier(QPainter& painter, const QRectF& box, const VectorProbe& probe, const Colors& colors,
                     double unit) {
    const Vec2 sent = probe.sent.flat();
    const Vec2 received = probe.received().flat();
    const double apart = distance(sent, received);
    const bool is_rounded = apart < step_of(probe.type);
    const double ruler = is_rounded ? step_of(probe.type) : std::pow(10, std::floor(std::log10(apart)));
    const double scale = box.width() / (is_rounded ? 2.6 * ruler : 2.2 * apart);
    const auto place = [&](Vec2 point) {
        return box.center() + qt_point(point - (sent + received) * 0.5) * scale;
    };
    painter.setPen(QPen{colors.muted, 1.5 * unit});
    painter.setBrush(colors.well);
    painter.drawRoundedRect(box, 8 * unit, 8 * unit);

    painter.save();
    painter.setClipRect(box.adjusted(2, 2, -2, -2));
    painter.setPen(QPen{colors.line, unit});
    for (int line = -2; line <= 2 && is_rounded && probe.type != ValueType::vector; ++line) {
        const QPointF crossing = place(received + Vec2{ruler, ruler} * line);
        painter.drawLine(QLineF{crossing.x(), box.top(), crossing.x(), box.bottom()});
        painter.drawLine(QLineF{box.left(), crossing.y(), box.right(), crossing.y()});
    }
    painter.restore();
    const QColor& color = is_rounded ? colors.good : colors.failure;
    painter.setPen(QPen{color, 2 * unit});
    painter.drawLine(place(sent), place(received));
    draw_traffic(painter, Traffic::property, place(received), 5 * unit, color);
    painter.setPen(QPen{colors.text, 2 * unit});
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(place(sent), 8 * unit, 8 * unit);

    painter.setFont(text_font(12 * unit, QFont::DemiBold));
    const double away = (place(received).y() >= place(sent).y() ? 10 : -10) * unit;
    const auto toward = [](double way) { return way > 0 ? Qt::AlignTop : Qt::AlignBottom; };
    draw_label(painter, place(sent) - QPointF{0, away}, toward(-away), QObject::tr("true"), colors.text);
    draw_label(painter, place(received) + QPointF{0, away}, toward(away), QObject::tr("received"), color);
    const QRectF bar{box.left() + 10 * unit, box.bottom() - 13 * unit, ruler * scale, 3 * unit};
    painter.fillRect(bar, colors.text);
    draw_label(painter, {bar.right() + 5 * unit, bar.center().y()}, Qt::AlignLeft, length_text(ruler),
               colors.text);
}

}  // namespace replab
