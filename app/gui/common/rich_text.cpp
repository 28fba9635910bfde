#include "app/gui/common/rich_text.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

#include "app/look/colors.h"

namespace replab {
namespace {

QString html_of(const QTextFragment& fragment, bool in_code_block) {
    const QTextCharFormat format = fragment.charFormat();
    if (format.isImageFormat()) return {};
    QString html = unbroken_units(fragment.text()).toHtmlEscaped();
    html.replace(QStringLiteral("C++"), QStringLiteral("C+\u2060+"));  // a word joiner
    if (in_code_block || format.fontFixedPitch()) {
        if (!in_code_block && html.size() < 30)
            html.replace(u' ', QChar::Nbsp);  // a command stays on one line
        html = QStringLiteral("<span style=\"font-family:'%1',monospace; white-space:pre-wrap\">%2</span>")
                   .arg(code_font(1).family(), html);
    }
    if (format.fontItalic()) html = QStringLiteral("<i>%1</i>").arg(html);
    return format.fontWeight() > QFont::Normal ? QStringLiteral("<b>%1</b>").arg(html) : html;
}

}  // namespace

QString unbroken_units(QString text) {
    static const QRegularExpression before_unit{R"((?<=\d) (?=(ms|s|cm|m|km|kB/s|bits)\b|%))"};
    return text.replace(before_unit, QStringLiteral("\u00A0"));
}

QString unbroken_words(QString text) {
    static const QRegularExpression between_letters{R"((?<=[-/%=,.+])(?=\S))"};
    return text.replace(between_letters, QStringLiteral("\u2060"));
}

QString safe_html(const QString& markdown) {
    QTextDocument document;
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures{QTextDocument::MarkdownDialectCommonMark} |
                                       QTextDocument::MarkdownNoHTML);

    QString html;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const bool is_code = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        QString line;
        for (auto part = block.begin(); !part.atEnd(); ++part) line += html_of(part.fragment(), is_code);
        if (line.isEmpty()) continue;

        const int gap = html.isEmpty() || is_code ? 0 : 8;
        if (const QTextList* list = block.textList()) {
            const bool numbered = list->format().style() == QTextListFormat::ListDecimal;
            html +=
                QStringLiteral(
                    "<table style=\"margin-top:%1px\" "
                    "cellspacing=0><tr><td>%2&nbsp;&nbsp;</td><td>%3</td></tr></table>")
                    .arg(QString::number(gap), numbered ? list->itemText(block) : QStringLiteral("•"), line);
        } else {
            html += QStringLiteral("<p style=\"margin-top:%1px; margin-bottom:0\">%2</p>")
                        .arg(QString::number(gap), line);
        }
    }
    return html;
}

}  // namespace replab
