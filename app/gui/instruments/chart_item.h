#pragma once

#include "app/gui/common/painted_view.h"

namespace replab {

// The live chart. It is drawn again only when the figure changes; QML lays the playhead over it.
class ChartItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QRectF playhead MEMBER playhead_ NOTIFY playheadChanged)

public:
    ChartItem();

    void paint(QPainter* painter) override;

signals:
    void playheadChanged();

protected:
    void on_frame() override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { grabbed_.reset(); }

private:
    void place_playhead();

    std::shared_ptr<const Figure> figure_;
    std::optional<Axis> grabbed_;  // the time axis as a drag began, since seeking can move it
    QRectF plot_;
    QRectF playhead_;  // empty for a chart that has no time axis
};

}  // namespace replab
