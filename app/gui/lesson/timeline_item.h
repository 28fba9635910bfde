#pragma once

#include "app/gui/common/painted_view.h"
#include "app/gui/lesson/why.h"

namespace replab {

// The scrubber, with the incidents on it. A click on one of them explains it.
class TimelineItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(replab::Why* why MEMBER why_ NOTIFY lookChanged)

public:
    TimelineItem();

    void paint(QPainter* painter) override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double x_of(Time time) const;
    [[nodiscard]] double margin() const { return 10 * unit_; }

    Why* why_ = nullptr;
    std::optional<Incident> pressed_;  // until the press turns out to be a drag
};

}  // namespace replab
