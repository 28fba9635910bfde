#include "app/handout/paper.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextTable>

#include "app/gui/editor/highlighter.h"

namespace replab {
namespace {

constexpr int paper_dots_per_inch = 96;
constexpr int paper_margin = 54;
constexpr int footer_room = 18;

QTextCharFormat letters_of(const QFont& font, const QColor& color) {
    QTextCharFormat letters;
    letters.setFont(font);
    letters.setForeground(color);
    return letters;
}

QTextBlockFormat spaced(double above) {
    QTextBlockFormat format;
    format.setTopMargin(above);
    return format;
}

}  // namespace

Paper::Paper(QPageSize::PageSizeId size) : size_(size) {
    document_.setUndoRedoEnabled(false);
    document_.setUseDesignMetrics(true);
    document_.setDocumentMargin(0);
    document_.setDefaultFont(text_font(13));
}

int Paper::width() const {
    return size_.sizePixels(paper_dots_per_inch).width() - 2 * paper_margin;
}

void Paper::start_block(const QTextBlockFormat& format, const QTextCharFormat& letters) {
    end_.movePosition(QTextCursor::End);
    document_.isEmpty() ? end_.setCharFormat(letters) : end_.insertBlock(format, letters);
}

void Paper::add_title(const QString& title, const QString& subtitle) {
    QTextBlockFormat format;
    if (!document_.isEmpty()) format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    start_block(format, letters_of(text_font(25, QFont::Bold), Colors::light().text));
    end_.insertText(title.simplified());
    if (subtitle.isEmpty()) return;
    start_block(spaced(2), letters_of(text_font(13), Colors::light().muted));
    end_.insertText(subtitle.simplified());
}

void Paper::add_heading(const QString& text) {
    QTextBlockFormat format = spaced(14);
    format.setBottomMargin(4);
    format.setHeadingLevel(2);
    start_block(format, letters_of(text_font(15, QFont::DemiBold), Colors::light().accent));
    end_.insertText(text.simplified());
}

void Paper::add_html(const QString& html) {
    start_block(spaced(0));
    end_.insertHtml(html);
}

void Paper::add_table(const QList<QStringList>& rows, const QList<int>& percentages) {
    QString html;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        html += row == 0 ? QStringLiteral("<tr style='font-weight:600' bgcolor='#dfe5ee'>")
                         : QStringLiteral("<tr bgcolor='%1'>").arg(row % 2 == 0 ? u"#f3f5f9" : u"#ffffff");
        for (qsizetype column = 0; column < percentages.size(); ++column)
            html += QStringLiteral("<td width='%1%'>%2</td>")
                        .arg(QString::number(percentages[column]), rows[row][column]);
        html += QStringLiteral("</tr>");
    }
    end_.movePosition(QTextCursor::End);
    end_.insertHtml(QStringLiteral("<table width='100%' cellspacing=0 cellpadding=6 style='font-size:12px; "
                                   "margin-bottom:8px'>%1</table>")
                        .arg(html));
}

void Paper::add_picture(const QImage& image) {
    QTextImageFormat picture;
    picture.setName(QStringLiteral("picture:%1").arg(++pictures_));
    picture.setWidth(width());
    picture.setHeight(static_cast<double>(width()) * image.height() / image.width());
    document_.addResource(QTextDocument::ImageResource, QUrl{picture.name()}, image);
    start_block(spaced(10));
    end_.insertImage(picture);
}

void Paper::add_code(const QString& code, const QList<int>& marked) {
    QTextDocument coloured{code.trimmed().replace(u'\t', QStringLiteral("    "))};
    Highlighter highlighter;
    highlighter.setDocument(&coloured);
    highlighter.set_colors(Colors::light());
    QFont font = code_font(10);
    font.setStyleStrategy(QFont::PreferNoShaping);  // a ligature would turn != into another sign
    for (QTextBlock line = coloured.begin(); line.isValid(); line = line.next()) {
        QTextBlockFormat format = spaced(line.blockNumber() == 0 ? 4 : 0);
        format.setTextIndent(6);
        format.setBackground(marked.contains(line.blockNumber()) ? QColor{0xd5f2dd} : QColor{0xf3f5f9});
        start_block(format, letters_of(font, Colors::light().text));
        const int start = end_.position();
        end_.insertText(line.text());
        for (const QTextLayout::FormatRange& token : line.layout()->formats()) {
            end_.setPosition(start + token.start);
            end_.setPosition(start + token.start + token.length, QTextCursor::KeepAnchor);
            end_.mergeCharFormat(token.format);
        }
    }
}

QByteArray Paper::pdf(const QString& title, const QString& footer) {
    QBuffer content;
    content.open(QIODevice::WriteOnly);
    QPdfWriter writer{&content};
    writer.setResolution(paper_dots_per_inch);
    writer.setPageSize(size_);
    writer.setPageMargins({});
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("RepLab"));
    const QSizeF page{
        QSize{width(), size_.sizePixels(paper_dots_per_inch).height() - 2 * paper_margin - footer_room}};
    QAbstractTextDocumentLayout& layout = *document_.documentLayout();
    layout.setPaintDevice(&writer);
    document_.setPageSize(page);

    // A heading is never left alone at the foot of a page. Nor is the start of a block with no room for a
    // line, which Qt would write, unseen, on both pages.
    for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
        const int room_needed = block.blockFormat().headingLevel() > 0 ? 70 : 22;
        if (block.length() == 1 && block.blockFormat().background() == Qt::NoBrush) continue;
        if (std::fmod(layout.blockBoundingRect(block).top(), page.height()) < page.height() - room_needed)
            continue;
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor{block}.mergeBlockFormat(format);
        document_.setPageSize(page);  // lays it all out again, since Qt's partial layout then loses pages
    }

    QPainter painter{&writer};
    for (int number = 0; number < document_.pageCount(); ++number) {
        if (number > 0) writer.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = {{0, number * page.height()}, page};
        context.palette.setColor(QPalette::Text, Colors::light().text);
        painter.save();
        painter.translate(paper_margin, paper_margin - context.clip.top());
        painter.setClipRect(context.clip);
        context.clip.adjust(0, 1, 0, -1);  // or a line that only touches the page would be written on it
        layout.draw(&painter, context);
        painter.restore();
        const QRectF foot{paper_margin, paper_margin + page.height() + footer_room, page.width(),
                          footer_room};
        painter.setFont(text_font(9));
        painter.setPen(Colors::light().muted);
        painter.drawText(foot, Qt::AlignLeft, footer);
        painter.drawText(foot, Qt::AlignRight, QString::number(number + 1));
    }
    painter.end();
    layout.setPaintDevice(nullptr);
    return content.data();
}

}  // namespace replab
