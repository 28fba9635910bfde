#pragma once

#include <QQuickPaintedItem>

namespace replab {

// Icons are drawn, since no font can be relied on to have them.
class Icon : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Shape shape MEMBER shape_ NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color_ NOTIFY changed)

public:
    enum Shape {
        None,
        Play,
        Pause,
        Step,
        Restart,
        Back,
        Forward,
        Down,
        Check,
        Cross,
        Ring,
        DashedRing,
        Dots,
        Enlarge,
        Shrink,
        Contrast,
        Search,
        Lessons,
        Reliable,
        Unreliable,
        Property,
        Cue,
        Ack,
        Resend,
        Camera,
        Pin,
        StepBack,
        Undo,
        Flag,
    };
    Q_ENUM(Shape)

    Icon();

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    void paint_transport(QPainter* painter) const;
    void paint_sign(QPainter* painter) const;

    Shape shape_ = None;
    QColor color_;
};

}  // namespace replab
