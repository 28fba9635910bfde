#include <QApplication>
#include <QClipboard>

#include "app/files/lesson_library.h"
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
    window.fill_in("From", "0.9");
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
    CHECK(window.soon_shows("--from 2s --to 7s"));
    window.fill_in("To", "3");
    CHECK(window.soon_shows("--from 2s --to 3s"));
    CHECK(window.clipped_texts().join(" | ").toStdString() == std::string{});
}

}  // namespace
}  // namespace replab
