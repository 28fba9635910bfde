#pragma once

#include "sim/lesson/lesson.h"

namespace replab::cli {

// For people.
void print_summary(const Lesson& lesson, const World& world);
// Every kick. Of the rest, the first of each kind, subject and fate stands for the others.
void print_explanations(const std::vector<Incident>& incidents);

// For programs. `to_explain` may be null.
void print_json(const Lesson& lesson, const World& world, const std::vector<Incident>* to_explain);

// Every kick, and the warnings that the log still holds.
std::vector<LogLine> incidents_of(const Trace& trace);

}  // namespace replab::cli
