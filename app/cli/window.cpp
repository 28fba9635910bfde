#include <QApplication>

#include "app/cli/flags.h"
#include "app/gui/main_window.h"
#include "app/gui/platform.h"
#include "app/gui/session.h"

namespace replab::cli {

int window(const LessonFlags& lesson, const Flag& theme) {
    const Result<bool> dark = read_window_theme(theme);
    if (!dark) return refuse(dark.errors());
    const Result<std::optional<ChosenLesson>> chosen = choose_lesson_if_named(lesson);
    if (!chosen) return refuse(chosen.errors());

    const Platform platform{Platform::Screen::real};
    MainWindow window{*dark};
    if (const std::optional<ChosenLesson>& named = *chosen)
        window.session().open(named->lesson, named->overrides, named->recording);
    window.show();
    return QApplication::exec();
}

}  // namespace replab::cli
