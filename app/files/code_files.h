#pragma once

#include <QStringList>

#include "sim/lesson/lesson.h"

namespace replab {

inline bool is_code_file(const QString& path) {
    return path.endsWith(u".h", Qt::CaseInsensitive) || path.endsWith(u".hpp", Qt::CaseInsensitive) ||
           path.endsWith(u".cpp", Qt::CaseInsensitive);
}

// Files, and the code in folders at any depth. What a build generates is left out.
Result<std::vector<code::Source>> read_code_files(const QStringList& paths);

// For a lesson's `sources`. A link cannot lead out of its folder.
CodeSupply::Read reader_beside(const QString& lesson_path);

// A lesson that is to be saved at that path. It names the class's files if they lie in or under its folder,
// and otherwise holds a copy of them.
Result<std::string> lesson_text_for_class(const code::Program& program, const std::string& name,
                                          const QString& lesson_path);

// A lesson round the first class in these files, each with the header or the source of the same name.
Result<Lesson> lesson_from_code(const QStringList& paths);

}  // namespace replab
