#include <fmt/core.h>

#include "app/cli/flags.h"
#include "sim/share/share_code.h"

namespace replab::cli {

int share(const LessonFlags& lesson, bool solved) {
    Result<ChosenLesson> chosen = choose_lesson(lesson);
    if (!chosen) return refuse(chosen.errors());
    Overrides& overrides = chosen->overrides;
    if (!chosen->inputs().empty())
        return refuse(
            {{"a share code cannot hold what was done as the run played; hand out this file instead",
              lesson.name}});

    const Result<Lesson> solution = with_solution(chosen->lesson, overrides.step);
    if (solved && !solution) return refuse(solution.errors());
    const bool is_edited = !chosen->lesson.edits.empty();
    if (is_edited && !as_solved(chosen->lesson, overrides.step))
        return refuse(
            {{"a share code cannot hold edits to the code; hand out this file instead", lesson.name}});
    if (solved) overrides.step = overrides.step.value_or(0);

    const Result<std::string> code =
        share_code(solved ? *solution : chosen->lesson, overrides, solved || is_edited);
    if (!code) return refuse(code.errors());
    fmt::print("{}\n", *code);
    return exit_ok;
}

}  // namespace replab::cli
