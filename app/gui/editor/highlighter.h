#pragma once

#include <QSyntaxHighlighter>

#include "app/gui/editor/drafts.h"
#include "app/look/colors.h"

namespace replab {

// Colours Unreal C++, and underlines what the compiler has remarked on.
class Highlighter : public QSyntaxHighlighter {
public:
    Highlighter() : QSyntaxHighlighter(static_cast<QObject*>(nullptr)) {}

    void set_colors(const Colors& colors);
    void set_remarks(const std::vector<CodeRemark>& remarks, int file);

protected:
    void highlightBlock(const QString& line) override;

private:
    [[nodiscard]] QColor color_of(const QString& token) const;
    void underline(const CodeRemark& remark, const QString& line);

    Colors colors_ = Colors::dark();
    std::multimap<int, CodeRemark> remarks_;  // by row
};

QColor color_of(code::Note::Kind kind, const Colors& colors);

}  // namespace replab
