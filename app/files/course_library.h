#pragma once

#include <QStringList>

#include "sim/course/course.h"

namespace replab {

QStringList bundled_course_ids();

// A bundled course's id, or a course file.
bool is_course(const QString& name);

// The same, or any lesson, as a course of one part.
Result<Course> load_course(const QString& name);

}  // namespace replab
