#pragma once

#include <QPageSize>

#include "app/files/progress_file.h"
#include "sim/course/course.h"

namespace replab {

// A PDF of the agenda, the cheat sheet, and each lesson's picture, rules and finished code. It includes
// whatever answers and ticket fixes `own` has. It needs an application, and gives what went wrong.
Diagnostics write_handout(const QString& path, const Course& course, const Progress& own,
                          QPageSize::PageSizeId size);

}  // namespace replab
