#include "sim/course/stop_content.h"

#include "sim/figures/slide.h"
#include "sim/lesson/framing.h"

namespace replab {
namespace {

Result<Run> play_stop(const Lesson& lesson, Overrides overrides, std::span<const Assignment> changes,
                      std::optional<Time> until) {
    overrides.settings.insert(overrides.settings.end(), changes.begin(), changes.end());
    const Scenario scenario = lesson.scenario_for(overrides);
    Run run = run_for_charts(scenario, {}, until.value_or(scenario.duration));
    if (const std::optional<Diagnostic>& limit = run.world().stopped())
        return Diagnostic{limit->message, lesson.source, limit->line};
    return run;
}

Diagnostics check_why(const Course& course, const Stop& stop) {
    const Result<Lesson> lesson = at_step(*course.parts[stop.part].lesson, stop.overrides.step);
    const Result<Run> run = lesson ? play_stop(*lesson, stop.overrides, {}, {}) : lesson.errors();
    if (!run || !run->incidents().empty()) return run.errors();
    return {{"nothing goes wrong in this step, so 'why' has nothing to explain", course.source, stop.line}};
}

}  // namespace

Result<Figure> chart_of(const Course& course, const Stop& stop) {
    const Result<Lesson> lesson = at_step(*course.parts[stop.part].lesson, stop.overrides.step);
    if (!lesson) return lesson.errors();
    const Result<Run> run = play_stop(*lesson, stop.overrides, {}, stop.to);
    if (!run) return run.errors();
    std::optional<Result<Run>> changed;
    if (!stop.versus.empty()) changed.emplace(play_stop(*lesson, stop.overrides, stop.versus, stop.to));
    if (changed && !*changed) return changed->errors();
    const ChartView view = usual_view(*run, lesson->staging_for(stop.overrides.step), changed.has_value(),
                                      {stop.from.value_or(0s), stop.to.value_or(run->start().duration)});
    return figure_of(Slide{*find_chart(stop.name), stop.title, view}, *run, changed ? &**changed : nullptr,
                     lesson->scenario);
}

Result<Sweep> sweep_of(const Course& course, const Stop& stop) {
    Result<Lesson> lesson = at_step(*course.parts[stop.part].lesson, stop.overrides.step);
    if (!lesson) return lesson.errors();
    const auto named = std::ranges::find(lesson->sweeps, stop.name, &Sweep::name);
    if (named == lesson->sweeps.end())
        return Diagnostic{"this step's code lacks what the sweep varies", course.source, stop.line};
    Sweep sweep = *named;
    lesson->scenario = sweep.base;
    sweep.base = lesson->scenario_for(stop.overrides);
    if (!stop.title.empty()) sweep.title = stop.title;
    return sweep;
}

std::optional<Incident> telling_incident(std::span<const Incident> incidents, Time moment) {
    using enum Incident::Kind;
    static constexpr std::array gravest_first{crash,         kick,         stale_widget,   duplicate_rocket,
                                              desync,        correction,   missing_effect, rollback,
                                              starved_actor, failed_ensure};
    if (incidents.empty()) return std::nullopt;
    return *std::ranges::min_element(incidents, {}, [&](const Incident& incident) {
        return std::pair{std::ranges::find(gravest_first, incident.kind) - gravest_first.begin(),
                         std::chrono::abs(incident.time - moment)};
    });
}

Time moment_of(const Course& course, const Stop& stop) {
    return stop.from.value_or(
        course.parts[stop.part].lesson->staging_for(stop.overrides.step).moment.value_or(0s));
}

Diagnostics check_course(const Course& course) {
    Diagnostics errors;
    for (const Stop& stop : course.stops) {
        const Diagnostics found = stop.kind == Stop::Kind::why     ? check_why(course, stop)
                                  : stop.kind == Stop::Kind::chart ? chart_of(course, stop).errors()
                                  : stop.kind == Stop::Kind::sweep ? sweep_of(course, stop).errors()
                                                                   : Diagnostics{};
        errors.insert(errors.end(), found.begin(), found.end());
    }
    return errors;
}

}  // namespace replab
