#include <QBuffer>
#include <QImage>

#include "app/cli/flags.h"
#include "app/files/text_file.h"
#include "app/gui/main_window.h"
#include "app/gui/platform.h"
#include "app/gui/session.h"

namespace replab::cli {
namespace {

constexpr Field at_field{.key = "at", .label = "", .unit = Unit::time, .max = 86'400};
constexpr double default_moment = 5;

}  // namespace

int screenshot(const LessonFlags& lesson, const Flag& at, const PictureFlags& picture) {
    const QString path = QString::fromStdString(picture.output);
    if (!path.endsWith(u".png", Qt::CaseInsensitive))
        return refuse({{"a screenshot's file must end in .png", picture.output}});
    const Result<double> moment = read_flag(at_field, at, default_moment);
    if (!moment) return refuse(moment.errors());
    const Result<QSize> size = read_size(picture.size, MainWindow::usual_size, MainWindow::smallest_size);
    if (!size) return refuse(size.errors());
    const Result<bool> dark = read_window_theme(picture.theme);
    if (!dark) return refuse(dark.errors());
    const Result<std::optional<ChosenLesson>> chosen = choose_lesson_if_named(lesson);
    if (!chosen) return refuse(chosen.errors());

    const Platform platform{Platform::Screen::none};
    MainWindow window{*dark};
    window.show(*size);
    if (const std::optional<ChosenLesson>& named = *chosen) {
        window.session().open(named->lesson, named->overrides, named->recording);
        const Diagnostics limit = window.session().settle_at(from_seconds(*moment));
        if (!limit.empty()) return refuse(limit);
    }

    QBuffer png;
    png.open(QIODevice::WriteOnly);
    window.grab().save(&png, "PNG");
    const Diagnostics errors = write_file(path, png.data());
    return errors.empty() ? exit_ok : refuse(errors);
}

}  // namespace replab::cli
