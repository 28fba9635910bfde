#include "sim/course/course.h"

#include <fmt/core.h>

#include "sim/figures/charts.h"

namespace replab {

int Course::minutes_before(int part) const {
    int total = 0;
    for (int earlier = 0; earlier < part; ++earlier) total += parts[earlier].minutes;
    return total;
}

std::string Course::title_of(const Stop& stop) const {
    if (!stop.title.empty()) return stop.title;
    const CoursePart& part = parts[stop.part];
    std::string step = part.title;
    if (stop.overrides.step && !part.lesson->steps[*stop.overrides.step].title.empty())
        step = part.lesson->steps[*stop.overrides.step].title;
    switch (stop.kind) {
        case Stop::Kind::why: return "Why? " + step;
        case Stop::Kind::versus: return "A/B: " + step;
        case Stop::Kind::chart: return std::string{(*find_chart(stop.name))->title};
        case Stop::Kind::sweep: {
            const Sweep& sweep = *std::ranges::find(part.lesson->sweeps, stop.name, &Sweep::name);
            return sweep.title.empty() ? sweep.name : sweep.title;
        }
        case Stop::Kind::ending: return "What to take away";
        default: return step;
    }
}

Course course_of(std::string title, std::vector<Lesson> lessons) {
    Course course{.id = lessons.size() == 1 ? lessons.front().id : "replab", .title = std::move(title)};
    for (Lesson& lesson : lessons) {
        const int part = size_of(course.parts);
        if (lesson.steps.empty()) course.stops.push_back({.part = part});
        for (int step = 0; step < size_of(lesson.steps); ++step)
            course.stops.push_back({.part = part, .overrides = {.step = step}});
        if (lesson.ending) course.stops.push_back({.kind = Stop::Kind::ending, .part = part});
        course.parts.push_back({.title = lesson.title, .minutes = lesson.minutes});
        course.parts.back().lesson = std::make_shared<const Lesson>(std::move(lesson));
    }
    return course;
}

std::string hours_text(int minutes) {
    return fmt::format("{}:{:02}", minutes / 60, minutes % 60);
}

}  // namespace replab
