#pragma once

#include "app/gui/items/painted_view.h"

namespace replab {

// The muzzle flashes that one machine has played lately, a bar for each server tick.
// A stall is a gap and a burst is a spike, long after the flashes themselves have gone.
class FlashStripItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int view MEMBER view_ NOTIFY lookChanged)

public:
    FlashStripItem() { setOpaquePainting(true); }

    void paint(QPainter* painter) override;

private:
    int view_ = 0;
};

}  // namespace replab
