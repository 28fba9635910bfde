#pragma once

#include <functional>

#include "sim/lesson/lesson.h"

// A short code for a bundled lesson's step, seed and changed settings, to be read off a projector.
namespace replab {

// With `solved`, the step's solution comes first and the settings follow it. The lesson has that code.
Result<std::string> share_code(const Lesson& lesson, const Overrides& overrides, bool solved = false);

// Whether it passes a code's own check, which a code with a typing mistake does not.
bool is_share_code(std::string_view text);

struct Shared {
    Lesson lesson;        // with the step's code, or its solution's
    Overrides overrides;  // with the solution's settings
};

using LessonFinder = std::function<Result<Lesson>(const std::string& name)>;

Result<Shared> read_share_code(std::string_view text, const LessonFinder& find);

}  // namespace replab
