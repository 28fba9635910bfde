#include "sim/course/course.h"
#include "sim/figures/charts.h"
#include "sim/lesson/sections.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr std::string_view format_key = "replab_course";
constexpr int max_parts = 100;
constexpr int max_stops_in_a_part = 50;
constexpr Field part_minutes_field{.key = "minutes", .label = "", .unit = Unit::count, .min = 1, .max = 600};
constexpr Field exercise_field{.key = "exercise", .label = "", .unit = Unit::time, .min = 1, .max = 36'000};

bool read_toggle(TableReader& table, std::string_view key, bool fallback) {
    return table.quantity({.key = key, .label = ""}).value_or(fallback ? 1 : 0) != 0;
}

std::optional<Time> read_time(TableReader& table, const Field& field) {
    const std::optional<double> value = table.quantity(field);
    return value ? std::optional{from_seconds(*value)} : std::nullopt;
}

std::optional<int> read_step(TableReader& table, const Node& node, const Lesson& lesson) {
    if (lesson.steps.empty()) {
        table.fail(node, fmt::format("{} has no steps; leave this out", in_quotes(lesson.id)));
        return std::nullopt;
    }
    if (node.key == "steps" && !number_in(node.text)) {
        table.fail(node, "'steps' is a list of numbers; write it as [1, 2, 3]");
        return std::nullopt;
    }
    const std::optional<double> step = table.quantity_of(
        node,
        {.key = "step", .label = "", .unit = Unit::count, .min = 1, .max = to_setting(lesson.steps.size())});
    return step ? std::optional{from_setting<int>(*step) - 1} : std::nullopt;
}

std::vector<std::string> chart_names() {
    std::vector<std::string> names;
    for (const Chart& chart : all_charts()) names.emplace_back(chart.name);
    return names;
}

// Gives whether the table has that key.
bool read_name_among(TableReader& table, std::string_view key, const std::vector<std::string>& names,
                     Stop& stop) {
    const Node* const node = table.find(key);
    if (node == nullptr) return false;
    if (!stop.name.empty()) table.fail(*node, "a [[part.show]] takes only one of 'chart', 'sweep' and 'tab'");
    stop.name = table.text_of(*node);
    if (std::ranges::count(names, stop.name) == 0)
        table.fail(*node,
                   fmt::format("there is no {} {}{}", key, in_quotes(stop.name),
                               names.empty() ? "; this lesson has none"
                                             : suggestion(stop.name, names, "write " + one_of(names))));
    return true;
}

void read_kind(TableReader& table, const Lesson& lesson, Stop& stop) {
    std::vector<std::string> sweeps(lesson.sweeps.size());
    std::ranges::transform(lesson.sweeps, sweeps.begin(), &Sweep::name);
    std::vector<std::string> tabs = chart_names();
    tabs.insert(tabs.end(), panel_names.begin(), panel_names.end());
    tabs.insert(tabs.end(), {"code", "cpp", "blueprint"});

    if (!stop.versus.empty()) stop.kind = Stop::Kind::versus;
    if (read_name_among(table, "chart", chart_names(), stop)) stop.kind = Stop::Kind::chart;
    if (read_name_among(table, "sweep", sweeps, stop)) stop.kind = Stop::Kind::sweep;
    read_name_among(table, "tab", tabs, stop);
    if (read_toggle(table, "why", false)) {
        if (stop.kind != Stop::Kind::step)
            table.fail(*table.find("why"),
                       "'why' cannot go with 'vs', 'chart' or 'sweep'; give it a [[part.show]] of its own");
        stop.kind = Stop::Kind::why;
    }
    if (stop.kind == Stop::Kind::sweep && !stop.versus.empty())
        table.fail(*table.find("vs"), "a sweep cannot be compared; leave 'vs' out");
}

Stop read_stop(TableReader table, const Lesson& whole, Stop stop) {
    stop.line = table.node().line;
    const Node* const step = table.find("step");
    if (step != nullptr) stop.overrides.step = read_step(table, *step, whole);
    const Result<Lesson> opened = at_step(whole, stop.overrides.step);
    const Lesson& lesson = opened ? *opened : whole;
    stop.overrides.settings = read_assignments(table, "set", lesson.scenario);
    if (const std::optional<double> seed = table.quantity(seed_field))
        stop.overrides.seed = from_setting<Seed>(*seed);
    stop.versus = read_assignments(table, "vs", lesson.scenario);
    read_kind(table, lesson, stop);
    if (stop.kind == Stop::Kind::sweep && step == nullptr)
        stop.overrides.step.reset();  // it has its own settings

    stop.title = table.text("title");
    stop.notes = table.text("notes");
    stop.from = read_time(table, moment_field("from"));
    stop.to = read_time(table, moment_field("to"));
    if (const Time end = stop.to.value_or(lesson.scenario.duration); end - stop.from.value_or(0s) < 1ms)
        table.fail(*table.find(stop.to ? "to" : "from"),
                   "'from' must come before the end, which is at " + moment_text(end));
    const int players = opened ? lesson.scenario_for(stop.overrides).game.players : max_players;
    if (const auto client = table.quantity(
            {.key = "client", .label = "", .unit = Unit::count, .min = 1, .max = to_setting(players)}))
        stop.client = from_setting<int>(*client) - 1;
    stop.exercise = read_time(table, exercise_field).value_or(0s);
    stop.shows_fix = read_toggle(table, "fix", true);
    stop.has_clip = read_toggle(table, "clip", false);
    if (stop.has_clip && !stop.is_on_the_stage())
        table.fail(*table.find("clip"), "a chart or a sweep has no clip; leave this out");
    table.finish();
    return stop;
}

// A [[part.show]] that names no step stays on the one before it.
void read_stops(TableReader& table, const Lesson& lesson, Course& course) {
    const Stop blank{.part = size_of(course.parts), .line = table.node().line};
    const std::span<const Node> steps = table.list("steps", max_stops_in_a_part);
    const std::span<const Node> shows = table.list("show", max_stops_in_a_part);
    if (!steps.empty() && !shows.empty())
        table.fail(steps.front(), "a [[part]] takes 'steps' or [[part.show]] tables, not both");
    const auto add_step = [&](std::optional<int> step) {
        course.stops.emplace_back(blank).overrides.step = step;
    };
    for (const Node& step : steps) add_step(read_step(table, step, lesson));
    Stop next = blank;
    if (!lesson.steps.empty()) next.overrides.step = 0;
    for (const Node& show : shows) {
        course.stops.push_back(read_stop(table.nested(show, "a [[part.show]]"), lesson, next));
        if (course.stops.back().overrides.step) next.overrides.step = course.stops.back().overrides.step;
    }
    if (steps.empty() && shows.empty()) {
        if (lesson.steps.empty()) add_step({});
        for (int step = 0; step < size_of(lesson.steps); ++step) add_step(step);
    }
    if (const std::optional<Time> exercise = read_time(table, exercise_field))
        course.stops.back().exercise = *exercise;
    if (read_toggle(table, "ending", true) && lesson.ending) {
        course.stops.push_back(blank);
        course.stops.back().kind = Stop::Kind::ending;
    }
}

void read_part(TableReader table, const LessonFinder& find, Course& course) {
    const int place = size_of(course.parts);
    table.require("minutes");
    CoursePart part{.title = table.text("title"),
                    .notes = table.text("notes"),
                    .minutes = from_setting<int>(table.quantity(part_minutes_field).value_or(0))};
    const Node* const ticket = table.find("ticket");
    const Node* const named = ticket != nullptr ? ticket : table.find("lesson");
    if (named == nullptr) {
        part.is_break = read_toggle(table, "break", false);
        part.text = table.text("text");
        if (part.title.empty() && part.is_break) part.title = "Break";
        if (part.title.empty())
            table.fail(table.node(), "a [[part]] needs 'lesson', 'ticket', 'break = true' or 'title'");
        const Time exercise =
            read_time(table, exercise_field).value_or(part.is_break ? part.minutes * 60s : 0s);
        course.stops.push_back({.kind = Stop::Kind::page, .part = place, .exercise = exercise});
    } else if (Result<Lesson> lesson = find(table.text_of(*named))) {
        if (ticket != nullptr && !lesson->ticket)
            table.fail(*ticket, fmt::format("{} is not a ticket; write 'lesson'", in_quotes(ticket->text)));
        for (const std::string_view key : {"break", "text"}) {
            if (const Node* const node = table.find(key))
                table.fail(*node,
                           fmt::format("'{}' cannot go with a lesson; give it a [[part]] of its own", key));
        }
        read_stops(table, *lesson, course);
        if (part.title.empty()) part.title = lesson->title;
        part.lesson = std::make_shared<const Lesson>(std::move(*lesson));
    } else {
        return table.fail(*named, lesson.errors().front().text());
    }
    Time exercises{};
    for (const Stop& stop : course.stops) exercises += stop.part == place ? stop.exercise : 0s;
    if (part.minutes > 0 && exercises > part.minutes * 60s)
        table.fail(*table.find("minutes"),
                   fmt::format("this part's exercises alone take {} minutes; give it more time",
                               number_text(seconds(exercises) / 60, 1)));
    course.parts.push_back(std::move(part));
    table.finish();
}

}  // namespace

bool is_course_text(std::string_view text) {
    const Result<Node> file = parse_toml(text);
    return file && std::ranges::any_of(file->children, [](const Node& node) {
               return node.key == format_key || node.key == "part";
           });
}

Result<Course> read_course(std::string_view text, const std::string& source, const LessonFinder& find) {
    const Result<Node> document = parse_toml(text);
    Mistakes mistakes{.errors = document.errors()};
    Course course{.source = source};
    if (document) {
        TableReader file{*document, "a course", mistakes};
        const Node* const format = file.find(format_key);
        const std::optional<double> version =
            format != nullptr ? number_in(file.text_of(*format)) : std::nullopt;
        if (version == course_format) {
            course.title = file.required_text("title");
            course.summary = file.text("summary");
            const std::span<const Node> parts = file.list("part", max_parts);
            if (parts.empty()) file.fail(*document, "a course needs at least one [[part]]");
            for (const Node& part : parts) read_part(file.nested(part, "a [[part]]"), find, course);
            file.finish();
        } else {
            file.fail(format != nullptr ? *format : *document,
                      version > course_format
                          ? too_new_text(*format, course_format)
                          : fmt::format("a course starts with {} = {}", format_key, course_format));
        }
    }
    if (mistakes.errors.empty()) return course;
    for (Diagnostic& error : mistakes.errors) error.source = source;
    std::ranges::stable_sort(mistakes.errors, {}, &Diagnostic::line);
    return mistakes.errors;
}

}  // namespace replab
