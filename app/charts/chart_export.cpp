#include "app/charts/chart_export.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "app/files/write_file.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

void paint_on(QPaintDevice& device, const Figure& figure, const ChartPage& page) {
    QPainter painter{&device};
    paint_chart(painter, page.size, figure, page.style());
}

QByteArray with_labels_put_back(const QByteArray& svg) {
    static const QRegularExpression label{svg_text_mark + QStringLiteral("([0-9a-f]*)")};
    static const QRegularExpression not_xml{QStringLiteral(R"([\p{Cc}\x{FFFE}\x{FFFF}])")};
    const QString marked = QString::fromUtf8(svg);
    QString whole;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : label.globalMatch(marked)) {
        whole += marked.mid(copied, match.capturedStart() - copied) +
                 QString::fromUtf8(QByteArray::fromHex(match.captured(1).toLatin1()))
                     .replace(not_xml, QStringLiteral(" "))
                     .toHtmlEscaped();
        copied = match.capturedEnd();
    }
    return (whole + marked.mid(copied)).toUtf8();
}

void write_svg(QIODevice& output, const Figure& figure, const ChartPage& page) {
    QBuffer marked;
    QSvgGenerator svg;
    svg.setOutputDevice(&marked);
    svg.setResolution(96);
    svg.setSize(page.size);
    svg.setViewBox(QRect{{}, page.size});
    svg.setTitle(
        QStringLiteral("RepLab chart"));  // Qt 6.4 does not escape this, so no lesson's text goes here
    svg.setDescription(QStringLiteral("Simulated"));
    paint_on(svg, figure, page);
    output.write(with_labels_put_back(marked.data()));
}

void write_pdf(QIODevice& output, const Figure& figure, const ChartPage& page) {
    QPdfWriter pdf{&output};
    pdf.setResolution(page.dots_per_inch);
    pdf.setTitle(qt_text(figure.title));
    pdf.setCreator(QStringLiteral("RepLab"));
    pdf.setPageSize(
        QPageSize{QSizeF{page.size} * 72 / page.dots_per_inch, QPageSize::Point, {}, QPageSize::ExactMatch});
    pdf.setPageMargins({});
    paint_on(pdf, figure, page);
}

}  // namespace

ChartStyle ChartPage::style() const {
    return {.colors = theme == ChartTheme::dark || theme == ChartTheme::transparent_dark ? Colors::dark()
                                                                                         : Colors::light(),
            .text_size = std::max(7.0, text_scale * std::min(size.width() / 64.0, size.height() / 32.0)),
            .filled = theme < ChartTheme::transparent};
}

QImage image_of(const Figure& figure, const ChartPage& page) {
    QImage image{page.size, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    paint_on(image, figure, page);
    image.setDotsPerMeterX(qRound(page.dots_per_inch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

Result<ChartFormat> chart_format_of(const QString& path) {
    const auto name = std::ranges::find(chart_format_names, QFileInfo{path}.suffix().toLower().toStdString());
    if (name != chart_format_names.end()) return static_cast<ChartFormat>(name - chart_format_names.begin());
    return Diagnostic{"a chart's file must end in .svg, .pdf, .png or .csv", path.toStdString()};
}

Diagnostics export_chart(const Figure& figure, const std::string& csv, const ChartPage& page,
                         const QString& path) {
    const Result<ChartFormat> format = chart_format_of(path);
    if (!format) return format.errors();
    QBuffer content;
    content.open(QIODevice::WriteOnly);
    switch (*format) {
        case ChartFormat::svg: write_svg(content, figure, page); break;
        case ChartFormat::pdf: write_pdf(content, figure, page); break;
        case ChartFormat::png: return write_png(path, image_of(figure, page));
        case ChartFormat::csv: content.write(QByteArray::fromStdString(csv)); break;
    }
    return write_file(path, content.data());
}

}  // namespace replab
