#pragma once

#include <QQuickPaintedItem>

#include "app/gui/dialogs/sweeper.h"
#include "app/look/colors.h"

namespace replab {

// A sweep's figure, as it fills in. A click opens the run that it means.
class SweepItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(replab::Sweeper* sweeper MEMBER sweeper_ WRITE setSweeper NOTIFY changed)
    Q_PROPERTY(replab::Colors colors MEMBER colors_ NOTIFY changed)
    Q_PROPERTY(double unit MEMBER unit_ NOTIFY changed)

public:
    SweepItem();
    void setSweeper(Sweeper* sweeper);
    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    Sweeper* sweeper_ = nullptr;
    Colors colors_;
    double unit_ = 1;
    QRectF plot_;
};

}  // namespace replab
