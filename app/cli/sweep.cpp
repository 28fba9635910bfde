#include <fmt/format.h>

#include "app/cli/picture_flags.h"
#include "app/gui/platform.h"
#include "app/jobs/sweep_job.h"
#include "sim/base/text.h"
#include "sim/scenario/catalog.h"
#include "sim/search/sweep_figure.h"

namespace replab::cli {
namespace {

constexpr Field threads_field{.key = "threads", .label = "", .unit = Unit::count, .min = 1, .max = 256};
constexpr int ms_between_reports = 5000;

// One that the lesson carries, or an empty one. Flags apply on top of either.
Result<Sweep> starting_point(const ChosenLesson& chosen, const SweepFlags& flags) {
    const std::vector<Sweep>& ready = chosen.lesson.sweeps;
    if (!flags.ready && !flags.varied.empty()) return Sweep{.base = chosen.scenario()};
    if (ready.empty())
        return Diagnostic{"this lesson carries no sweep; write --vary PATH=A,B,C and --metric NAME",
                          flags.ready ? "--sweep" : "--vary"};
    std::vector<std::string> names(ready.size());
    std::ranges::transform(ready, names.begin(), &Sweep::name);
    const auto named = std::ranges::find(ready, flags.ready.value_or(names.front()), &Sweep::name);
    if (named == ready.end())
        return Diagnostic{"there is no sweep " + in_quotes(*flags.ready) +
                              suggestion(*flags.ready, names, "write " + one_of(names)),
                          "--sweep"};
    Lesson lesson = chosen.lesson;
    lesson.scenario = named->base;
    Sweep sweep = *named;
    sweep.base = lesson.scenario_for(chosen.overrides);
    return sweep;
}

Result<Sweep> read_sweep(const ChosenLesson& chosen, const SweepFlags& flags) {
    Result<Sweep> sweep = starting_point(chosen, flags);
    if (!sweep) return sweep;
    Diagnostics errors;
    const auto read_list = [&](const std::vector<std::string>& texts, const char* flag, auto parse,
                               auto& list) {
        if (texts.empty()) return;
        list.clear();
        sweep->title.clear();
        for (const std::string& text : texts) {
            const auto read = parse(sweep->base, text);
            read ? list.push_back(*read) : errors.push_back({read.message(), flag});
        }
    };
    read_list(flags.varied, "--vary", parse_variation, sweep->varied);
    read_list(flags.metrics, "--metric", find_metric, sweep->metrics);
    const Result<double> seeds = read_flag(sweep_seeds_field, flags.seeds, sweep->seeds);
    const Result<double> summary = read_flag(summary_field, flags.summary, to_setting(sweep->summary));
    for (const Result<double>* read : {&seeds, &summary}) {
        if (!*read) errors.push_back(read->errors().front());
    }
    if (!errors.empty()) return errors;
    sweep->seeds = from_setting<int>(*seeds);
    sweep->summary = from_setting<Summary>(*summary);
    if (const std::optional<std::string> flaw = sweep->flaw()) return Diagnostic{*flaw, "replab sweep"};
    return sweep;
}

}  // namespace

Diagnostics export_sweep(const Sweep& sweep, const Lesson& lesson, int threads, const ChartPage& page,
                         const QString& path) {
    SweepJob job{sweep, threads};
    while (!job.wait(ms_between_reports)) fmt::print(stderr, "{}\n", job.progress_text());
    if (!job.errors().empty()) return located_in(lesson, job.errors());
    return export_chart(figure_of(sweep, job.results(), lesson.scenario), csv_of(sweep, job.results()), page,
                        path);
}

int sweep(const LessonFlags& lesson, const SweepFlags& flags, const PictureFlags& picture) {
    const Result<ChosenLesson> chosen = choose_lesson(lesson);
    if (!chosen) return refuse(chosen.errors());
    Result<Sweep> plan = read_sweep(*chosen, flags);
    if (!plan) return refuse(plan.errors());
    const Result<ChartPage> page = read_page(picture);
    if (!page) return refuse(page.errors());
    const Result<double> threads = read_flag(threads_field, flags.threads, QThread::idealThreadCount());
    if (!threads) return refuse(threads.errors());
    const QString path = QString::fromStdString(picture.output);
    if (!chosen->inputs().empty())
        fmt::print(stderr, "{}: a sweep starts from its settings, and leaves out what was done by hand\n",
                   lesson.name);

    plan->title = picture.title.value_or(plan->title);
    const Platform platform{Platform::Screen::none};
    return conclude(export_sweep(*plan, chosen->lesson, from_setting<int>(*threads), *page, path));
}

}  // namespace replab::cli
