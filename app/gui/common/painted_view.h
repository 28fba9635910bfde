#pragma once

#include <QQuickPaintedItem>

#include "app/gui/common/playback.h"
#include "app/look/colors.h"

namespace replab {

// An item that is painted from the latest frame. One painted item is far cheaper than hundreds of small ones.
// Subclasses name it with its namespace, or qmllint 6.4 loses their base.
class PaintedView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is a base class")
    Q_PROPERTY(replab::Playback* playback MEMBER playback_ WRITE setPlayback NOTIFY lookChanged)
    Q_PROPERTY(replab::Colors colors MEMBER colors_ NOTIFY lookChanged)
    Q_PROPERTY(double unit MEMBER unit_ NOTIFY lookChanged)

public:
    using Pace = void (Playback::*)();

    // It is repainted on each `pace` signal.
    explicit PaintedView(Pace pace = &Playback::frameChanged) : pace_(pace) {
        setAntialiasing(true);
        connect(this, &PaintedView::lookChanged, this, [this] { update(); });
    }

    void setPlayback(Playback* playback) {
        playback_ = playback;
        connect(playback, pace_, this, &PaintedView::on_frame);
        emit lookChanged();
    }

signals:
    void lookChanged();

protected:
    virtual void on_frame() { update(); }

    [[nodiscard]] const Frame& frame() const { return playback_->frame(); }

    Playback* playback_ = nullptr;
    Colors colors_;
    double unit_ = 1;  // the theme's scale

private:
    Pace pace_;
};

}  // namespace replab
