#include "app/handout/handout.h"

#include "app/cli/flags.h"
#include "app/files/course_library.h"
#include "app/files/write_file.h"
#include "app/gui/platform.h"

namespace replab::cli {

int handout(const std::string& course, const std::string& output, const Flag& paper) {
    static constexpr std::array<std::string_view, 2> papers{"a4", "letter"};
    const Result<double> is_letter =
        read_flag({.key = "paper", .label = "", .unit = Unit::choice, .choices = papers}, paper, 0);
    if (!is_letter) return refuse(is_letter.errors());
    const QString path = QString::fromStdString(output);
    if (!path.endsWith(u".pdf", Qt::CaseInsensitive))
        return refuse({{"a handout's file must end in .pdf", output}});
    if (const Diagnostics errors = check_writable(path); !errors.empty()) return refuse(errors);
    const Result<Course> loaded = load_course(QString::fromStdString(course));
    if (!loaded) return refuse(loaded.errors());

    const Platform platform{Platform::Screen::none};
    return conclude(write_handout(path, *loaded, {}, *is_letter != 0 ? QPageSize::Letter : QPageSize::A4));
}

}  // namespace replab::cli
