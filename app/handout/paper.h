#pragma once

#include <QImage>
#include <QPageSize>
#include <QTextCursor>
#include <QTextDocument>

namespace replab {

// A document that is written from top to bottom, and then cut into pages.
class Paper {
public:
    explicit Paper(QPageSize::PageSizeId size);

    [[nodiscard]] int width() const;

    // It starts a page.
    void add_title(const QString& title, const QString& subtitle);
    void add_heading(const QString& text);
    // The HTML must load nothing: see safe_html.
    void add_html(const QString& html);
    // Cells are HTML too, and the first row is the head.
    void add_table(const QList<QStringList>& rows, const QList<int>& percentages);
    void add_picture(const QImage& image);
    // Lines that are among `marked` stand out.
    void add_code(const QString& code, const QList<int>& marked = {});

    QByteArray pdf(const QString& title, const QString& footer);

private:
    void start_block(const QTextBlockFormat& format, const QTextCharFormat& letters = {});

    QPageSize size_;
    QTextDocument document_;
    QTextCursor end_{&document_};
    int pictures_ = 0;
};

}  // namespace replab
