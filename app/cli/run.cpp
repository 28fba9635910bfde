#include "sim/run/run.h"

#include "app/cli/flags.h"
#include "app/cli/run_report.h"
#include "app/files/lesson_library.h"
#include "app/look/qt_text.h"

namespace replab::cli {
namespace {

int report(const Lesson& lesson, const World& world, const Run* played, const RunFlags& flags) {
    if (flags.json) {
        print_json(lesson, world, flags.explain ? played : nullptr);
    } else {
        print_summary(lesson, world);
        if (flags.explain) print_explanations(*played);
    }
    return exit_ok;
}

}  // namespace

int run(const LessonFlags& lesson, const RunFlags& flags) {
    const Result<ChosenLesson> chosen = choose_lesson(lesson);
    if (!chosen) return refuse(chosen.errors());
    if (const Diagnostics errors = flags.save ? check_run_path(qt_text(*flags.save)) : Diagnostics{};
        !errors.empty())
        return refuse(errors);
    if (!chosen->recording && !flags.explain && !flags.save) {  // quicker, since it keeps no history
        const Result<World> world = simulate(chosen->scenario());
        return world ? report(chosen->lesson, *world, nullptr, flags)
                     : refuse(located_in(chosen->lesson, world.errors()));
    }
    const Result<Run> played = play(*chosen, chosen->end());
    if (!played) return refuse(played.errors());
    if (flags.save) {
        const Diagnostics errors =
            save_run(qt_text(*flags.save), chosen->lesson, chosen->overrides.step, *played);
        if (!errors.empty()) return refuse(errors);
    }
    return report(chosen->lesson, played->world(), &*played, flags);
}

}  // namespace replab::cli
