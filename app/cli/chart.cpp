#include "app/charts/chart_export.h"
#include "app/cli/flags.h"
#include "app/gui/platform.h"
#include "sim/study/caption.h"
#include "sim/study/charts.h"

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

}  // namespace

int chart(const LessonFlags& lesson, const Flag& name, const PictureFlags& picture) {
    const Result<ChosenLesson> chosen = choose_lesson(lesson);
    if (!chosen) return refuse(chosen.errors());
    const Staging& staging = chosen->lesson.staging_for(chosen->overrides.step);
    const Result<const Chart*> chart = find_chart(name.value_or(staging.charts.front()));
    if (!chart) return refuse({{chart.message(), "--chart"}});
    const Result<ChartPage> page = read_page(picture);
    if (!page) return refuse(page.errors());

    const Run run = run_for_charts(chosen->scenario(), chosen->scenario().duration);
    if (const std::optional<Diagnostic>& limit = run.world().stopped())
        return refuse(located_in(chosen->lesson, {*limit}));
    Figure figure = figure_of(
        **chart, run,
        {staging.watch.value_or(telling_clients(run.world())), 0s, run.start().duration, staging.follow});
    figure.footer = footer_of(run, chosen->lesson.scenario);

    const Platform platform{Platform::Screen::none};
    const Diagnostics errors = export_chart(figure, *page, QString::fromStdString(picture.output));
    return errors.empty() ? exit_ok : refuse(errors);
}

}  // namespace replab::cli
