#include "app/cli/picture_flags.h"

#include <fmt/format.h>

#include <QQuickWindow>

#include "app/files/write_file.h"
#include "app/gui/session.h"
#include "sim/base/text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab::cli {
namespace {

Result<ViewList> read_views(const std::string& text) {
    ViewList views;
    for (const std::string_view word : split_at(text, ',')) {
        const Result<ClientId> machine = parse_view(word);
        if (!machine) return Diagnostic{machine.message(), "--views"};
        if (size_of(views) == max_views || std::ranges::count(views, *machine) > 0)
            return Diagnostic{"write one to three different machines, as in server,2", "--views"};
        views.push_back(*machine);
    }
    return views;
}

}  // namespace

Result<ChartPage> read_page(const PictureFlags& picture) {
    const Result<ChartFormat> format = chart_format_of(QString::fromStdString(picture.output));
    if (!format) return format.errors();
    if (Diagnostics errors = check_writable(QString::fromStdString(picture.output)); !errors.empty())
        return errors;
    return read_page_look(picture);
}

Result<ChartPage> read_page_look(const PictureFlags& picture) {
    const Result<double> theme = read_flag(
        {.key = "theme", .label = "", .unit = Unit::choice, .choices = chart_theme_names}, picture.theme, 0);
    if (!theme) return theme.errors();
    if (QString::fromStdString(picture.title.value_or("")).size() > longest_title)
        return Diagnostic{fmt::format("a title has at most {} characters", longest_title), "--title"};

    const auto preset = std::ranges::find_if(page_presets, [&](const PagePreset& each) {
        return same_word(each.name, picture.size.value_or("1080p"));
    });
    const Result<QSize> size =
        preset != page_presets.end() ? preset->page.size : read_size(picture.size, {}, {320, 200});
    if (!size) return Diagnostic{size.message() + ", or 1080p, 4k, 4:3 or paper", "--size"};
    ChartPage page = preset != page_presets.end() ? preset->page : ChartPage{*size};
    page.theme = from_setting<ChartTheme>(*theme);
    return page;
}

Result<std::pair<Time, Time>> read_range(const ViewFlags& view, Time end) {
    const Result<double> from = read_flag(moment_field("from"), view.from, 0);
    if (!from) return from.errors();
    const Result<double> to = read_flag(moment_field("to"), view.to, seconds(std::max<Time>(end, 1ms)));
    if (!to) return to.errors();
    if (*to - *from >= 0.001 - 1e-9) return std::pair{from_seconds(*from), from_seconds(*to)};
    return Diagnostic{
        fmt::format("it must come before the end, which is at {}", moment_text(from_seconds(*to))), "--from"};
}

Result<Watched> read_clients(const std::string& text, int players) {
    const Field field{.key = "clients",
                      .label = "",
                      .unit = Unit::count,
                      .min = 1,
                      .max = to_setting(std::max(players, 2))};
    const std::vector<std::string_view> numbers = split_at(text, ',');
    if (numbers.size() > 2) return Diagnostic{"write one or two clients' numbers, as in 1,7", "--clients"};
    const Result<double> first = read_flag(field, std::string{numbers.front()}, 0);
    const Result<double> second = read_flag(field, std::string{numbers.back()}, 0);
    if (!first || !second) return (first ? second : first).errors();
    return Watched{from_setting<int>(*first) - 1, from_setting<int>(*second) - 1};
}

Result<Shot> read_shot(const LessonFlags& lesson, const ViewFlags& view, const PictureFlags& picture) {
    const Result<QSize> size =
        read_size(picture.size, MainWindow::usual_size,
                  view.stage_only ? MainWindow::smallest_stage : MainWindow::smallest_size);
    if (!size) return size.errors();
    const Result<bool> dark = read_window_theme(picture.theme);
    if (!dark) return dark.errors();
    const Result<std::optional<ChosenLesson>> chosen = choose_lesson_if_named(lesson);
    if (!chosen) return chosen.errors();
    Shot shot{*chosen, *size, *dark, view};
    if (!shot.chosen) return shot;

    const bool is_an_editor = view.chart == "cpp" || view.chart == "blueprint";

    if (view.chart && view.chart != "code" && !is_an_editor &&
        std::ranges::count(panel_names, *view.chart) == 0) {
        if (const Result<const Chart*> chart = find_chart(*view.chart); !chart)
            return Diagnostic{chart.message(), "--chart"};
    }
    if (view.views) {
        const Result<ViewList> views = read_views(*view.views);
        if (!views) return views.errors();
        shot.views = *views;
    }
    if (const Diagnostics errors = view.solved ? apply_solution(*shot.chosen) : Diagnostics{};
        !errors.empty())
        return errors;
    if (view.clients) {
        const Result<Watched> clients = read_clients(
            *view.clients, shot.chosen->recording ? max_players : shot.chosen->scenario().game.players);
        if (!clients) return clients.errors();
        shot.clients = *clients;
    }
    const Result<std::vector<Assignment>> versus =
        read_settings(shot.chosen->lesson.scenario, view.versus, "--vs");
    if (!versus) return versus.errors();
    shot.versus = *versus;
    if (size_of(view.cameras) > max_views) return Diagnostic{"write at most one for each view", "--camera"};
    for (const std::string& text : view.cameras) {
        const Result<Camera> camera = parse_camera(text, shot.staging().camera);
        if (!camera) return Diagnostic{camera.message(), "--camera"};
        shot.cameras.push_back(*camera);
    }
    return shot;
}

const Staging& Shot::staging() const {
    return chosen->lesson.staging_for(
        chosen->lesson.steps.empty() ? std::nullopt : std::optional{chosen->overrides.step.value_or(0)});
}

void Shot::set_up(MainWindow& window) const {
    Session& session = window.session();
    session.presenter()->setActive(flags.present);
    if (!chosen) return window.show(size);
    session.views()->setProperty("stageOnly", flags.stage_only);
    if (flags.stage_only) window.window().setMinimumSize(MainWindow::smallest_stage);
    session.views()->setProperty("notes", !flags.no_notes);
    session.open(chosen->lesson, chosen->overrides, chosen->recording);
    session.playback()->setPlaying(false);
    if (flags.instruments) session.instruments()->setOpen(true);
    window.show(size);
    session.why()->setProperty("pausesOnIncident", false);
    if (flags.chart) session.charts()->show(*flags.chart);
    if (!views.empty()) session.views()->show_machines(views);
    if (clients) session.views()->show_clients(*clients);
    if (!cameras.empty()) session.views()->use_cameras(cameras);
    if (!versus.empty()) session.playback()->setComparing(true);
    for (const Assignment& change : versus) session.tuning()->change(change);
}

}  // namespace replab::cli
