#pragma once

#include <QPainter>
#include <QPainterPath>
#include <QQuickPaintedItem>

namespace replab {

// A wire from one pin of a Blueprint graph to another.
class NodeWireItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QPointF from MEMBER from_ NOTIFY changed)
    Q_PROPERTY(QPointF to MEMBER to_ NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color_ NOTIFY changed)
    Q_PROPERTY(double thickness MEMBER thickness_ NOTIFY changed)
    Q_PROPERTY(bool dashed MEMBER dashed_ NOTIFY changed)

public:
    NodeWireItem() {
        setAntialiasing(true);
        connect(this, &NodeWireItem::changed, this, [this] { update(); });
    }

    void paint(QPainter* painter) override {
        const QPointF slack{std::max(30.0, std::abs(to_.x() - from_.x()) / 2), 0};
        QPainterPath path{from_};
        path.cubicTo(from_ + slack, to_ - slack, to_);
        painter->strokePath(path, QPen{color_, thickness_, dashed_ ? Qt::DashLine : Qt::SolidLine});
    }

signals:
    void changed();

private:
    QPointF from_;
    QPointF to_;
    QColor color_;
    double thickness_ = 2;
    bool dashed_ = false;
};

}  // namespace replab
