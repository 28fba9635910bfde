#pragma once

#include "app/gui/items/painted_view.h"
#include "app/gui/items/sprites.h"

namespace replab {

// One direction of the followed client's link. Packets leave on the left and slide right as they age:
// along the line while they are in flight, and dimmed once they have arrived.
class WireItem : public replab::PaintedView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool toClient MEMBER to_client_ NOTIFY lookChanged)

public:
    WireItem();

    void paint(QPainter* painter) override;

signals:
    void picked(double sent_s);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    // Those that left in one frame, which would be drawn on top of each other.
    struct Volley {
        Time sent{};
        Time arrival{};
        TrafficCounts contents{};
        bool any_lost = false;
        bool all_lost = true;
        bool carries_resend = false;
    };

    [[nodiscard]] std::vector<Volley> volleys_since(Time since) const;
    void paint_chip(QPainter& painter, const Volley& volley, QPointF centre, bool with_counts);
    void paint_column(QPainter& painter, const Volley& volley, QPointF centre);

    bool to_client_ = true;
    double seconds_per_pixel_ = 0;  // as last painted
    Sprites sprites_;
};

}  // namespace replab
