#include "app/charts/chart_layout.h"

#include <QFontMetricsF>
#include <algorithm>

#include "app/look/qt_text.h"
#include "sim/base/text.h"

namespace replab {
namespace {

// Nothing is cut short: a part that is too wide for a line goes on in the next.
QStringList wrapped(const QString& text, const QString& separator, const QFontMetricsF& font, double width) {
    const auto fits = [&](const QString& line) { return font.horizontalAdvance(line) <= width; };
    QStringList lines;
    for (QString part : text.split(separator)) {
        if (!lines.isEmpty() && fits(lines.back() + separator + part)) {
            lines.back() += separator + part;
            continue;
        }
        do {
            qsizetype fitting = part.size();
            while (fitting > 2 && (!fits(part.first(fitting)) || part[fitting - 1].isHighSurrogate()))
                --fitting;
            lines.append(part.first(fitting));
            part.remove(0, fitting);
        } while (!part.isEmpty());
    }
    return lines;
}

ChartLayout::Caption fitted(const std::string& text, const QString& separator, QFont::Weight weight,
                            double em, double scale, double line_height, QSizeF room) {
    for (;; scale *= 0.92) {
        ChartLayout::Caption caption{
            wrapped(one_line(text), separator, QFontMetricsF{text_font(em * scale, weight)}, room.width()),
            scale, em * scale * line_height};
        if (caption.height() <= room.height() || em * scale < 1) return caption;
    }
}

double left_margin(const Figure& figure, const QFontMetricsF& font, double em) {
    double left = 2.2 * em;
    for (const AxisTick& tick : ticks_of(figure.y)) left = std::max(left, font.horizontalAdvance(tick.text));
    for (const auto* names : {&figure.categories, &figure.lanes}) {
        for (const std::string& name : *names) left = std::max(left, font.horizontalAdvance(qt_text(name)));
    }
    return left;
}

double right_margin(const Figure& figure, const QFontMetricsF& font, double em) {
    if (figure.kind() == Figure::Kind::heat) return 0;
    double right = figure.limit ? 0 : em;
    const auto make_room = [&](const QString& text, double more = 0) {
        right = std::max(right, font.horizontalAdvance(text) + more);
    };
    if (figure.limit) make_room(qt_text(figure.limit->label));
    make_room(incidents_name(figure));
    if (figure.spread) make_room(qt_text(figure.spread->name), 1.1 * em);
    for (const Figure::Line& line : figure.lines) make_room(qt_text(line.name));
    for (int row = 0; row < size_of(figure.categories); ++row) make_room(row_summary(figure, row));
    if (figure.kind() != Figure::Kind::bars) return right;
    for (const Figure::Cell& cell : figure.cells) make_room(qt_text(cell.label + " " + cell.note()));
    return right;
}

}  // namespace

ChartLayout::ChartLayout(const QRectF& page, const Figure& figure, const ChartStyle& style) {
    const double em = style.text_size;
    const bool captioned = style.words == ChartWords::captions;
    const double margin = em * (captioned ? 1.8 : 0.6);
    content = page.adjusted(margin, captioned ? margin * 0.8 : 0, -margin, captioned ? -margin * 0.7 : 0);
    plot = content.adjusted(0, em / 2, 0, -em / 2);
    if (style.words == ChartWords::none) return;

    plot = content.adjusted(0, 2.2 * em, 0, -1.7 * em);
    if (captioned) {
        title = fitted(figure.title, " ", QFont::Bold, em, 1.55, 1.26,
                       {content.width(), 0.28 * content.height()});
        footer = fitted(figure.footer, " · ", QFont::Normal, em, 0.76, 1.51,
                        {content.width(), 0.2 * content.height()});
        if (figure.title.empty()) title = {};
        plot.adjust(0, figure.title.empty() ? 0 : 0.85 * em + title.height(), 0, -0.9 * em - footer.height());
    }
    heading_y = plot.top() - 1.5 * em;
    const bool has_notes =
        std::ranges::any_of(figure.cells, [](const Figure::Cell& cell) { return cell.never > 0; });
    if (has_notes && figure.kind() == Figure::Kind::lines) plot.adjust(0, 2.1 * em, 0, 0);
    if (!figure.x.title.empty()) plot.adjust(0, 0, 0, -1.5 * em);
    has_heading = figure.lanes.empty() || plot.height() > 6 * em;  // in a low card the lanes need the room
    if (!figure.lanes.empty()) plot.adjust(0, (has_heading ? -0.7 : -2.2) * em, 0, 0);

    const QFontMetricsF font{text_font(em, QFont::DemiBold)};
    const double widest = content.width() * 0.38;
    plot.adjust(std::min(left_margin(figure, font, em), widest) + 0.6 * em, 0,
                -std::min(right_margin(figure, font, em), widest) - 0.8 * em, 0);
}

std::vector<AxisTick> ticks_of(const Axis& axis) {
    std::vector<AxisTick> ticks;
    for (auto index = static_cast<int>(std::ceil(axis.min / axis.step - 1e-6));
         index * axis.step <= axis.max + axis.step * 1e-6; ++index) {
        const double value = index * axis.step;
        const std::string number = axis.step >= 1e4 ? short_number_text(value) : number_text(value);
        ticks.push_back({value, qt_text(axis.names.empty() ? number + axis.suffix : axis.names[index])});
    }
    return ticks;
}

QString one_line(const std::string& text) {
    return qt_text(text).simplified();
}

QString incidents_name(const Figure& figure) {
    const auto first =
        std::ranges::find(figure.markers, Figure::Marker::Kind::incident, &Figure::Marker::kind);
    return first == figure.markers.end() ? QString{} : qt_text(first->label);
}

QString row_summary(const Figure& figure, int row) {
    const Figure::Stack& first = figure.stacks.front();
    const double total = figure.total_of(row);
    const double share =
        std::floor(1000 * first.counts[row] / std::max(1.0, total)) / 10;  // never rounds up to 100
    return QStringLiteral("%1 % of %2 %3")
        .arg(qt_text(number_text(share)), qt_text(count_text(std::llround(total))),
             qt_text(first.name).toLower());
}

}  // namespace replab
