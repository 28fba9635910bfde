#include <fmt/format.h>

#include "app/cli/interruption.h"
#include "app/cli/picture_flags.h"
#include "app/gui/platform.h"
#include "app/gui/session.h"
#include "app/jobs/clip_writer.h"

namespace replab::cli {
namespace {

constexpr Field frame_rate_field{.key = "fps", .label = "", .unit = Unit::count, .min = 1, .max = 120};
constexpr int max_frames = 18'000;

}  // namespace

double ClipPlan::frames() const {
    return std::max(1.0, std::round(seconds(range.second - range.first) / speed * frame_rate));
}

Diagnostics record_clip(const Shot& shot, const ClipPlan& plan, const QString& path) {
    if (plan.frames() > max_frames)
        return {{fmt::format("that is {} frames, and the limit is {}; record less, or faster", plan.frames(),
                             max_frames),
                 "--to"}};
    const auto frames = static_cast<int>(plan.frames());
    Diagnostics errors = ClipWriter::check(path, frames);
    if (!errors.empty()) return errors;

    const Time from = plan.range.first;
    MainWindow window{shot.dark};
    shot.set_up(window);
    window.session().playback()->film_at(plan.speed);
    window.session().settle_at(from);  // this can be long, and Ctrl+C must not wait for it

    const Interruption interruption;
    ClipWriter writer{path};
    errors = writer.open(shot.size, from_setting<int>(plan.frame_rate));
    for (int frame = 0; frame < frames && errors.empty() && !Interruption::is_asked_for(); ++frame) {
        errors = window.session().settle_at(from + from_seconds(frame * plan.speed / plan.frame_rate));
        if (errors.empty()) errors = writer.add(window.grab());
        if (!plan.prints_progress) continue;
        fmt::print("{}\n", 100 * (frame + 1) / frames);
        std::fflush(stdout);
    }
    if (Interruption::is_asked_for()) return {{"the recording was stopped", path.toStdString()}};
    return errors.empty() ? writer.finish() : errors;
}

int clip(const LessonFlags& lesson, const ClipFlags& flags, const ViewFlags& view,
         const PictureFlags& picture) {
    const Result<Shot> shot = read_shot(lesson, view, picture);
    if (!shot) return refuse(shot.errors());
    if (!shot->chosen) return refuse({{"a clip needs a lesson", "replab clip"}});
    const ChosenLesson& chosen = *shot->chosen;
    const Result<std::pair<Time, Time>> range = read_range(view, chosen.end());
    if (!range) return refuse(range.errors());
    const Result<double> frame_rate = read_flag(frame_rate_field, flags.frame_rate, 30);
    if (!frame_rate) return refuse(frame_rate.errors());
    const Result<double> speed = read_flag(speed_field, flags.speed, shot->staging().speed);
    if (!speed) return refuse(speed.errors());

    const Platform platform{Platform::Screen::none};
    return conclude(record_clip(*shot, {*range, *speed, *frame_rate, flags.progress},
                                QString::fromStdString(picture.output)));
}

}  // namespace replab::cli
