#include <fmt/core.h>

#include "app/cli/flags.h"
#include "app/files/course_library.h"
#include "app/files/lesson_library.h"
#include "sim/figures/charts.h"
#include "sim/lesson/reference.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab::cli {
namespace {

void print_settings(const Scenario& scenario) {
    const auto print = [&](std::string_view path, const Setting& setting) {
        fmt::print("{:<46} {:<20} {}. {}\n", path, quantity_text(*setting.field, setting.get(scenario)),
                   range_text(*setting.field), setting.field->help);
    };
    for (const Setting& setting : settings_of(scenario)) print(setting.path, setting);
    for (const Setting& setting : settings_of_client(0))
        print("client.N." + setting.path.substr(client_prefix(0).size()), setting);
}

int print_lessons(const Result<std::vector<Lesson>>& lessons) {
    if (!lessons) return refuse(lessons.errors());
    for (const Lesson& lesson : *lessons) fmt::print("{:<20} {}\n", lesson.id, lesson.title);
    return exit_ok;
}

int print_courses() {
    for (const QString& id : bundled_course_ids()) {
        const Result<Course> course = load_course(id);
        if (!course) return refuse(course.errors());
        fmt::print("{:<20} {:>3} min  {}\n", course->id, course->minutes(), course->title);
    }
    return exit_ok;
}

int print_agenda(const Result<Course>& course) {
    if (!course) return refuse(course.errors());
    for (int place = 0; place < size_of(course->parts); ++place) {
        const CoursePart& part = course->parts[place];
        fmt::print("{:>5} {:>3} min  {:<20} {}\n", hours_text(course->minutes_before(place)), part.minutes,
                   part.lesson ? part.lesson->id : "", part.title);
    }
    fmt::print("{:>5}\n", hours_text(course->minutes()));
    return exit_ok;
}

}  // namespace

int list(const LessonFlags& lesson, ListFlags what) {
    const QString name = QString::fromStdString(lesson.name);
    if (what.courses || is_course(name))
        return name.isEmpty() ? print_courses() : print_agenda(load_course(name));
    if (what.reference || what.functions) {
        fmt::print("{}", what.reference ? reference_text() : functions_text());
        return exit_ok;
    }
    const Result<std::optional<ChosenLesson>> chosen = choose_lesson_if_named(lesson);
    if (!chosen) return refuse(chosen.errors());
    const std::optional<ChosenLesson>& named = *chosen;
    const Scenario scenario = named ? named->scenario() : Scenario{};
    if (!what.settings && !what.metrics && !what.charts)
        return print_lessons(what.tickets ? bundled_tickets() : bundled_lessons());

    if (what.settings) print_settings(scenario);
    if (what.metrics) {
        for (const Metric& metric : metrics_of(scenario))
            fmt::print("{:<46} {}\n", metric.name, metric.meaning);
    }
    if (what.charts) {
        for (const Chart& chart : all_charts()) fmt::print("{:<20} {}\n", chart.name, chart.title);
    }
    return exit_ok;
}

}  // namespace replab::cli
