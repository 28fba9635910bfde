#include <fmt/core.h>

#include <QDir>
#include <QThread>

#include "app/cli/picture_flags.h"
#include "app/files/course_library.h"
#include "app/files/write_file.h"
#include "app/gui/platform.h"
#include "app/jobs/clip_writer.h"
#include "app/look/qt_text.h"
#include "sim/course/stop_content.h"
#include "sim/lesson/framing.h"

namespace replab::cli {
namespace {

enum class ClipFormat : std::uint8_t { mp4, gif, frames, none };
constexpr std::array<std::string_view, 4> clip_format_names{"mp4", "gif", "frames", "none"};

struct Deck {
    Course course;
    QDir folder;
    ChartPage page;
    std::string format;
    ClipFormat clips = ClipFormat::none;

    // "03-reliable-overflow-kick-chance.svg"
    [[nodiscard]] QString path_for(const Stop& stop, int number) const {
        const std::string ending = stop.is_a_figure() ? "." + format
                                   : clips == ClipFormat::frames
                                       ? ""
                                       : fmt::format(".{}", clip_format_names.at(static_cast<int>(clips)));
        const QString lesson = qt_text(course.parts[stop.part].lesson->id).replace(u'.', u'-');
        return folder.filePath(qt_text(fmt::format("{:02}-{}-{}{}", number, lesson.toStdString(),
                                                   stop.is_a_figure() ? stop.name : "clip", ending)));
    }
};

Result<Deck> read_deck(const std::string& name, const SlidesFlags& flags, const PictureFlags& picture) {
    const Result<Course> course = load_course(QString::fromStdString(name));
    if (!course) return course.errors();
    if (std::ranges::none_of(course->stops,
                             [](const Stop& stop) { return stop.is_a_figure() || stop.has_clip; }))
        return Diagnostic{
            "this has no figure or clip; a course asks for one with 'chart', 'sweep' or 'clip' in a "
            "part's 'show'",
            name};
    const Result<ChartPage> page = read_page_look(picture);
    if (!page) return page.errors();
    const Result<double> format = read_flag(
        {.key = "format", .label = "", .unit = Unit::choice, .choices = chart_format_names}, flags.format, 0);
    if (!format) return format.errors();
    const Result<double> clips =
        read_flag({.key = "clips", .label = "", .unit = Unit::choice, .choices = clip_format_names},
                  flags.clips, to_setting(ClipWriter::has_ffmpeg() ? ClipFormat::mp4 : ClipFormat::frames));
    if (!clips) return clips.errors();
    if (from_setting<ClipFormat>(*clips) < ClipFormat::frames && !ClipWriter::has_ffmpeg())
        return Diagnostic{"this takes ffmpeg, which is not installed; install it, or write frames or none",
                          "--clips"};
    const QString folder = QString::fromStdString(picture.output);
    if (folder.isEmpty() || !QDir{}.mkpath(folder))
        return cannot_write(folder, QStringLiteral("it cannot be made into a folder"));
    return Deck{*course, QDir{folder}, *page, std::string{chart_format_names.at(from_setting<int>(*format))},
                from_setting<ClipFormat>(*clips)};
}

// The stage alone, since a slide has a title of its own.
Diagnostics write_stop_clip(const Deck& deck, const Stop& stop, const QString& path) {
    const Result<Lesson> lesson = at_step(*deck.course.parts[stop.part].lesson, stop.overrides.step);
    if (!lesson) return lesson.errors();
    Shot shot{.chosen = ChosenLesson{*lesson, stop.overrides},
              .size = QSize{deck.page.size.width(), deck.page.size.width() * 2 / 5}.expandedTo(
                  MainWindow::smallest_stage),
              .dark = deck.page.style().colors == Colors::dark(),
              .versus = stop.versus};
    shot.flags.stage_only = true;
    if (stop.client != nobody) shot.clients = {stop.client, stop.client};
    const double speed = shot.staging().speed;
    const auto [from, to] = clip_range(shot.staging().moment.value_or(0s), speed, shot.chosen->end());
    const Time start = stop.from.value_or(stop.to ? std::max<Time>(*stop.to - (to - from), 0s) : from);
    return record_clip(shot, {.range = {start, stop.to.value_or(start + to - from)}, .speed = speed}, path);
}

Diagnostics write_stop(const Deck& deck, const Stop& stop, const QString& path) {
    if (stop.kind == Stop::Kind::chart) {
        const Result<Figure> figure = chart_of(deck.course, stop);
        return figure ? export_chart(*figure, csv_of(*figure), deck.page, path) : figure.errors();
    }
    if (stop.kind != Stop::Kind::sweep) return write_stop_clip(deck, stop, path);
    const Result<Sweep> sweep = sweep_of(deck.course, stop);
    if (!sweep) return sweep.errors();
    return export_sweep(*sweep, *deck.course.parts[stop.part].lesson, QThread::idealThreadCount(), deck.page,
                        path);
}

}  // namespace

int slides(const std::string& course, const SlidesFlags& flags, const PictureFlags& picture) {
    const Result<Deck> deck = read_deck(course, flags, picture);
    if (!deck) return refuse(deck.errors());
    const Platform platform{Platform::Screen::none};
    int number = 0;
    for (const Stop& stop : deck->course.stops) {
        if (!stop.is_a_figure() && !stop.has_clip) continue;
        const QString path = deck->path_for(stop, ++number);
        if (stop.has_clip && deck->clips == ClipFormat::none) continue;
        if (const Diagnostics errors = write_stop(*deck, stop, path); !errors.empty()) return refuse(errors);
        fmt::print("{}\n", QDir::toNativeSeparators(path).toStdString());
        std::fflush(stdout);
    }
    return exit_ok;
}

}  // namespace replab::cli
