#pragma once

#include "app/gui/common/painted_view.h"
#include "app/gui/stage/views.h"

namespace replab {

// A painted part of the stage. It follows the views' state as well as the frames.
class StageItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is a base class")
    Q_PROPERTY(replab::Views* views MEMBER views_ WRITE setViews NOTIFY lookChanged)

public:
    using PaintedView::PaintedView;

    void setViews(Views* views) {
        views_ = views;
        connect(views, &Views::changed, this, &StageItem::on_frame);
        setPlayback(&views->playback());
    }

protected:
    [[nodiscard]] const Staging& staging() const { return *playback_->snapshot().staging; }

    Views* views_ = nullptr;
};

}  // namespace replab
