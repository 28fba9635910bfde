#pragma once

#include "sim/lesson/lesson.h"
#include "sim/run/run.h"

namespace replab::cli {

// For people.
void print_summary(const Lesson& lesson, const World& world);
// Every kick. Of the rest, the first of each kind, subject, fate and cause stands for the others.
void print_explanations(const Run& run);

// For programs. `to_explain` may be null.
void print_json(const Lesson& lesson, const World& world, const Run* to_explain);

// Every kick, and the warnings that the log still holds.
std::vector<LogLine> incidents_of(const Trace& trace);

}  // namespace replab::cli
