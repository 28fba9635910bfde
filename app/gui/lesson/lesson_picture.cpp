#include "app/gui/lesson/lesson_picture.h"

#include "app/gui/stage/scene/scene.h"
#include "sim/run/run.h"

namespace replab {

LessonPicture LessonPicture::of(const Lesson& lesson) {
    constexpr Time longest_run = 13s;
    const Staging& staging = lesson.staging_for(lesson.cover);
    const Scenario scenario = lesson.scenario_for({.step = lesson.cover});
    Run run{scenario, {}, 0};
    run.seek(std::min<Time>(staging.moment.value_or(scenario.duration),
                            longest_run * 16 / std::max(16, scenario.game.players)));
    const std::vector<Kick>& kicks = run.world().trace().kicks();
    return {picture(run.world(), {staging.watch || kicks.empty() ? staging.focus() : kicks.front().client}),
            staging};
}

LessonPicture LessonPicture::of_break(const Lesson& ticket, const HuntResult& broken) {
    constexpr Time until_it_shows = 300ms;
    const Staging& staging = ticket.staging_for({});
    Run run{start_with(ticket.scenario, broken.moves), inputs_for(broken.moves), 0};
    run.seek(broken.failed_at + until_it_shows);
    const auto victim = std::ranges::find_if(broken.moves, [](const NetworkMove& move) {
        return move.client != nobody && move.kind != NetworkMove::Kind::host;
    });
    return {picture(run.world(), {victim != broken.moves.end() ? victim->client : staging.focus()}), staging};
}

void LessonPicture::paint(QPainter& painter, QSizeF size, double gap, double unit, bool notes) const {
    const QSizeF half{(size.width() - gap) / 2, size.height()};
    Sprites sprites;
    painter.save();
    for (const MachineView& machine : frame.machines) {
        const Lens lens = Camera{staging.camera, notes ? 1 : 1.1}.lens(half, frame, machine, true);
        painter.save();
        painter.setClipRect(lens.view, Qt::IntersectClip);
        paint_scene({painter, sprites, lens, unit, frame, machine, staging}, {.notes = notes});
        painter.restore();
        painter.translate(std::round(half.width() + gap), 0);
    }
    painter.restore();
}

}  // namespace replab
