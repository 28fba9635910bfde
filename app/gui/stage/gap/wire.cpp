#include <algorithm>

#include "app/gui/stage/gap/diagram.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

constexpr Time shortest_flight = 30ms;  // so that a packet on a perfect network is seen at all
constexpr double lost_at = 0.5;         // of the way across
constexpr double seconds_a_label_lingers = 0.7;

// The order in which packets get their room on a lane. Of the ordinary ones, a steady share is drawn.
enum class Rank : std::uint8_t { lost, followed, ordinary };

class Lane {
public:
    Lane(const Diagram& diagram, Direction direction, double rate)
        : diagram_(diagram),
          painter_(diagram.painter),
          unit_(diagram.unit),
          direction_(direction),
          y_(std::round(diagram.box.center().y() +
                        (direction == Direction::to_client ? -1 : 1) *
                            std::clamp(diagram.box.height() / 7, 15 * unit_, 32 * unit_))),
          lingers_(from_seconds(seconds_a_label_lingers * std::clamp(rate, 0.1, 1.0))) {}

    void paint(bool with_labels, std::vector<PacketOnWire>& shown) {
        paint_line();
        const Ring<PacketRecord>& packets = diagram_.client.connection.recent.toward(direction_);
        std::vector<QRectF> taken;
        std::vector<std::pair<QString, Traffic>> labels;
        bool labels_were_lost = false;
        for (const Rank rank : {Rank::lost, Rank::followed, Rank::ordinary}) {
            for (int index = packets.size() - 1; index >= 0; --index) {
                const PacketRecord& packet = packets[index];
                const Time flight = std::max<Time>(packet.arrival - packet.sent, shortest_flight);
                const Time age = diagram_.frame.now - packet.sent;
                const bool matters = rank != Rank::ordinary;
                if (packet.lost != (rank == Rank::lost) || age > flight + (matters ? lingers_ : 0s)) continue;
                const auto own = matters ? labels_of(diagram_, packet) : decltype(labels){};
                if (labels.empty()) {
                    labels = own;
                    labels_were_lost = packet.lost;
                }
                if (rank == Rank::lost && own.empty() && age > flight + lingers_ / 3) continue;
                if (rank == Rank::followed && (own.empty() || age > flight)) continue;
                if (rank == Rank::ordinary && packet.sequence % stride_for(flight) != 0) continue;
                const double share = std::min(seconds(age) / seconds(flight), packet.lost ? lost_at : 1);
                const QRectF box = box_of(packet, share);
                if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                    continue;
                taken.push_back(box);
                paint_packet(packet, box, packet.lost && share == lost_at);
                shown.push_back({box, direction_, packet.sequence});
            }
        }
        if (with_labels) paint_labels(labels, labels_were_lost);
    }

private:
    [[nodiscard]] double x_at(double share) const {
        return diagram_.x_at(direction_ == Direction::to_client ? share : 1 - share);
    }

    [[nodiscard]] int stride_for(Time flight) const {
        const EngineSettings& engine = diagram_.scenario().engine;
        const double in_flight =
            seconds(flight) * (direction_ == Direction::to_client ? engine.tick_rate : engine.client_fps);
        return std::max(1, static_cast<int>(std::ceil(in_flight * 52 * unit_ / diagram_.box.width() - 0.2)));
    }

    [[nodiscard]] QRectF box_of(const PacketRecord& packet, double share) const {
        const auto kinds = std::ranges::count_if(packet.contents, [](int count) { return count > 0; });
        QRectF box{0, 0, (12 + 13 * std::max<double>(0.5, to_setting(kinds))) * unit_, 24 * unit_};
        const double margin = (box.width() / 2 + 2 * unit_) / diagram_.box.width();
        box.moveCenter({x_at(margin + share * (1 - 2 * margin)), y_});
        return box;
    }

    void paint_line() const {
        QPen dashes{diagram_.colors.quiet, 1.2 * unit_};
        dashes.setDashPattern({3, 4});
        painter_.setPen(dashes);
        painter_.drawLine(QLineF{x_at(0), y_, x_at(1), y_});
        const double back = (x_at(1) > x_at(0) ? -8 : 8) * unit_;
        painter_.setPen(QPen{diagram_.colors.muted, 1.8 * unit_, Qt::SolidLine, Qt::RoundCap});
        for (const double side : {-6 * unit_, 6 * unit_})
            painter_.drawLine(QLineF{x_at(1), y_, x_at(1) + back, y_ + side});
    }

    void paint_packet(const PacketRecord& packet, const QRectF& box, bool is_lost) const {
        const Colors& colors = diagram_.colors;
        const QColor edge = packet.carries_resend ? colors.reliable : colors.quiet;
        painter_.setPen(
            QPen{is_lost ? colors.failure : edge, (is_lost || packet.carries_resend ? 2 : 1.2) * unit_});
        painter_.setBrush(colors.raised);
        painter_.drawRoundedRect(box, 6 * unit_, 6 * unit_);
        QPointF pen{box.left() + 12.5 * unit_, y_};
        for (const Traffic traffic :
             {Traffic::reliable, Traffic::unreliable, Traffic::property, Traffic::cue}) {
            if (!packet.carries(traffic)) continue;
            draw_traffic(painter_, traffic, pen, 4.6 * unit_, colors.of(traffic));
            pen.rx() += 13 * unit_;
        }
        if (is_lost) draw_cross(painter_, box.center(), 10 * unit_, colors.failure, 3 * unit_);
    }

    void paint_labels(const std::vector<std::pair<QString, Traffic>>& labels, bool were_lost) const {
        const double outward = direction_ == Direction::to_client ? -1 : 1;
        double y = y_ + outward * 23 * unit_;
        for (const auto& [text, traffic] : labels) {
            const QRectF room{diagram_.box.left(), y - 8 * unit_, diagram_.box.width(), 16 * unit_};
            if (!diagram_.box.adjusted(-1, -4 * unit_, 1, 4 * unit_).contains(room)) break;
            diagram_.text_in(room, text, were_lost ? diagram_.colors.failure : diagram_.colors.of(traffic),
                             13);
            y += outward * 17 * unit_;
        }
    }

    const Diagram& diagram_;
    QPainter& painter_;
    double unit_;
    Direction direction_;
    double y_;
    Time lingers_;
};

}  // namespace

std::vector<std::pair<QString, Traffic>> labels_of(const Diagram& diagram, const PacketRecord& packet) {
    std::vector<std::pair<QString, Traffic>> labels;
    if (!packet.whole) return labels;
    const Scenario& scenario = diagram.scenario();
    for (const NetField field : diagram.staging.follow) {
        const auto is_it = [&](const Message& message) {
            return message.is(field) &&
                   (field.is_call || !is_pawn(message.actor) ||
                    field.declaration == builtin::active_effects || message.actor == diagram.client.client);
        };
        const auto message = std::ranges::find_if(packet.whole->messages, is_it);
        if (message == packet.whole->messages.end()) continue;
        QString text = qt_text(scenario.name_of(field));
        if (const auto count = std::ranges::count_if(packet.whole->messages, is_it); count > 1)
            text += QStringLiteral(" ×%1").arg(count);
        if (field.is_call && field.declaration == builtin::server_fire &&
            message->value.tag % builtin::seen_hit_unit != 0)
            text += QObject::tr(", forged");
        if (const ValueType type =
                field.is_call ? ValueType::movement : scenario.properties[field.declaration].type;
            !has_three_components(type) && type != ValueType::movement && type != ValueType::datum &&
            field.declaration != builtin::rocket_shot && field.declaration != builtin::cooldown_tag)
            text +=
                qt_text(" = " + value_text(type, {.number = std::round(message->value.number * 10) / 10}));
        labels.emplace_back(text, message->traffic());
    }
    return labels;
}

std::vector<PacketOnWire> paint_wire(const Diagram& diagram, double rate, bool with_labels) {
    std::vector<PacketOnWire> shown;
    for (const Direction direction : {Direction::to_client, Direction::to_server})
        Lane{diagram, direction, rate}.paint(with_labels, shown);
    return shown;
}

}  // namespace replab
