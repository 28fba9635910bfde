#include "app/gui/editor/highlighter.h"

#include <QRegularExpression>
#include <QTextDocument>
#include <set>

#include "sim/code/editing.h"
#include "sim/code/tokens.h"

namespace replab {

QColor color_of(code::Note::Kind kind, const Colors& colors) {
    return kind == code::Note::Kind::error     ? colors.failure
           : kind == code::Note::Kind::warning ? colors.reliable
                                               : colors.muted;
}

void Highlighter::set_colors(const Colors& colors) {
    colors_ = colors;
    rehighlight();
}

void Highlighter::set_remarks(const std::vector<CodeRemark>& remarks, int file) {
    std::set<int> rows;
    for (const auto& [row, remark] : remarks_) rows.insert(row);
    remarks_.clear();
    for (const CodeRemark& remark : remarks) {
        if (remark.file != file) continue;
        remarks_.emplace(remark.row, remark);
        rows.insert(remark.row);
    }
    if (document() == nullptr) return;
    // A line that has moved since keeps its underline, so those are looked for too.
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next()) {
        if (rows.contains(line.blockNumber()) || line.userData() != nullptr) rehighlightBlock(line);
    }
}

QColor Highlighter::color_of(const QString& token) const {
    if (token.startsWith(u'/')) return colors_.muted;
    if (!token.front().isLetter() && token.front() != u'_') return colors_.good;
    const std::string word = token.toStdString();
    if (!code::alternatives_to(word).empty()) return colors_.reliable;
    if (code::is_keyword(word)) return colors_.accent;
    return code::looks_like_a_macro(word) ? colors_.cue : colors_.text;
}

void Highlighter::highlightBlock(const QString& line) {
    static const QRegularExpression tokens{
        QStringLiteral(R"(//.*|/\*.*?(?:\*/|$)|"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'|\d[\w.]*|\w+)")};
    constexpr int in_a_comment = 1;
    qsizetype from = 0;
    setCurrentBlockState(0);
    if (previousBlockState() == in_a_comment) {
        const qsizetype end = line.indexOf(u"*/");
        from = end < 0 ? line.size() : end + 2;
        setFormat(0, static_cast<int>(from), colors_.muted);
        if (end < 0) setCurrentBlockState(in_a_comment);
    }
    for (const QRegularExpressionMatch& match : tokens.globalMatch(line, from)) {
        const QString token = match.captured();
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(token.size()), color_of(token));
        if (token.startsWith(u"/*") && !token.endsWith(u"*/")) setCurrentBlockState(in_a_comment);
    }
    const auto [first, last] = remarks_.equal_range(currentBlock().blockNumber());
    setCurrentBlockUserData(first == last ? nullptr : new QTextBlockUserData);
    for (auto remark = first; remark != last; ++remark) underline(remark->second, line);
}

void Highlighter::underline(const CodeRemark& remark, const QString& line) {
    const auto length = static_cast<int>(line.size());
    const int from = std::clamp(remark.column, 0, std::max(0, length - 1));
    QTextCharFormat format;
    format.setForeground(replab::color_of(remark.kind, colors_));
    format.setFontUnderline(remark.kind != code::Note::Kind::not_run);
    format.setFontItalic(remark.kind == code::Note::Kind::not_run);
    setFormat(from, remark.length > 0 ? remark.length : length - from, format);
}

}  // namespace replab
