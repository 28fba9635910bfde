#include "app/charts/sequence_labels.h"

#include <QFontMetricsF>
#include <map>

#include "app/charts/sequence_painter.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

// No arrow is level, so it is enough to look at where it runs through the box's rows.
bool crosses(const QLineF& arrow, const QRectF& box) {
    const double top = std::max(box.top(), std::min(arrow.y1(), arrow.y2()));
    const double bottom = std::min(box.bottom(), std::max(arrow.y1(), arrow.y2()));
    if (top >= bottom) return false;
    const auto x_at = [&](double y) { return arrow.pointAt((y - arrow.y1()) / arrow.dy()).x(); };
    return std::min(x_at(top), x_at(bottom)) <= box.right() &&
           std::max(x_at(top), x_at(bottom)) >= box.left();
}

class LabelPlacer {
public:
    LabelPlacer(const QFont& font, const SequenceLanes& lanes)
        : metrics_(font), lanes_(lanes), em_(lanes.em) {
        drawn_.reserve(lanes.figure.arrows.size());
        for (const Figure::Arrow& arrow : lanes.figure.arrows) drawn_.push_back(lanes.drawn(arrow));
    }

    bool place(const Figure::Arrow& arrow) {
        const Ink ink = arrow.lost ? Ink::failure : arrow.ink;
        const bool leaves_a_client = arrow.to == 1;
        const double at_the_client = leaves_a_client ? arrow.sent
                                     : arrow.lost    ? (arrow.sent + arrow.arrival) / 2
                                                     : arrow.arrival;
        return place_beside(arrow, ink) ||
               place_outside(at_the_client, leaves_a_client ? arrow.from : arrow.to, arrow.label, ink);
    }

    bool place_outside(double time, int lane, const std::string& text, Ink ink) {
        QRectF box = box_of(text, lanes_.point(time, lane) + QPointF{0, (lane == 0 ? -0.82 : 0.82) * em_});
        box.moveLeft(std::max(lanes_.plot.left(), std::min(box.left(), lanes_.plot.right() - box.width())));
        const double slack = box.width() / 2;
        return put(box, text, ink) || put(box.translated(slack, 0), text, ink) ||
               put(box.translated(-slack, 0), text, ink);
    }

    SequenceLabels labels;

private:
    bool place_beside(const Figure::Arrow& arrow, Ink ink) {
        const QLineF whole = lanes_.flight(arrow);
        if (std::abs(whole.dy()) < 2.2 * em_) return false;
        const double gap = (arrow.lost ? 0.8 : 0.5) * em_ + 0.55 * em_ * std::abs(whole.dx() / whole.dy());
        for (const double share : {0.32, 0.5, 0.7}) {
            const QRectF box = box_of(arrow.label, whole.pointAt(share));
            const double shift = box.width() / 2 + gap;
            if (put(box.translated(shift, 0), arrow.label, ink) ||
                put(box.translated(-shift, 0), arrow.label, ink))
                return true;
        }
        return false;
    }

    [[nodiscard]] QRectF box_of(const std::string& text, QPointF centre) const {
        QRectF box{0, 0, metrics_.horizontalAdvance(qt_text(text)), 1.1 * em_};
        box.moveCenter(centre);
        return box;
    }

    bool put(const QRectF& box, const std::string& text, Ink ink) {
        const QRectF with_room = box.adjusted(-0.4 * em_, 0, 0.4 * em_, 0);
        if (box.left() < lanes_.plot.left() - em_ / 2 || box.right() > lanes_.plot.right() + em_ ||
            std::ranges::any_of(
                labels, [&](const SequenceLabel& other) { return other.box.intersects(with_room); }) ||
            std::ranges::any_of(drawn_, [&](const QLineF& arrow) { return crosses(arrow, with_room); }))
            return false;
        labels.push_back({box, qt_text(text), ink});
        return true;
    }

    QFontMetricsF metrics_;
    const SequenceLanes& lanes_;
    double em_;
    std::vector<QLineF> drawn_;
};

}  // namespace

// Losses matter most, then waits, then whatever is rare. A label that a lane has many times is written once.
SequenceLabels place_sequence_labels(const QFont& font, const SequenceLanes& lanes) {
    constexpr int most_repeats = 4;
    LabelPlacer placer{font, lanes};
    std::map<std::pair<int, std::string>, std::vector<const Figure::Arrow*>> alike;
    for (const Figure::Arrow& arrow : lanes.figure.arrows) {
        if (arrow.label.empty()) continue;
        arrow.lost ? static_cast<void>(placer.place(arrow))
                   : alike[{arrow.from + arrow.to, arrow.label}].push_back(&arrow);
    }
    for (const Figure::Band& band : lanes.figure.bands)
        placer.place_outside((band.from + band.to) / 2, band.lane, band.label, Ink::reliable);
    for (const bool are_many : {false, true}) {
        for (const auto& [label, arrows] : alike) {
            if ((size_of(arrows) > most_repeats) != are_many) continue;
            for (auto arrow = arrows.rbegin(); arrow != arrows.rend(); ++arrow) {
                if (placer.place(**arrow) && are_many) break;
            }
        }
    }
    return placer.labels;
}

void draw_sequence_key(QPainter& painter, const ChartLayout& layout, const Figure& figure,
                       const ChartStyle& style) {
    const Colors& colors = style.colors;
    const double em = style.text_size;
    painter.setFont(text_font(em * 0.95));
    QPointF at{layout.plot.left(), layout.heading_y};
    const auto add = [&](const QString& name, const std::function<void()>& draw_mark) {
        if (label_box(painter, at + QPointF{1.7 * em, 0}, Qt::AlignLeft, name).right() >
            layout.content.right())
            return;
        draw_mark();
        at.setX(draw_label(painter, at + QPointF{1.7 * em, 0}, Qt::AlignLeft, name, colors.body).right() +
                1.1 * em);
    };
    const std::array inks{std::pair{Ink::reliable, QObject::tr("Reliable")},
                          std::pair{Ink::unreliable, QObject::tr("Unreliable")},
                          std::pair{Ink::property, QObject::tr("Property")},
                          std::pair{Ink::cue, QObject::tr("Cue")},
                          std::pair{Ink::quiet, QObject::tr("Other packet")}};
    for (const auto& ink : inks) {
        if (std::ranges::count(figure.arrows, ink.first, &Figure::Arrow::ink) == 0) continue;
        add(ink.second, [&] {
            draw_arrow(painter, {at, at + QPointF{1.3 * em, 0}}, 0.15 * em, 0.6 * em,
                       colors.mark_of(ink.first));
        });
    }
    if (std::ranges::any_of(figure.arrows, &Figure::Arrow::lost))
        add(QObject::tr("Lost"), [&] {
            draw_cross(painter, at + QPointF{0.9 * em, 0}, 0.3 * em, colors.failure, 0.15 * em);
        });
    if (!figure.bands.empty())
        add(QObject::tr("Calls held back"), [&] {
            painter.fillRect(QRectF{at.x(), at.y() - em / 4, 1.3 * em, em / 2}, colors.reliable_mark);
        });
    const QString whose = qt_text(figure.subtitle);
    if (label_box(painter, {layout.plot.right(), at.y()}, Qt::AlignRight, whose).left() > at.x())
        draw_label(painter, {layout.plot.right(), at.y()}, Qt::AlignRight, whose, colors.text);
}

}  // namespace replab
