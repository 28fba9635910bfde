#include "app/gui/dialogs/line_numbers_item.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>

namespace replab {

LineNumbersItem::LineNumbersItem() {
    connect(this, &LineNumbersItem::changed, this, [this] { update(); });
}

void LineNumbersItem::setDocument(QQuickTextDocument* document) {
    document_ = document;
    connect(document->textDocument()->documentLayout(), &QAbstractTextDocumentLayout::update, this,
            [this] { update(); });
    emit changed();
}

void LineNumbersItem::paint(QPainter* painter) {
    const QTextDocument& text = *document_->textDocument();
    const QAbstractTextDocumentLayout& layout = *text.documentLayout();
    painter->setFont(text.defaultFont());
    painter->setPen(color_);
    for (QTextBlock line = text.findBlock(layout.hitTest({0, -text_top_}, Qt::FuzzyHit)); line.isValid();
         line = line.next()) {
        const double top = text_top_ + layout.blockBoundingRect(line).top();
        if (top > height()) return;
        painter->drawText(QRectF{0, top, width(), height()}, Qt::AlignRight,
                          QString::number(line.blockNumber() + 1));
    }
}

}  // namespace replab
