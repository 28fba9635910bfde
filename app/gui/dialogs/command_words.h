#pragma once

#include <QStringList>

#include "sim/lesson/lesson.h"

namespace replab {

// The command line that would do what the window does.

// Empty for a lesson that came inside a saved run, and so has no name of its own.
QString name_of(const Lesson& lesson);

// `flag PATH=VALUE` for each.
QStringList setting_words(const QString& flag, const Scenario& scenario,
                          const std::vector<Assignment>& settings);

// The --step, --set and --seed that make `start` of the lesson.
QStringList start_words(const Lesson& lesson, std::optional<int> step, const Scenario& start);

QString time_word(Time time);

// "replab" and the words, quoted for this system's shell.
QString command_of(const QStringList& words);

}  // namespace replab
