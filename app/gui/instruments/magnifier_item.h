#pragma once

#include "app/gui/common/painted_view.h"

namespace replab {

// A declared vector property under a magnifier, beside its bits in each of the five types.
class MagnifierItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT

public:
    MagnifierItem() : PaintedView(&Playback::readingsChanged) { setOpaquePainting(true); }

    void paint(QPainter* painter) override;

private:
    void paint_bits(QPainter& painter, const QRectF& row, const Vec3& sent, ValueType type,
                    bool in_use) const;
};

}  // namespace replab
