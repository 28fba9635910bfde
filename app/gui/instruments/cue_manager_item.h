#pragma once

#include "app/gui/common/painted_view.h"

namespace replab {

// What the cue manager did in the latest frame that had cues, from left to right: each scope's braces,
// the counter, the pending list, and the calls that a flush made.
class CueManagerItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT

public:
    CueManagerItem() : PaintedView(&Playback::readingsChanged) { setOpaquePainting(true); }

    void paint(QPainter* painter) override;

private:
    struct Rows {
        double code = 0;
        double counter = 0;
        double pending_top = 0;
        double pending_bottom = 0;
        double calls = 0;
    };

    void paint_counter(QPainter& painter, const std::vector<CueStep>& steps, const QRectF& first_step) const;
    void paint_step(QPainter& painter, const CueStep& step, double x, double pitch, const Rows& rows) const;
};

}  // namespace replab
