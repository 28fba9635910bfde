#include "app/gui/dialogs/sweep_item.h"

#include <QCursor>

#include "app/charts/sweep_painter.h"

namespace replab {

SweepItem::SweepItem() {
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::PointingHandCursor);
    connect(this, &SweepItem::changed, this, [this] { update(); });
}

void SweepItem::setSweeper(Sweeper* sweeper) {
    sweeper_ = sweeper;
    connect(sweeper, &Sweeper::progressed, this, [this] { update(); });
    emit changed();
}

void SweepItem::paint(QPainter* painter) {
    if (const Figure* const figure = sweeper_->figure())
        plot_ = paint_chart(*painter, size(), *figure, {colors_, 17 * unit_, false});
}

void SweepItem::mousePressEvent(QMouseEvent* event) {
    if (sweeper_->figure() == nullptr) return;
    if (const std::optional<int> run = run_at({plot_, *sweeper_->figure()}, event->position(), 10 * unit_))
        sweeper_->open_run(*run);
}

}  // namespace replab
