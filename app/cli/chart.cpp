#include "app/cli/picture_flags.h"
#include "app/gui/platform.h"
#include "sim/base/text.h"
#include "sim/figures/slide.h"
#include "sim/lesson/framing.h"

namespace replab::cli {
namespace {

ChosenLesson with_changes(ChosenLesson chosen, const std::vector<Assignment>& changes) {
    for (const Assignment& change : changes) {
        chosen.overrides.settings.push_back(change);
        if (chosen.recording) forget_changes_to(change.path, chosen.recording->inputs);
    }
    if (chosen.recording) chosen.recording->digest.clear();
    return chosen;
}

Result<ChartView> view_of(const Run& run, const Staging& staging, const ViewFlags& flags,
                          std::pair<Time, Time> range) {
    const int seats = size_of(run.world().seats());
    ChartView view = usual_view(run, staging, !flags.versus.empty(), range);
    if (flags.clients) view.crowd = same_word(*flags.clients, "all");
    if (view.crowd || !flags.clients) return view;
    const Result<Watched> clients = read_clients(*flags.clients, seats);
    if (!clients) return clients.errors();
    view.clients = *clients;
    return view;
}

}  // namespace

int chart(const LessonFlags& lesson, const ViewFlags& view, const PictureFlags& picture) {
    const Result<ChosenLesson> chosen = choose_lesson(lesson);
    if (!chosen) return refuse(chosen.errors());
    const Staging& staging = chosen->lesson.staging_for(chosen->overrides.step);
    const Result<const Chart*> chart = find_chart(view.chart.value_or(staging.charts.front()));
    if (!chart) return refuse({{chart.message(), "--chart"}});
    const Result<ChartPage> page = read_page(picture);
    if (!page) return refuse(page.errors());
    const Result<std::pair<Time, Time>> range = read_range(view, chosen->end());
    if (!range) return refuse(range.errors());
    const Result<std::vector<Assignment>> changes =
        read_settings(chosen->lesson.scenario, view.versus, "--vs");
    if (!changes) return refuse(changes.errors());

    const Result<Run> run = play(*chosen, range->second);
    if (!run) return refuse(run.errors());
    std::optional<Result<Run>> changed;
    if (!changes->empty()) changed.emplace(play(with_changes(*chosen, *changes), range->second));
    if (changed && !*changed) return refuse(changed->errors());
    const Result<ChartView> shown = view_of(*run, staging, view, *range);
    if (!shown) return refuse(shown.errors());

    const Figure figure = figure_of(Slide{*chart, picture.title.value_or(""), *shown}, *run,
                                    changed ? &**changed : nullptr, chosen->lesson.scenario);
    const Platform platform{Platform::Screen::none};
    return conclude(export_chart(figure, csv_of(figure), *page, QString::fromStdString(picture.output)));
}

}  // namespace replab::cli
