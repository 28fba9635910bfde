#include "app/charts/chart_notes.h"

#include <QLocale>
#include <algorithm>
#include <numeric>

#include "app/charts/sequence_painter.h"
#include "app/look/glyphs.h"
#include "sim/base/text.h"

namespace replab {
namespace {

constexpr double title_scale = 1.55;
constexpr double footer_scale = 0.76;
constexpr Qt::Alignment on_the_right = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Qt::Alignment on_the_left = Qt::AlignRight | Qt::AlignVCenter;

std::vector<double> ticks_of(const Axis& axis) {
    std::vector<double> ticks;
    for (auto index = static_cast<int>(std::ceil(axis.min / axis.step));
         index * axis.step <= axis.max + axis.step * 1e-6; ++index) {
        ticks.push_back(index * axis.step);
    }
    return ticks;
}

QString count_text(double count) {
    return QLocale{QLocale::English}.toString(static_cast<qlonglong>(count));
}

}  // namespace

ChartNotes::ChartNotes(QPainter& painter, const QRectF& page, const Figure& figure, const ChartStyle& style)
    : painter_(painter), figure_(figure), colors_(style.colors), words_(style.words), em_(style.text_size) {
    const bool captioned = words_ == ChartWords::captions;
    const double margin = em_ * (captioned ? 1.8 : 0.6);
    content_ = page.adjusted(margin, captioned ? margin * 0.8 : 0, -margin, captioned ? -margin * 0.7 : 0);
    plot_ = content_.adjusted(0, em_ / 2, 0, -em_ / 2);
    if (words_ == ChartWords::none) return;

    plot_ = content_.adjusted(0, 2.2 * em_, 0, -1.7 * em_);
    if (captioned) {
        use_font(footer_scale);
        footer_ = wrapped_footer();
        plot_.adjust(0, 2.8 * em_, 0, -em_ * (0.9 + 1.15 * static_cast<double>(footer_.size())));
    }

    use_font(1, QFont::DemiBold);
    double left = 2.2 * em_;
    double right = figure.limit ? width_of(qt_text(figure.limit->label)) : em_;
    for (const Figure::Line& line : figure.lines) right = std::max(right, width_of(qt_text(line.name)));
    if (figure.stacks.empty()) left = std::max(left, width_of(qt_text(number_text(figure.y.max))));
    for (int row = 0; row < size_of(figure.categories); ++row) {
        left = std::max(left, width_of(qt_text(figure.categories[row])));
        right = std::max(right, width_of(row_summary(row)));
    }
    for (const std::string& lane : figure.lanes) left = std::max(left, width_of(qt_text(lane)));
    if (!figure.lanes.empty() && !captioned) plot_.adjust(0, -1.2 * em_, 0, 0);
    const double widest = content_.width() * 0.3;
    plot_.adjust(std::min(left, widest) + 0.6 * em_, 0, -std::min(right, widest) - 0.8 * em_, 0);
}

void ChartNotes::draw_grid() {
    painter_.setPen(QPen{faded(colors_.line, 0.8), std::max(1.0, em_ / 20)});
    if (figure_.stacks.empty() && figure_.lanes.empty()) {
        for (const double tick : ticks_of(figure_.y))
            painter_.drawLine(QLineF{plot_.left(), y_of(tick), plot_.right(), y_of(tick)});
    } else {
        for (const double tick : ticks_of(figure_.x))
            painter_.drawLine(QLineF{x_of(tick), plot_.top(), x_of(tick), plot_.bottom()});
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
    draw_line_names();
}

void ChartNotes::draw_captions() {
    use_font(title_scale, QFont::Bold);
    const QString title =
        QFontMetricsF{painter_.font()}.elidedText(qt_text(figure_.title), Qt::ElideRight, content_.width());
    draw_label(painter_, content_.topLeft(), Qt::AlignLeft | Qt::AlignTop, title, colors_.text);
    use_font(footer_scale);
    QPointF pen = content_.bottomLeft() - QPointF{0, 1.15 * em_ * static_cast<double>(footer_.size() - 1)};
    for (const QString& line : std::as_const(footer_)) {
        draw_label(painter_, pen, Qt::AlignLeft | Qt::AlignBottom, line, colors_.muted);
        pen.ry() += 1.15 * em_;
    }
}

void ChartNotes::draw_x_ticks() {
    use_font(1);
    const QString unit = figure_.stacks.empty() ? QStringLiteral(" s") : QStringLiteral(" %");
    double taken_until = 0;
    for (const double tick : ticks_of(figure_.x)) {
        const QPointF below{x_of(tick), plot_.bottom() + 0.45 * em_};
        const QString text = qt_text(number_text(tick)) + unit;
        if (label_box(painter_, below, Qt::AlignTop, text).left() < taken_until) continue;
        taken_until = draw_label(painter_, below, Qt::AlignTop, text, colors_.muted).right() + em_ / 2;
    }
}

void ChartNotes::draw_y_ticks() {
    use_font(1);
    for (const double tick : ticks_of(figure_.y)) {
        const bool is_limit = figure_.limit && figure_.limit->value == tick;
        draw_label(painter_, {plot_.left() - 0.6 * em_, y_of(tick)}, on_the_left, qt_text(number_text(tick)),
                   is_limit ? colors_.failure : colors_.muted);
    }
    draw_label(painter_, {content_.left(), plot_.top() - 1.5 * em_}, on_the_right, qt_text(figure_.y.title),
               colors_.muted);
}

void ChartNotes::draw_lane_names() {
    use_font(1, QFont::DemiBold);
    for (int lane = 0; lane < size_of(figure_.lanes); ++lane) {
        draw_label(painter_, {plot_.left() - 0.6 * em_, height_of_lane(plot_, lane)}, on_the_left,
                   qt_text(figure_.lanes[lane]), colors_.text);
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
    const double row = plot_.top() - 1.5 * em_;
    std::vector<QRectF> taken{
        label_box(painter_, {content_.left(), row}, on_the_right, qt_text(figure_.y.title))};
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

    std::vector<double> kicks;
    QString first_kicked;
    for (auto marker = figure_.markers.rbegin(); marker != figure_.markers.rend(); ++marker) {
        const double x = x_of(marker->time);
        if (marker->kind == Figure::Marker::Kind::kick) {
            kicks.push_back(x);
            first_kicked = qt_text(marker->label);
            continue;
        }
        painter_.setPen(QPen{colors_.muted, em_ * 0.08, Qt::DotLine});
        painter_.drawLine(QPointF{x, plot_.top() - 0.7 * em_}, QPointF{x, plot_.bottom()});
        label(x, qt_text(marker->label), colors_.text);
    }
    if (kicks.empty()) return;
    label(kicks.back(),
          kicks.size() == 1
              ? first_kicked + QStringLiteral(" disconnected")
              : first_kicked + QStringLiteral(" disconnected, then %1 more").arg(kicks.size() - 1),
          colors_.failure);
}

// Each name stands in the right margin, level with its line's recent values and clear of the others.
void ChartNotes::draw_line_names() {
    struct Name {
        double y;
        QString text;
        QColor color;
    };
    std::vector<Name> names;
    if (figure_.limit)
        names.push_back({y_of(figure_.limit->value), qt_text(figure_.limit->label), colors_.failure});
    for (const Figure::Line& line : figure_.lines) {
        std::vector<double> recent;
        for (auto value = line.values.rbegin(); value != line.values.rend() && recent.size() < 45; ++value) {
            if (const std::optional<double>& present = *value) recent.push_back(*present);
        }
        if (recent.empty()) continue;
        const double level =
            std::accumulate(recent.begin(), recent.end(), 0.0) / static_cast<double>(recent.size());
        names.push_back(
            {y_of(level), qt_text(line.name), line.ink == Ink::quiet ? colors_.muted : colors_.of(line.ink)});
    }
    std::ranges::stable_sort(names, {}, &Name::y);
    const double spacing = 1.3 * em_;
    for (int index = 1; index < size_of(names); ++index)
        names[index].y = std::max(names[index].y, names[index - 1].y + spacing);
    double floor = plot_.bottom() - 0.3 * em_;
    use_font(1, QFont::DemiBold);
    for (auto name = names.rbegin(); name != names.rend(); ++name) {
        floor = std::min(floor, name->y);
        draw_label(painter_, {plot_.right() + 0.7 * em_, floor}, on_the_right, name->text, name->color);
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
                   fitted(row_summary(row), content_.right() - plot_.right()), colors_.muted);
    }

    QPointF pen{plot_.left(), plot_.top() - 1.3 * em_};
    for (const Figure::Stack& stack : figure_.stacks) {
        const double total = std::accumulate(stack.counts.begin(), stack.counts.end(), 0.0);
        if (total == 0) continue;
        painter_.fillRect(QRectF{pen - QPointF{0, 0.35 * em_}, QSizeF{0.7 * em_, 0.7 * em_}},
                          colors_.of(stack.ink));
        pen.setX(
            draw_label(painter_, pen + QPointF{1.1 * em_, 0}, on_the_right, qt_text(stack.name), colors_.body)
                .right() +
            1.3 * em_);
    }
}

// "97.0 % of 19,200 ran"
QString ChartNotes::row_summary(int row) const {
    const Figure::Stack& first = figure_.stacks.front();
    const double total = figure_.total_of(row);
    const double share =
        std::floor(1000 * first.counts[row] / std::max(1.0, total)) / 10;  // never rounds up to 100
    return QStringLiteral("%1 % of %2 %3")
        .arg(qt_text(number_text(share)), count_text(total), qt_text(first.name).toLower());
}

QStringList ChartNotes::wrapped_footer() const {
    constexpr int most_lines = 3;
    const QString separator = QStringLiteral(" · ");
    QStringList lines;
    for (const QString& part : qt_text(figure_.footer).split(separator)) {
        if (lines.isEmpty() ||
            (lines.size() < most_lines && width_of(lines.back() + separator + part) > content_.width())) {
            lines.append(part);
        } else {
            lines.back() += separator + part;
        }
    }
    lines.back() = QFontMetricsF{painter_.font()}.elidedText(lines.back(), Qt::ElideMiddle, content_.width());
    return lines;
}

void ChartNotes::use_font(double scale, QFont::Weight weight) {
    painter_.setFont(text_font(em_ * scale, weight));
}

double ChartNotes::width_of(const QString& text) const {
    return QFontMetricsF{painter_.font()}.horizontalAdvance(text);
}

double ChartNotes::x_of(double value) const {
    return plot_.left() + plot_.width() * (value - figure_.x.min) / (figure_.x.max - figure_.x.min);
}

double ChartNotes::y_of(double value) const {
    return plot_.bottom() - plot_.height() * (value - figure_.y.min) / (figure_.y.max - figure_.y.min);
}

}  // namespace replab
