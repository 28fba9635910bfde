#pragma once

#include <QString>
#include <vector>

#include "sim/lesson/lesson.h"

namespace replab {

// The lessons inside the program, in the gallery's order.
Result<std::vector<Lesson>> bundled_lessons();

// A bundled lesson's id, or the path of a file.
Result<Lesson> load_lesson(const QString& name);

// The same, or a folder: every .toml file in it.
Result<std::vector<Lesson>> load_lessons(const QString& name);

}  // namespace replab
