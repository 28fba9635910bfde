#pragma once

#include <QSize>

#include "app/cli/commands.h"
#include "sim/lesson/lesson.h"
#include "sim/lesson/saved_run.h"

// Reads the flags that commands share.
namespace replab::cli {

struct ChosenLesson {
    Lesson lesson;
    Overrides overrides;
    std::optional<Recording> recording{};  // its digest is empty once a flag has changed the run

    [[nodiscard]] Scenario scenario() const { return lesson.scenario_for(overrides); }
    [[nodiscard]] std::vector<Input> inputs() const {
        return recording ? recording->inputs : std::vector<Input>{};
    }
    [[nodiscard]] Time end() const { return recording ? recording->end : scenario().duration; }
};

void print_warnings(const Lesson& lesson);

// It prints the lesson's warnings.
Result<ChosenLesson> choose_lesson(const LessonFlags& flags);
Result<std::optional<ChosenLesson>> choose_lesson_if_named(const LessonFlags& flags);
Result<Overrides> read_overrides(const Lesson& lesson, const LessonFlags& flags, Overrides overrides = {});
Result<std::vector<Assignment>> read_settings(const Scenario& scenario, const std::vector<std::string>& texts,
                                              const std::string& flag);

Diagnostics apply_solution(ChosenLesson& chosen);

// Plays it that far, and warns if a saved run has come out differently.
Result<Run> play(const ChosenLesson& chosen, Time until);

// The field's key is the flag's name.
Result<double> read_flag(const Field& field, const Flag& text, double fallback);

Result<QSize> read_size(const Flag& text, QSize fallback, QSize smallest);

// True for dark.
Result<bool> read_window_theme(const Flag& text);

// A run's errors know their line but not their file.
Diagnostics located_in(const Lesson& lesson, Diagnostics errors);

}  // namespace replab::cli
