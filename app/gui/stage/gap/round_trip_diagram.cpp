#include <algorithm>

#include "app/gui/stage/gap/diagram.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

void paint_arrow(const Diagram& diagram, const QLineF& path, const QColor& color, bool is_lost) {
    QPainter& painter = diagram.painter;
    painter.setPen(QPen{color, 3 * diagram.unit, is_lost ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap});
    painter.drawLine(path);
    if (is_lost) return draw_cross(painter, path.p2(), 8 * diagram.unit, color, 3.2 * diagram.unit);
    for (const double turn : {-155, 155})
        painter.drawLine(QLineF::fromPolar(9 * diagram.unit, path.angle() + turn).translated(path.p2()));
}

// The picture holds still once nothing more is on its way, so that a single exchange can be read.
Time end_of_the_exchange(const Diagram& diagram, Time span) {
    std::optional<Time> latest;
    for (const Direction direction : {Direction::to_server, Direction::to_client}) {
        for (const PacketRecord& packet : diagram.client.connection.recent.toward(direction)) {
            if (!labels_of(diagram, packet).empty()) latest = std::max(latest.value_or(0s), packet.arrival);
        }
    }
    return latest ? std::min(diagram.frame.now, *latest + span / 4) : diagram.frame.now;
}

// What arrives is not always what runs, nor in that order.
void paint_what_ran(Diagram& diagram) {
    constexpr int most_listed = 2;
    const Scenario& scenario = diagram.scenario();
    const auto is_declared = [&](NetField field) {
        return (field.is_call ? scenario.rpcs[field.declaration].actor
                              : scenario.properties[field.declaration].actor) != builtin::character;
    };
    if (std::ranges::none_of(diagram.staging.follow, is_declared) ||
        diagram.box.height() < 190 * diagram.unit)
        return;
    std::vector<std::pair<QString, Traffic>> ran;
    for (const Effect& effect : diagram.client.effects) {
        const bool is_call = effect.kind == Effect::Kind::call;
        const bool is_followed =
            std::ranges::count(diagram.staging.follow, NetField{is_call, effect.subject}) > 0;
        if (!is_followed || (!is_call && effect.kind != Effect::Kind::property)) continue;
        ran.emplace_back(
            qt_text(is_call ? scenario.rpcs[effect.subject].name
                            : "OnRep_" + std::string{member_name(scenario.properties[effect.subject].name)}),
            is_call ? traffic_of_call(effect.subject, scenario.rpcs[effect.subject].reliable)
                    : Traffic::property);
    }
    ran.erase(ran.begin(), ran.end() - std::min(most_listed, size_of(ran)));
    Diagram list = diagram;
    diagram.box.setBottom(diagram.box.bottom() - 19 * (most_listed + 1) * diagram.unit);
    list.box.setTop(diagram.box.bottom());
    if (!ran.empty()) list.line(QObject::tr("Just ran on the client, in order"), diagram.colors.muted, 12);
    for (const auto& [name, traffic] : ran) list.line(name, diagram.colors.of(traffic), 14, QFont::Bold);
}

}  // namespace

// Time runs down. Only the packets that the step is about are drawn.
void paint_round_trip(Diagram& diagram) {
    const Colors& colors = diagram.colors;
    const double unit = diagram.unit;
    const Time latency = diagram.scenario().clients.at(diagram.client.client).net.latency();
    const Time span = std::clamp<Time>(18 * latency / 5, 700ms, 2s);
    const Time now = end_of_the_exchange(diagram, span);
    diagram.line(diagram.frame.now - now < 100ms
                     ? QObject::tr("The last %1 s, from the top").arg(seconds(span), 0, 'f', 1)
                     : QObject::tr("%1 s ago, from the top").arg(seconds(diagram.frame.now - now), 0, 'f', 1),
                 colors.muted, 12);
    paint_what_ran(diagram);
    const QRectF box = diagram.box = diagram.box.adjusted(3 * unit, 4 * unit, -3 * unit, -8 * unit);
    const auto y_of = [&](Time time) {
        return box.bottom() - box.height() * seconds(now - time) / seconds(span);
    };
    for (const double x : {box.left(), box.right()})
        diagram.painter.fillRect(QRectF{x - unit, box.top(), 2 * unit, box.height()}, colors.quiet);

    std::vector<std::tuple<QRectF, QString, QColor>> labels;
    for (const Direction direction : {Direction::to_server, Direction::to_client}) {
        const bool goes_down = direction == Direction::to_client;
        for (const PacketRecord& packet : diagram.client.connection.recent.toward(direction)) {
            if (packet.sent < now - span) continue;
            std::vector<std::pair<QString, Traffic>> carried = labels_of(diagram, packet);
            if (carried.empty()) continue;
            const QLineF whole{diagram.x_at(goes_down ? 0 : 1), y_of(packet.sent),
                               diagram.x_at(goes_down ? 1 : 0), y_of(packet.arrival)};
            const double flown =
                seconds(now - packet.sent) / std::max(1e-6, seconds(packet.arrival - packet.sent));
            const bool is_lost = packet.lost && flown >= 0.8;
            paint_arrow(diagram, {whole.p1(), whole.pointAt(std::clamp(flown, 0.02, packet.lost ? 0.8 : 1))},
                        is_lost ? colors.failure : colors.of(carried.front().second), is_lost);
            QRectF room{box.left() + 6 * unit, whole.y1() - 17 * unit, box.width() - 12 * unit, 15 * unit};
            std::ranges::reverse(carried);  // they are laid out upward, and the first is to be on top
            for (const auto& [text, traffic] : carried) {
                labels.emplace_back(
                    goes_down == diagram.server_is_left ? room : QRectF{room.topRight(), room.bottomLeft()},
                    packet.carries_resend && traffic == Traffic::reliable ? QObject::tr("%1, again").arg(text)
                                                                          : text,
                    is_lost ? colors.failure : colors.of(traffic));
                room.translate(0, -15 * unit);
            }
        }
    }
    std::vector<QRectF> taken;
    for (const auto& [directed, text, color] : labels) {  // a room of negative width starts on the right
        const QRectF room = directed.normalized();
        if (room.top() < box.top() - 6 * unit || std::ranges::any_of(taken, [&](const QRectF& other) {
                return other.intersects(room.adjusted(0, 1, 0, -1));
            }))
            continue;
        taken.push_back(room);
        const double width = std::min(
            room.width(), QFontMetricsF{text_font(13 * unit, QFont::DemiBold)}.horizontalAdvance(text));
        diagram.painter.fillRect(
            QRectF{directed.topLeft(), QSizeF{std::copysign(width, directed.width()), room.height()}}
                .normalized(),
            faded(colors.window, 0.85));  // an arrow may run under it
        diagram.text_in(room, text, color, 13, directed.width() > 0 ? Qt::AlignLeft : Qt::AlignRight);
    }
}

}  // namespace replab
