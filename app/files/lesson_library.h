#pragma once

#include <QString>
#include <QStringList>
#include <vector>

#include "sim/lesson/lesson.h"
#include "sim/lesson/saved_run.h"

namespace replab {

// The lessons inside the program, in the gallery's order.
Result<std::vector<Lesson>> bundled_lessons();
Result<std::vector<Lesson>> bundled_tickets();

// An error if there is none, or too many.
Result<QStringList> lesson_files_in(const QString& folder);

std::string read_game_code(std::string_view name);
// A commented lesson to start from.
std::string lesson_template();
// A small lesson to write an actor in, by its name in assets/starters.
Result<Lesson> starter_lesson(const QString& name);

inline bool is_saved_run(const QString& path) {
    return path.endsWith(u".replab", Qt::CaseInsensitive);
}

inline bool is_ini_file(const QString& path) {
    return path.endsWith(u".ini", Qt::CaseInsensitive);
}

struct Opened {
    Lesson lesson;
    Overrides overrides{};  // of a share code or a saved run
    std::optional<Recording> recording{};
};

Result<Opened> open_share_code(const QString& code);
// A bundled lesson's id, a share code, a lesson file, or a saved run.
Result<Opened> open_document(const QString& name);

// The same, without what a saved run recorded.
Result<Lesson> load_lesson(const QString& name);

// The same, or a folder: every .toml file in it.
Result<std::vector<Lesson>> load_lessons(const QString& name);

// These give what went wrong.
Diagnostics check_run_path(const QString& path);
Diagnostics save_run(const QString& path, const Lesson& lesson, std::optional<int> step, const Run& run,
                     const ViewList& views = {});

}  // namespace replab
