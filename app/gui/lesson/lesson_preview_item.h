#pragma once

#include <QtQml/qqmlregistration.h>

#include <QFutureWatcher>
#include <QQuickPaintedItem>

#include "app/gui/lesson/lesson_picture.h"
#include "app/look/colors.h"

namespace replab {

// A lesson's picture in the gallery: its failure, from a short run in the background.
class LessonPreviewItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString lessonId MEMBER lesson_id_ WRITE setLessonId NOTIFY changed)
    Q_PROPERTY(replab::Colors colors MEMBER colors_ NOTIFY changed)
    Q_PROPERTY(double unit MEMBER unit_ NOTIFY changed)

public:
    LessonPreviewItem();

    void setLessonId(const QString& id);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QString lesson_id_;
    Colors colors_;
    double unit_ = 1;
    QFutureWatcher<LessonPicture> preview_;
};

}  // namespace replab
