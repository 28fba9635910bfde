#pragma once

#include <QQuickPaintedItem>

#include "app/gui/common/background_job.h"
#include "app/jobs/sweep_job.h"
#include "app/look/colors.h"
#include "sim/course/stop_content.h"

namespace replab {

// The chart or the sweep of one of a course's stops. It is made in the background, so it can be begun early.
class StopFigure : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The agenda owns it")
    Q_PROPERTY(QString status MEMBER status_ NOTIFY changed)

public:
    StopFigure();

    // Nothing happens if it is the one that is held already.
    void prepare(const std::shared_ptr<const Course>& course, int stop);
    void wait();
    // A sweep's fills in as its runs are made.
    [[nodiscard]] const std::optional<Figure>& figure() const { return figure_; }

signals:
    void changed();

private:
    void take(const Result<Figure>& figure, const QString& status);
    void poll();

    std::shared_ptr<const Course> course_;
    int stop_ = -1;
    std::optional<Figure> figure_;
    QString status_;
    QTimer polling_;
    std::unique_ptr<SweepJob> sweep_;
    BackgroundJob<std::shared_ptr<const Result<Figure>>> chart_;
};

class StopFigureItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(replab::StopFigure* source MEMBER source_ WRITE setSource NOTIFY changed)
    Q_PROPERTY(replab::Colors colors MEMBER colors_ NOTIFY changed)
    Q_PROPERTY(int textSize MEMBER text_size_ NOTIFY changed)

public:
    StopFigureItem();
    void setSource(StopFigure* source);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    StopFigure* source_ = nullptr;
    Colors colors_;
    int text_size_ = 13;
};

}  // namespace replab
