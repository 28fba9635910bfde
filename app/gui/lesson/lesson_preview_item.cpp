#include "app/gui/lesson/lesson_preview_item.h"

#include <QPainterPath>
#include <QtConcurrentRun>

#include "app/files/lesson_library.h"

namespace replab {

LessonPreviewItem::LessonPreviewItem() {
    setAntialiasing(true);
    connect(this, &LessonPreviewItem::changed, this, [this] { update(); });
    connect(&preview_, &QFutureWatcherBase::finished, this, &LessonPreviewItem::changed);
}

void LessonPreviewItem::setLessonId(const QString& id) {
    if (id.isEmpty() || std::exchange(lesson_id_, id) == id) return;
    update();
    Result<Lesson> loaded = load_lesson(id);
    if (loaded) loaded = at_step(*loaded, loaded->cover);
    if (!loaded) return preview_.setFuture({});
    preview_.setFuture(QtConcurrent::run(LessonPicture::of, *loaded));
}

void LessonPreviewItem::paint(QPainter* painter) {
    QPainterPath rounded;
    rounded.addRoundedRect(boundingRect(), 8 * unit_, 8 * unit_);
    painter->fillPath(rounded, colors_.well);
    if (preview_.future().resultCount() == 0) return;

    painter->setClipPath(rounded);
    preview_.result().paint(*painter, size(), 3 * unit_, 0.42 * unit_, false);
}

}  // namespace replab
