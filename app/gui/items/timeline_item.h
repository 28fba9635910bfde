#pragma once

#include "app/gui/items/painted_view.h"

namespace replab {

// How far the run has got, with its kicks. It lengthens by the lesson's duration as the window plays on.
class TimelineItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT

public:
    TimelineItem() : PaintedView(&Playback::readingsChanged) { setOpaquePainting(true); }

    void paint(QPainter* painter) override;
};

}  // namespace replab
