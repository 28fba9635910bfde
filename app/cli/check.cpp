#include "sim/lesson/check.h"

#include <QtConcurrent/QtConcurrentMap>
#include <fmt/core.h>

#include "app/cli/flags.h"
#include "app/files/course_library.h"
#include "app/files/lesson_library.h"
#include "app/jobs/on_all_cores.h"
#include "app/look/qt_text.h"
#include "sim/course/stop_content.h"
#include "sim/lesson/judge.h"
#include "sim/lesson/listing.h"
#include "sim/run/run.h"

namespace replab::cli {
namespace {

constexpr Field seeds_field{.key = "seeds", .label = "", .unit = Unit::count, .min = 1, .max = 10'000};

struct Trial {
    int step = 0;
    Seed seed = 0;
    CheckReport report{};
    Diagnostics errors{};
};

Result<std::vector<ChosenLesson>> choose_lessons(const std::vector<std::string>& names,
                                                 const LessonFlags& flags, bool everything) {
    std::vector<ChosenLesson> chosen;
    Diagnostics errors;
    const auto note = [&](const Diagnostics& more) { errors.insert(errors.end(), more.begin(), more.end()); };
    const auto add = [&](const Result<std::vector<Lesson>>& lessons) {
        if (!lessons) return note(lessons.errors());
        for (const Lesson& lesson : *lessons) {
            if (const Result<Overrides> overrides = read_overrides(lesson, flags)) {
                chosen.push_back({lesson, *overrides});
            } else {
                note(overrides.errors());
            }
        }
    };
    if (everything) add(bundled_lessons());
    if (everything && !flags.step) add(bundled_tickets());
    for (const std::string& name : names) {
        if (!is_share_code(name)) {
            add(load_lessons(QString::fromStdString(name)));
            continue;
        }
        LessonFlags shared = flags;
        shared.name = name;
        const Result<ChosenLesson> lesson = choose_lesson(shared);
        lesson ? chosen.push_back(*lesson) : note(lesson.errors());
    }
    if (!errors.empty()) return errors;
    return chosen;
}

Result<CheckReport> check_lesson(const ChosenLesson& chosen, int seeds) {
    const Lesson& lesson = chosen.lesson;
    const Overrides& overrides = chosen.overrides;
    // Even a lesson that claims nothing must get through its run.
    const Result<Lesson> opened = at_step(lesson, overrides.step);
    if (!opened) return opened.errors();
    if (const Result<World> world = simulate(opened->scenario_for(overrides)); !world) return world.errors();
    if (const Result<std::string> finished = finished_code(lesson, read_game_code); !finished)
        return finished.errors();

    if (lesson.ticket) return check_ticket(lesson, {on_all_cores});

    std::vector<Trial> trials;
    for (int step = 0; step < size_of(lesson.steps); ++step) {
        if (overrides.step.value_or(step) != step) continue;
        for (int offset = 0; offset < seeds; ++offset)
            trials.push_back({step, overrides.seed.value_or(lesson.scenario.seed) + offset});
    }
    QtConcurrent::blockingMap(trials, [&chosen](Trial& trial) {
        const Result<CheckReport> report =
            check_step(chosen.lesson, trial.step, chosen.overrides, trial.seed);
        if (report) {
            trial.report = *report;
        } else {
            trial.errors = report.errors();
        }
    });

    CheckReport whole;
    for (const Trial& trial : trials) {
        if (!trial.errors.empty()) return trial.errors;
        whole.claims_tested += trial.report.claims_tested;
        whole.failures.insert(whole.failures.end(), trial.report.failures.begin(),
                              trial.report.failures.end());
    }
    return whole;
}

int check_agenda(const QString& name) {
    const Result<Course> course = load_course(name);
    if (!course) return refuse(course.errors());
    const Diagnostics failures = check_course(*course);
    if (failures.empty()) {
        fmt::print("ok      {}: {} parts in {} minutes\n", course->id, course->parts.size(),
                   course->minutes());
        return exit_ok;
    }
    fmt::print("FAILED  {}\n{}\n", course->id, text_of(failures));
    return exit_claim_failed;
}

}  // namespace

int check(const std::vector<std::string>& names, const LessonFlags& lesson, const Flag& seeds) {
    const Result<double> seed_count = read_flag(seeds_field, seeds, 1);
    if (!seed_count) return refuse(seed_count.errors());
    QStringList courses = names.empty() && !lesson.change_the_run() ? bundled_course_ids() : QStringList{};
    std::vector<std::string> others;
    for (const std::string& name : names)
        is_course(qt_text(name)) ? courses.append(qt_text(name)) : others.push_back(name);
    const Result<std::vector<ChosenLesson>> lessons = choose_lessons(others, lesson, names.empty());
    if (!lessons) return refuse(lessons.errors());

    int exit_code = exit_ok;
    for (const ChosenLesson& chosen : *lessons) {
        print_warnings(chosen.lesson);
        const Result<CheckReport> report = check_lesson(chosen, from_setting<int>(*seed_count));
        if (!report) {
            exit_code = refuse(located_in(chosen.lesson, report.errors()));
        } else if (report->failures.empty()) {
            fmt::print("ok      {}: {}\n", chosen.lesson.id,
                       report->claims_tested == 0 ? "runs, and claims nothing"
                                                  : fmt::format("{} checks hold", report->claims_tested));
        } else {
            fmt::print("FAILED  {}: {} of {} checks\n{}\n", chosen.lesson.id, report->failures.size(),
                       report->claims_tested, text_of(report->failures));
            exit_code = std::max(exit_code, exit_claim_failed);
        }
    }
    for (const QString& course : courses) exit_code = std::max(exit_code, check_agenda(course));
    return exit_code;
}

}  // namespace replab::cli
