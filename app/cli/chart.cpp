#include "app/charts/chart_export.h"
#include "app/cli/flags.h"
#include "app/gui/platform.h"
#include "sim/study/caption.h"
#include "sim/study/charts.h"
#include "sim/study/compare.h"

namespace replab::cli {
namespace {

constexpr Field theme_field{.key = "theme", .label = "", .unit = Unit::choice, .choices = chart_theme_names};

Result<ChartPage> read_page(const PictureFlags& picture) {
    const Result<ChartFormat> format = chart_format_of(QString::fromStdString(picture.output));
    if (!format) return format.errors();
    const Result<QSize> size = read_size(picture.size, ChartPage{}.size, {320, 200});
    if (!size) return size.errors();
    const Result<double> theme = read_flag(theme_field, picture.theme, 0);
    if (!theme) return theme.errors();
    return ChartPage{*size, from_setting<ChartTheme>(*theme)};
}

ChosenLesson with_changes(ChosenLesson chosen, const std::vector<Assignment>& changes) {
    for (const Assignment& change : changes) {
        chosen.overrides.settings.push_back(change);
        if (chosen.recording) forget_changes_to(change.path, chosen.recording->inputs);
    }
    if (chosen.recording) chosen.recording->digest.clear();
    return chosen;
}

}  // namespace

int chart(const LessonFlags& lesson, const Flag& name, const std::vector<std::string>& versus,
          const PictureFlags& picture) {
    const Result<ChosenLesson> chosen = choose_lesson(lesson);
    if (!chosen) return refuse(chosen.errors());
    const Staging& staging = chosen->lesson.staging_for(chosen->overrides.step);
    const Result<const Chart*> chart = find_chart(name.value_or(staging.charts.front()));
    if (!chart) return refuse({{chart.message(), "--chart"}});
    const Result<ChartPage> page = read_page(picture);
    if (!page) return refuse(page.errors());

    const Result<std::vector<Assignment>> changes = read_settings(chosen->lesson.scenario, versus, "--vs");
    if (!changes) return refuse(changes.errors());

    const Result<Run> run = play(*chosen);
    if (!run) return refuse(run.errors());
    ChartView view{staging.watch.value_or(telling_clients(run->world())), 0s,
                   std::max<Time>(chosen->end(), 1ms), staging.follow};
    Figure figure = figure_of(**chart, *run, view);
    figure.footer = footer_of(*run, chosen->lesson.scenario);
    if (!changes->empty()) {
        const Result<Run> changed = play(with_changes(*chosen, *changes));
        if (!changed) return refuse(changed.errors());
        if (staging.watch) view.clients[1] = view.clients.at(staging.follow_client);
        figure = figure_of(**chart, *run, *changed, view);
        figure.footer = footer_of(*run, *changed, chosen->lesson.scenario);
    }

    const Platform platform{Platform::Screen::none};
    const Diagnostics errors = export_chart(figure, *page, QString::fromStdString(picture.output));
    return errors.empty() ? exit_ok : refuse(errors);
}

}  // namespace replab::cli
