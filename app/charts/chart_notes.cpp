#include "app/charts/chart_notes.h"

#include <algorithm>
#include <numeric>

#include "app/charts/sequence_painter.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

constexpr Qt::Alignment on_the_right = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Qt::Alignment on_the_left = Qt::AlignRight | Qt::AlignVCenter;

}  // namespace

ChartNotes::ChartNotes(QPainter& painter, const ChartLayout& layout, const Figure& figure,
                       const ChartStyle& style)
    : painter_(painter),
      layout_(layout),
      figure_(figure),
      colors_(style.colors),
      words_(style.words),
      em_(style.text_size),
      content_(layout.content),
      plot_(layout.plot) {}

void ChartNotes::draw_grid() {
    painter_.setPen(QPen{faded(colors_.line, 0.8), std::max(1.0, em_ / 20)});
    if (figure_.kind() == Figure::Kind::lines) {
        for (const AxisTick& tick : ticks_of(figure_.y))
            painter_.drawLine(QLineF{plot_.left(), y_of(tick.value), plot_.right(), y_of(tick.value)});
    } else if (figure_.kind() != Figure::Kind::heat) {
        for (const AxisTick& tick : ticks_of(figure_.x))
            painter_.drawLine(QLineF{x_of(tick.value), plot_.top(), x_of(tick.value), plot_.bottom()});
    }
}

void ChartNotes::draw() {
    if (words_ == ChartWords::none) {
        draw_limit();
        return draw_kicks();
    }
    if (words_ == ChartWords::captions) draw_captions();
    draw_x_ticks();
    if (!figure_.stacks.empty()) return draw_bar_notes();
    if (!figure_.lanes.empty()) return draw_lane_names();
    draw_y_ticks();
    draw_limit();
    draw_kicks();
    draw_markers();
    draw_incidents();
    draw_line_names();
}

void ChartNotes::draw_captions() {
    use_font(layout_.title.scale, QFont::Bold);
    for (int line = 0; line < size_of(layout_.title.lines); ++line)
        draw_label(painter_, content_.topLeft() + QPointF{0, line * layout_.title.leading},
                   Qt::AlignLeft | Qt::AlignTop, layout_.title.lines[line], colors_.text);
    use_font(layout_.footer.scale);
    QPointF pen = content_.bottomLeft() - QPointF{0, layout_.footer.height() - layout_.footer.leading};
    for (const QString& line : layout_.footer.lines) {
        draw_label(painter_, pen, Qt::AlignLeft | Qt::AlignBottom, line, colors_.muted);
        pen.ry() += layout_.footer.leading;
    }
}

// Where they do not all fit, every second or third one is drawn.
void ChartNotes::draw_x_ticks() {
    use_font(1);
    const std::vector<AxisTick> ticks = ticks_of(figure_.x);
    const double pitch = x_of(figure_.x.step) - x_of(0);
    double widest = 0;
    for (const AxisTick& tick : ticks) widest = std::max(widest, width_of(tick.text) + em_ / 2);
    const double scale = figure_.x.names.empty() ? 1 : std::clamp(pitch / widest, 0.6, 1.0);
    use_font(scale);
    for (int index = 0; index < size_of(ticks);
         index += std::max(1, static_cast<int>(std::ceil(scale * widest / pitch - 0.01))))
        draw_label(painter_, {x_of(ticks[index].value), plot_.bottom() + 0.45 * em_}, Qt::AlignTop,
                   ticks[index].text, colors_.muted);
    use_font(1);
    draw_label(painter_, {plot_.center().x(), plot_.bottom() + 1.95 * em_}, Qt::AlignTop,
               one_line(figure_.x.title), colors_.muted);
}

// Over lines, the rest of that row is for the markers.
QString ChartNotes::heading() const {
    const bool has_both = figure_.kind() == Figure::Kind::lines && !figure_.subtitle.empty();
    return one_line(has_both ? figure_.y.title + " · " + figure_.subtitle : figure_.y.title);
}

void ChartNotes::draw_y_ticks() {
    use_font(1);
    const std::vector<AxisTick> ticks = ticks_of(figure_.y);
    const int stride = static_cast<int>(1.05 * em_ / (y_of(0) - y_of(figure_.y.step))) + 1;
    for (int index = 0; index < size_of(ticks); index += stride) {
        const auto& [value, text] = ticks[index];
        const QColor& usual = figure_.kind() == Figure::Kind::bars ? colors_.text : colors_.muted;
        draw_label(painter_, {plot_.left() - 0.6 * em_, y_of(value)}, on_the_left, text,
                   figure_.limit && figure_.limit->value == value ? colors_.failure : usual);
    }
    const QRectF title =
        draw_label(painter_, {content_.left(), layout_.heading_y}, on_the_right, heading(), colors_.muted);
    const QString subtitle = QFontMetricsF{painter_.font()}.elidedText(
        one_line(figure_.subtitle), Qt::ElideRight, plot_.right() - title.right() - em_);
    if (figure_.kind() != Figure::Kind::lines)
        draw_label(painter_, {plot_.right(), layout_.heading_y}, on_the_left, subtitle, colors_.text);
}

void ChartNotes::draw_lane_names() {
    use_font(1, QFont::DemiBold);
    for (int lane = 0; lane < size_of(figure_.lanes); ++lane) {
        draw_label(painter_,
                   {plot_.left() - 0.6 * em_, SequenceLanes{plot_, figure_, em_}.point(0, lane).y()},
                   on_the_left, qt_text(figure_.lanes[lane]), colors_.text);
    }
}

void ChartNotes::draw_limit() {
    if (!figure_.limit) return;
    QPen pen{colors_.failure, em_ * 0.1};
    pen.setDashPattern({4, 3.5});
    painter_.setPen(pen);
    const double y = y_of(figure_.limit->value);
    painter_.drawLine(QPointF{plot_.left(), y}, QPointF{plot_.right(), y});
}

void ChartNotes::draw_kicks() {
    const double y = y_of(figure_.limit ? figure_.limit->value : figure_.y.max);
    for (const Figure::Marker& marker : figure_.markers) {
        if (marker.kind == Figure::Marker::Kind::kick)
            draw_cross(painter_, {x_of(marker.time), marker.height ? y_of(*marker.height) : y}, 0.36 * em_,
                       colors_.failure, 0.15 * em_);
    }
}

// Labels go above the plot, where no data is. One that would overlap another is left out.
void ChartNotes::draw_markers() {
    use_font(1);
    const double row = layout_.heading_y;
    std::vector<QRectF> taken{label_box(painter_, {content_.left(), row}, on_the_right, heading())};
    use_font(0.92);
    const auto label = [&](double x, const QString& text, const QColor& color) {
        QRectF box = label_box(painter_, {x, row}, Qt::AlignCenter, text);
        box.moveLeft(std::clamp(box.left(), taken.front().right() + em_,
                                std::max(taken.front().right() + em_, content_.right() - box.width())));
        const auto overlaps = [&](const QRectF& other) {
            return other.intersects(box.adjusted(-em_ / 2, 0, em_ / 2, 0));
        };
        if (std::ranges::none_of(taken, overlaps))
            taken.push_back(draw_label(painter_, box.center(), Qt::AlignCenter, text, color));
    };

    for (auto marker = figure_.markers.rbegin(); marker != figure_.markers.rend(); ++marker) {
        if (marker->kind != Figure::Marker::Kind::change) continue;
        const double x = x_of(marker->time);
        painter_.setPen(QPen{colors_.muted, em_ * 0.08, Qt::DotLine});
        painter_.drawLine(QPointF{x, plot_.top() - 0.7 * em_}, QPointF{x, plot_.bottom()});
        label(x, qt_text(marker->label), colors_.text);
    }
    const auto kick = std::ranges::find(figure_.markers, Figure::Marker::Kind::kick, &Figure::Marker::kind);
    if (kick != figure_.markers.end())
        label(x_of(kick->time), qt_text(figure_.kicks_text()), colors_.failure);
}

// A row of ticks along the top of the plot. It is named in the margin, as a line is.
void ChartNotes::draw_incidents() {
    double marked_to = 0;
    for (const Figure::Marker& marker : figure_.markers) {
        const double x = x_of(marker.time);
        if (marker.kind != Figure::Marker::Kind::incident || x < marked_to) continue;
        marked_to = x + 0.25 * em_;
        painter_.fillRect(QRectF{x, plot_.top() + 0.25 * em_, 0.1 * em_, 0.55 * em_}, colors_.failure);
    }
}

// Each name stands in the right margin, level with its line's recent values and clear of the others.
void ChartNotes::draw_line_names() {
    struct Name {
        double y;
        QString text;
        QColor color;
        bool is_spread = false;
    };
    std::vector<Name> names;
    if (const QString incidents = incidents_name(figure_); !incidents.isEmpty())
        names.push_back({plot_.top() + 0.5 * em_, incidents, colors_.failure});
    if (figure_.limit)
        names.push_back({y_of(figure_.limit->value), qt_text(figure_.limit->label), colors_.failure});
    const auto add = [&](const std::vector<std::optional<double>>& values, Name name, bool by_peak = false) {
        // On a live chart, the latest value alone would make the names jitter.
        const std::size_t wanted = figure_.cells.empty() && words_ != ChartWords::captions ? 45 : 1;
        std::vector<double> recent;
        for (auto value = values.rbegin(); value != values.rend() && recent.size() < wanted; ++value) {
            if (const std::optional<double>& present = *value) recent.push_back(*present);
        }
        if (recent.empty()) return;
        name.y = y_of(by_peak ? std::ranges::max(recent)
                              : std::accumulate(recent.begin(), recent.end(), 0.0) /
                                    static_cast<double>(recent.size()));
        names.push_back(std::move(name));
    };
    for (const Figure::Line& line : figure_.lines)
        add(line.values,
            {0, qt_text(line.name), line.ink == Ink::quiet ? colors_.muted : colors_.of(line.ink)},
            line.thinning == Figure::Thinning::peak);
    if (figure_.spread) add(figure_.spread->high, {0, qt_text(figure_.spread->name), colors_.muted, true});
    std::ranges::stable_sort(names, {}, &Name::y);
    const double spacing = 1.3 * em_;
    for (int index = 1; index < size_of(names); ++index)
        names[index].y = std::max(names[index].y, names[index - 1].y + spacing);
    double floor = plot_.bottom() - 0.3 * em_;
    use_font(1, QFont::DemiBold);
    for (auto name = names.rbegin(); name != names.rend(); ++name) {
        floor = std::min(floor, name->y);
        const QPointF start{plot_.right() + 0.7 * em_, floor};
        if (name->is_spread)
            painter_.fillRect(QRectF{start - QPointF{0, 0.4 * em_}, QSizeF{0.8 * em_, 0.8 * em_}},
                              faded(colors_.accent, 0.22));
        draw_label(painter_, start + QPointF{name->is_spread ? 1.1 * em_ : 0, 0}, on_the_right, name->text,
                   name->color);
        floor -= spacing;
    }
}

void ChartNotes::draw_bar_notes() {
    use_font(1);
    const int rows = size_of(figure_.categories);
    if (rows == 0)
        draw_label(painter_, plot_.center(), Qt::AlignCenter, QStringLiteral("No call has been sent yet"),
                   colors_.muted);
    const int stride = static_cast<int>(1.05 * em_ * rows / plot_.height()) + 1;
    const auto fitted = [&](const QString& text, double width) {
        return QFontMetricsF{painter_.font()}.elidedText(text, Qt::ElideRight, width);
    };
    for (int row = 0; row < rows; row += stride) {
        const double y = plot_.top() + plot_.height() * (row + 0.5) / rows;
        draw_label(painter_, {plot_.left() - 0.6 * em_, y}, on_the_left,
                   fitted(qt_text(figure_.categories[row]), plot_.left() - content_.left()), colors_.text);
        draw_label(painter_, {plot_.right() + 0.7 * em_, y}, on_the_right,
                   fitted(row_summary(figure_, row), content_.right() - plot_.right()), colors_.muted);
    }

    QPointF pen{plot_.left(), plot_.top() - 1.3 * em_};
    for (const Figure::Stack& stack : figure_.stacks) {
        const double total = std::accumulate(stack.counts.begin(), stack.counts.end(), 0.0);
        if (total == 0) continue;
        painter_.fillRect(QRectF{pen - QPointF{0, 0.35 * em_}, QSizeF{0.7 * em_, 0.7 * em_}},
                          colors_.mark_of(stack.ink));
        pen.setX(
            draw_label(painter_, pen + QPointF{1.1 * em_, 0}, on_the_right, qt_text(stack.name), colors_.body)
                .right() +
            1.3 * em_);
    }
}

void ChartNotes::use_font(double scale, QFont::Weight weight) {
    painter_.setFont(text_font(em_ * scale, weight));
}

double ChartNotes::width_of(const QString& text) const {
    return QFontMetricsF{painter_.font()}.horizontalAdvance(text);
}

}  // namespace replab
