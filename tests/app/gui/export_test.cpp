#include <QApplication>
#include <QClipboard>
#include <QPainterPath>

#include "app/charts/sequence_labels.h"
#include "app/files/lesson_library.h"
#include "sim/figures/slide.h"
#include "sim/lesson/framing.h"
#include "tests/support/played.h"
#include "tests/support/terminal.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

TEST_CASE_METHOD(Terminal, "the export dialog's command makes the same file as the dialog") {
    WindowDriver window;
    window.session().open(*load_lesson("reliable-overflow"), {.step = 1, .seed = 4});
    window.session().tuning()->change({"net.latency", 0.15});
    window.session().restart();
    window.session().settle_at(3500ms);
    const int kind = GENERATE(0, 1, 2);
    if (kind == 1) window.session().makeTrouble(1);
    if (kind == 2) window.session().playback()->setComparing(true);
    if (kind == 2) window.session().tuning()->change({"players", 3});

    window.click("Export");
    window.fill_in("Title", "Ping <100 & more");
    window.fill_in("From", "1.5");
    for (const char* button : {"SVG", "4:3"}) window.click(button);
    if (kind == 1) {
        window.click("Clients 1 and 2");
        window.click("Save the run…");
        window.answer_file_dialog(folder.filePath("reliable-overflow.replab"));
    }
    CHECK(window.clipped_texts().join(" | ").toStdString() == std::string{});
    window.click("Copy command");
    CHECK(type(QApplication::clipboard()->text()).error == std::string{});
    window.click("Copy to clipboard");
    CHECK(QApplication::clipboard()->image().size() == QSize{1600, 1200});
    window.click("Save…");
    window.answer_file_dialog(folder.filePath("dialog.svg"));
    CHECK_THAT(read("dialog.svg").toStdString(), says("Ping &lt;100 &amp; more"));
    CHECK((read("dialog.svg") == read("reliable-overflow-reliable_buffer.svg")));
}

TEST_CASE_METHOD(Terminal, "a clip's command keeps the cameras") {
    WindowDriver window;
    Views& views = *window.session().views();
    window.session().open(*load_lesson("first-shot"));
    window.session().settle_at(1s);
    views.pickCamera(0, 3);  // unlinks them
    views.pickCamera(1, 1);
    views.move_camera(2, 2, {300, -150});
    window.session().recordClip(true);
    CHECK_THAT(window.session().clipper()->command().toStdString(),
               says("--camera step --camera arena --camera step:2:300,-150"));

    const QString shot = "screenshot first-shot --at 1s --stage-only --size 900x360 ";
    for (const char* flags :
         {"-o plain.png", "-o same.png --camera step", "-o near.png --camera step:2:300,-150"})
        replab(shot + flags);
    CHECK((read("plain.png") == read("same.png") && !read("near.png").isEmpty() &&
           read("plain.png") != read("near.png")));
    CHECK_THAT(replab(shot + "-o a.png --camera step:0").error, says("--camera: 'step:0' is not a camera"));
}

TEST_CASE("no label of a sequence chart touches an arrow or another label") {
    start_qt();
    int labels_placed = 0;
    for (const char* id : {"first-shot", "missing-sparks", "out-of-order", "ghost-projectile"}) {
        const Lesson lesson = *load_lesson(id);
        for (int step = 0; step < size_of(lesson.steps); ++step) {
            const Staging& staging = lesson.staging_for(step);
            const auto [from, to] = clip_range(staging.moment.value_or(0s), 0.125, lesson.scenario.duration);
            const Run run = run_for_charts(lesson.scenario_for({.step = step}), {}, to);
            const Figure figure =
                figure_of(Slide{*find_chart("sequence"), "", usual_view(run, staging, false, {from, to})},
                          run, nullptr, lesson.scenario);
            const SequenceLanes lanes{{0, 0, 1500, 700}, figure, 30};
            const SequenceLabels labels = place_sequence_labels(text_font(28), lanes);
            labels_placed += size_of(labels);
            for (const SequenceLabel& label : labels) {
                CAPTURE(id, step, label.text.toStdString());
                CHECK(std::ranges::count_if(labels, [&](const SequenceLabel& other) {
                          return other.box.intersects(label.box);
                      }) == 1);
                CHECK(std::ranges::none_of(figure.arrows, [&](const Figure::Arrow& arrow) {
                    QPainterPath path{lanes.drawn(arrow).p1()};
                    path.lineTo(lanes.drawn(arrow).p2());
                    return QPainterPathStroker{}.createStroke(path).intersects(label.box);
                }));
            }
        }
    }
    CHECK(labels_placed > 30);
}

TEST_CASE("the export dialog keeps what was typed for a chart, and for no other") {
    WindowDriver window;
    window.click("Sandbox");
    window.session().settle_at(3s);
    window.click("Export");
    window.fill_in("Title", "Mine");
    window.fill_in("From", "1");
    window.session().exporter()->close();

    window.session().settle_at(5s);
    window.click("Export");
    CHECK_THAT(window.session().exporter()->command().toStdString(), says("--from 1s --to 5s --title Mine"));
    window.session().exporter()->close();

    window.session().open(*load_lesson("first-shot"));
    window.session().settle_at(2s);
    window.click("Export");
    CHECK_THAT(window.session().exporter()->command().toStdString(), says("--to 2s -o") && !says("--from"));
}

TEST_CASE_METHOD(
    Terminal, "export all writes every chart and replaces nothing, and a clip is recorded from the window") {
    WindowDriver window;
    window.click("Sandbox");
    window.session().settle_at(1s);
    write("sandbox-health.csv", "mine");
    for (const char* button : {"Export", "CSV", "Export all…"}) window.click(button);
    window.answer_file_dialog(folder.path());
    CHECK(QDir{folder.path()}.entryList(QDir::Files).size() == 1 + size_of(all_charts()));
    CHECK(read("sandbox-health.csv") == "mine");

    for (const char* button : {"File", "Record a clip…", "PNG frames"}) window.click(button);
    CHECK(window.shows("It will last 8 s"));
    window.fill_in("From", "0.9");
    window.fill_in("To", "1");
    window.click("Record…");
    window.answer_file_dialog(folder.path());
    CHECK(window.soon_shows("sandbox-clip"));
    CHECK(WindowDriver::eventually([&] { return !window.session().hasDialog(); }));
    CHECK(QDir{folder.filePath("sandbox-clip")}.entryList(QDir::Files).size() == 3);
}

TEST_CASE("a sweep runs behind a live window, can be cancelled, and a click plays one of its runs") {
    WindowDriver window;
    window.click("Reliable is a budget");
    window.press(Qt::Key_V);
    window.click("Kick chance");
    const Time began = window.frame().now;
    CHECK(WindowDriver::eventually([&] { return window.frame().now > began + 200ms; }));
    window.click("Cancel");
    CHECK(window.soon_shows("Stopped at"));

    window.fill_in("Vary: values", "3, 5");
    window.fill_in("And vary: values", "7");
    window.fill_in("Seeds", "2");
    window.fill_in("Each run", "1s");
    window.click("Run with my settings");
    CHECK(window.shows("'7' needs a unit"));
    window.fill_in("And vary: values", "7%");
    window.click("Run with my settings");
    CHECK(window.soon_shows("4 of 4 runs"));
    window.click_along("replab::SweepItem", 0.8);
    CHECK(WindowDriver::eventually([&] { return window.frame().tiles.size() == 5; }));
    CHECK(window.frame().scenario->net.down.loss == 0.07);
}

TEST_CASE("the clip dialog's command follows its fields, from the start") {
    WindowDriver window;
    window.session().open(*load_lesson("sandbox"));
    window.session().settle_at(7s);
    window.session().recordClip(true);
    CHECK(window.soon_shows("--from 2s --to 10s"));
    window.fill_in("To", "3");
    CHECK(window.soon_shows("--from 2s --to 3s"));
    CHECK(window.clipped_texts().join(" | ").toStdString() == std::string{});
}

}  // namespace
}  // namespace replab
