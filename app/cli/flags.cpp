#include "app/cli/flags.h"

#include <fmt/core.h>

#include <QStringList>

#include "app/files/lesson_library.h"
#include "app/system/terminal.h"
#include "sim/base/text.h"
#include "sim/figures/charts.h"
#include "sim/lesson/warnings.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab::cli {
namespace {

constexpr int largest_side = 8192;

Result<Assignment> read_setting(const Scenario& scenario, std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        return Diagnostic{in_quotes(text) + " has no value; write PATH=VALUE, as in net.loss=5%"};
    std::string_view value = trimmed(text.substr(equals + 1));
    if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"'))
        value = value.substr(1, value.size() - 2);
    return parse_assignment(scenario, trimmed(text.substr(0, equals)), value);
}

}  // namespace

int refuse(const Diagnostics& errors) {
    tell_of_failure(text_of(errors));
    return exit_bad_input;
}

int conclude(const Diagnostics& errors) {
    return errors.empty() ? exit_ok : refuse(errors);
}

void print_warnings(const Lesson& lesson) {
    if (!lesson.warnings.empty()) fmt::print(stderr, "{}\n", text_of(lesson.warnings));
    if (lesson.bundled) return;  // its mistakes are what it teaches
    for (const code::Note& note : notes_on_code(lesson.scenario))
        fmt::print(stderr, "{}\n", lesson.scenario.program->sources.locate(note).text());
}

Result<ChosenLesson> choose_lesson(const LessonFlags& flags) {
    Result<Opened> opened = open_document(QString::fromStdString(flags.name));
    if (!opened) return opened.errors();
    std::optional<Recording>& recording = opened->recording;
    if (flags.step) {  // first, since --set may name what only that step's code has
        LessonFlags only_the_step;
        only_the_step.step = flags.step;
        const Result<Overrides> step = read_overrides(opened->lesson, only_the_step);
        Result<Lesson> lesson = step ? at_step(opened->lesson, step->step) : step.errors();
        if (step && !lesson) return lesson.errors();
        if (lesson) opened->lesson = std::move(*lesson);
    }
    // A share code's may be about another step's code.
    drop_unknown_settings(opened->lesson.scenario, opened->overrides.settings);
    const Result<Overrides> overrides = read_overrides(opened->lesson, flags, opened->overrides);
    if (!overrides) return overrides.errors();
    if (recording && flags.change_the_run()) recording->digest.clear();
    if (recording && flags.duration) recording->end = overrides->duration.value_or(0s);
    print_warnings(opened->lesson);
    return ChosenLesson{std::move(opened->lesson), *overrides, std::move(recording)};
}

Diagnostics apply_solution(ChosenLesson& chosen) {
    Result<Lesson> solved = with_solution(chosen.lesson, chosen.overrides.step);
    if (!solved) return solved.errors();
    chosen.lesson = std::move(*solved);
    std::ranges::copy(chosen.lesson.steps[chosen.overrides.step.value_or(0)].solution,
                      std::back_inserter(chosen.overrides.settings));
    return {};
}

Result<Run> play(const ChosenLesson& chosen, Time until) {
    Run run = run_for_charts(chosen.scenario(), chosen.inputs(), until);
    if (const std::optional<Diagnostic>& limit = run.world().stopped())
        return located_in(chosen.lesson, {*limit});
    if (const std::string complaint =
            chosen.recording && until == chosen.end() ? chosen.recording->complaint_about(run.world()) : "";
        !complaint.empty()) {
        fmt::print(stderr, "{}: {}\n", chosen.lesson.source, complaint);
    }
    return run;
}

Result<std::vector<Assignment>> read_settings(const Scenario& scenario, const std::vector<std::string>& texts,
                                              const std::string& flag) {
    std::vector<Assignment> settings;
    Diagnostics errors;
    for (const std::string& text : texts) {
        if (Result<Assignment> assignment = read_setting(scenario, text)) {
            settings.push_back(std::move(*assignment));
        } else {
            errors.push_back({assignment.message(), flag});
        }
    }
    if (!errors.empty()) return errors;
    return settings;
}

Result<std::optional<ChosenLesson>> choose_lesson_if_named(const LessonFlags& flags) {
    if (flags.name.empty()) {
        if (!flags.change_the_run()) return std::optional<ChosenLesson>{};
        return Diagnostic{
            "--step, --set, --seed and --duration need a lesson; name one, as in 'replab sandbox --seed 2'",
            "replab"};
    }
    Result<ChosenLesson> chosen = choose_lesson(flags);
    if (!chosen) return chosen.errors();
    return std::optional{std::move(*chosen)};
}

Result<Overrides> read_overrides(const Lesson& lesson, const LessonFlags& flags, Overrides overrides) {
    Diagnostics errors;
    const auto number = [&](const Field& field, const Flag& text) -> std::optional<double> {
        if (!text) return std::nullopt;
        const Result<double> value = read_flag(field, text, 0);
        if (value) return *value;
        errors.push_back(value.errors().front());
        return std::nullopt;
    };

    const Field step_field{
        .key = "step", .label = "", .unit = Unit::count, .min = 1, .max = to_setting(lesson.steps.size())};
    if (flags.step && lesson.steps.empty()) {
        errors.push_back({lesson.source + " has no steps; leave this flag out", "--step"});
    } else if (const auto step = number(step_field, flags.step)) {
        overrides.step = from_setting<int>(*step) - 1;
    }
    if (const auto seed = number(seed_field, flags.seed)) overrides.seed = from_setting<Seed>(*seed);
    if (const auto duration = number(duration_field, flags.duration))
        overrides.duration = from_seconds(*duration);
    if (const auto settings = read_settings(lesson.scenario, flags.settings, "--set")) {
        overrides.settings.insert(overrides.settings.end(), settings->begin(), settings->end());
    } else {
        errors.insert(errors.end(), settings.errors().begin(), settings.errors().end());
    }
    if (!errors.empty()) return errors;
    return overrides;
}

Result<double> read_flag(const Field& field, const Flag& text, double fallback) {
    if (!text) return fallback;
    Result<double> value = parse_quantity(field, *text);
    if (value) return value;
    return Diagnostic{value.message(), fmt::format("--{}", field.key)};
}

Result<QSize> read_size(const Flag& text, QSize fallback, QSize smallest) {
    if (!text) return fallback;
    const QStringList sides = QString::fromStdString(*text).toLower().replace(u'×', u'x').split(u'x');
    const QSize size = sides.size() == 2 ? QSize{sides[0].toInt(), sides[1].toInt()} : QSize{};
    if (size.expandedTo(smallest).boundedTo({largest_side, largest_side}) == size) return size;
    return Diagnostic{
        fmt::format("{} is not a size that fits; write WxH in pixels, from {}x{} to {}x{}", in_quotes(*text),
                    smallest.width(), smallest.height(), largest_side, largest_side),
        "--size"};
}

Result<bool> read_window_theme(const Flag& text) {
    static constexpr std::array<std::string_view, 2> names{"light", "dark"};
    const Result<double> theme =
        read_flag({.key = "theme", .label = "", .unit = Unit::choice, .choices = names}, text, 1);
    if (!theme) return theme.errors();
    return *theme != 0;
}

Diagnostics located_in(const Lesson& lesson, Diagnostics errors) {
    for (Diagnostic& error : errors) {
        if (error.source.empty()) error.source = lesson.source;
    }
    return errors;
}

}  // namespace replab::cli
