#include "app/gui/items/lesson_preview_item.h"

#include <QtConcurrentRun>

#include "app/charts/chart_painter.h"
#include "app/files/lesson_library.h"
#include "app/gui/items/arena_painter.h"
#include "sim/study/charts.h"

namespace replab {
namespace {

constexpr Time longest_preview = 12'950ms;

}  // namespace

LessonPreviewItem::LessonPreviewItem() {
    setAntialiasing(true);
    connect(this, &LessonPreviewItem::changed, this, [this] { update(); });
    connect(&preview_, &QFutureWatcherBase::finished, this, &LessonPreviewItem::changed);
}

void LessonPreviewItem::setLessonId(const QString& id) {
    if (id.isEmpty() || std::exchange(lesson_id_, id) == id) return;
    update();
    const Result<Lesson> loaded = load_lesson(id);
    if (!loaded) return preview_.setFuture({});
    preview_.setFuture(QtConcurrent::run([lesson = *loaded] {
        const Time end = std::min<Time>(lesson.scenario.duration,
                                        longest_preview * 16 / std::max(16, lesson.scenario.game.players));
        const Run run = run_for_charts(lesson.scenario, {}, end);
        const Watched watched = lesson.staging.watch.value_or(telling_clients(run.world()));
        return Preview{picture(run.world(), watched),
                       figure_of(**find_chart(lesson.staging.charts.front()), run,
                                 {watched, 0s, end, lesson.staging.follow})};
    }));
}

void LessonPreviewItem::paint(QPainter* painter) {
    painter->setPen(Qt::NoPen);
    painter->setBrush(colors_.well);
    painter->drawRoundedRect(boundingRect(), 8 * unit_, 8 * unit_);
    if (preview_.future().resultCount() == 0) return;

    const Preview preview = preview_.result();
    const Scenario& scenario = *preview.frame.scenario;
    const double margin = 8 * unit_;
    const double side = height() - 2 * margin;
    const ArenaStyle style{{{side, side}, scenario.game.arena_size, {}}, colors_, 0.55 * unit_, side / 26};
    Sprites sprites;
    painter->translate(margin, margin);
    painter->setClipRect(style.lens.view);
    painter->setBrush(Qt::NoBrush);
    paint_floor(*painter, style, scenario.game);
    ArenaPainter{*painter, style, sprites, scenario, preview.frame.machines[1], {.labels = false}}.paint();

    painter->setClipping(false);
    painter->translate(side + margin, 0);
    paint_chart(*painter, {width() - side - 3 * margin, side}, preview.figure,
                {.colors = colors_, .text_size = 11 * unit_, .filled = false, .words = ChartWords::none});
}

}  // namespace replab
