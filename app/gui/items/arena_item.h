#pragma once

#include "app/gui/items/arena_painter.h"
#include "app/gui/items/painted_view.h"
#include "app/gui/lesson/why.h"

namespace replab {

// One machine's arena. The wheel zooms, a drag pans, and while the learner plays the mouse aims and fires.
class ArenaItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(replab::Why* why MEMBER why_ NOTIFY lookChanged)
    Q_PROPERTY(int view MEMBER view_ NOTIFY lookChanged)

public:
    ArenaItem();

    void paint(QPainter* painter) override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] Lens lens() const;
    [[nodiscard]] bool is_played() const { return view_ == 1 && playback_->steering(); }
    void aim(QPointF point, bool fire);
    void move_camera(Camera camera);
    void explain_miss_at(QPointF point);

    Why* why_ = nullptr;
    int view_ = 0;
    std::optional<ArenaStyle> cached_style_;
    QImage floor_;
    Sprites sprites_;
    Vec2 grabbed_;  // the ground under the pointer as a drag began
};

}  // namespace replab
