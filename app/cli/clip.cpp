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
    const auto [from, to] = *range;
    const double length = std::max(1.0, std::round(seconds(to - from) / *speed * *frame_rate));
    if (length > max_frames)
        return refuse({{fmt::format("that is {} frames, and the limit is {}; record less, or faster", length,
                                    max_frames),
                        "--to"}});
    const auto frames = static_cast<int>(length);

    const QString path = QString::fromStdString(picture.output);
    Diagnostics errors = ClipWriter::check(path, frames);
    if (!errors.empty()) return refuse(errors);

    const Platform platform{Platform::Screen::none};
    MainWindow window{shot->dark};
    shot->set_up(window);
    window.session().playback()->film_at(*speed);
    window.session().settle_at(from);  // this can be long, and Ctrl+C must not wait for it

    const Interruption interruption;
    ClipWriter writer{path};
    errors = writer.open(shot->size, from_setting<int>(*frame_rate));
    for (int frame = 0; frame < frames && errors.empty() && !Interruption::is_asked_for(); ++frame) {
        errors = window.session().settle_at(from + from_seconds(frame * *speed / *frame_rate));
        if (errors.empty()) errors = writer.add(window.grab());
        if (!flags.progress) continue;
        fmt::print("{}\n", 100 * (frame + 1) / frames);
        std::fflush(stdout);
    }
    if (Interruption::is_asked_for()) return exit_bad_input;
    return conclude(errors.empty() ? writer.finish() : errors);
}

}  // namespace replab::cli
