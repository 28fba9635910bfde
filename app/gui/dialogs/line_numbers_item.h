#pragma once

#include <QQuickPaintedItem>
#include <QQuickTextDocument>

namespace replab {

// The margin of a text box. A line that wraps has one number.
class LineNumbersItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* document MEMBER document_ WRITE setDocument NOTIFY changed)
    Q_PROPERTY(double textTop MEMBER text_top_ NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color_ NOTIFY changed)

public:
    LineNumbersItem();
    void setDocument(QQuickTextDocument* document);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QQuickTextDocument* document_ = nullptr;
    double text_top_ = 0;  // negative once it has scrolled
    QColor color_;
};

}  // namespace replab
