#pragma once

#include "sim/course/course.h"
#include "sim/figures/figure.h"
#include "sim/trace/incident.h"

// What a course's stops show, apart from any window.
namespace replab {

// For a stop that is a chart. It plays the run, and with `vs` a second one.
Result<Figure> chart_of(const Course& course, const Stop& stop);

// For a stop that is a sweep.
Result<Sweep> sweep_of(const Course& course, const Stop& stop);

// What a stop's Why explains: of the gravest kind of incident, the one nearest to that moment.
std::optional<Incident> telling_incident(std::span<const Incident> incidents, Time moment);
// The stop's `from`, or else the moment at which its step's failure shows best.
Time moment_of(const Course& course, const Stop& stop);

// Plays each chart and each Why. A Why needs something to go wrong.
Diagnostics check_course(const Course& course);

}  // namespace replab
