#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

#include "app/cli/flags.h"
#include "app/files/course_library.h"
#include "app/files/lesson_library.h"
#include "app/gui/common/appearance.h"
#include "app/gui/main_window.h"
#include "app/gui/platform.h"
#include "app/gui/saved_state.h"
#include "app/gui/session.h"

namespace replab::cli {

int window(const LessonFlags& lesson, const Flag& theme, const Flag& renderer, bool present) {
    const Result<double> drawn_by = read_flag(
        {.key = "renderer", .label = "", .unit = Unit::choice, .choices = renderer_names}, renderer, 0);
    if (!drawn_by) return refuse(drawn_by.errors());
    const Result<bool> dark = read_window_theme(theme);
    if (!dark) return refuse(dark.errors());
    const QString name = QString::fromStdString(lesson.name);
    const std::optional<Result<Course>> course =
        is_course(name) ? std::optional{load_course(name)} : std::nullopt;
    if (course && !*course) return refuse(course->errors());
    if (course && lesson.change_the_run())
        return refuse({{"--step, --set, --seed and --duration are for one lesson; a course file has its own",
                        lesson.name}});
    const bool is_no_lesson = (QFileInfo{name}.isDir() && !load_lesson(name)) || is_ini_file(name);
    const Result<std::optional<ChosenLesson>> chosen =
        choose_lesson_if_named(is_no_lesson || course ? LessonFlags{} : lesson);
    if (!chosen) return refuse(chosen.errors());

    const Platform platform{Platform::Screen::real, from_setting<Renderer>(*drawn_by)};
    MainWindow window{*dark};
    SavedState saved_state{window, QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
    if (theme) window.appearance().setDark(*dark);
    if (const std::optional<ChosenLesson>& named = *chosen)
        window.session().open(named->lesson, named->overrides, named->recording);
    if (is_no_lesson) window.session().documents()->open(name);
    if (course) window.session().agenda()->open(**course, present);
    saved_state.show_window();
    window.session().presenter()->setActive(present);
    return QApplication::exec();
}

}  // namespace replab::cli
