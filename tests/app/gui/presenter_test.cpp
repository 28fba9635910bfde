#include <QApplication>
#include <QClipboard>
#include "app/files/lesson_library.h"
#include "app/gui/appearance.h"
#include "app/gui/memory.h"
#include "tests/support/played.h"
#include "tests/support/terminal.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

TEST_CASE("a lesson is given by a clicker's keys alone, after a slider took the focus") {
    WindowDriver window{{1280, 720}};
    window.click("Reliable is a budget");
    window.press(Qt::Key_F5);
    window.drag_slider("players", "4");
    Playback& playback = *window.session().playback();
    window.press(Qt::Key_Period);
    CHECK_FALSE(playback.playing());

    window.press(Qt::Key_PageDown);
    CHECK(window.shows("What happens with 16 players?"));
    CHECK_FALSE(window.shows("it drops the player"));
    window.press(Qt::Key_PageDown);
    CHECK(window.shows("it drops the player"));
    window.press(Qt::Key_PageUp);
    CHECK_FALSE(window.shows("it drops the player"));

    window.press(Qt::Key_B);
    CHECK_FALSE(playback.playing());
    for (int press = 0; press < 4; ++press) window.press(Qt::Key_PageDown);  // unblank, reveal, next, fix
    CHECK(window.shows("Sixteen players"));
    CHECK_FALSE(window.session().tuning()->with_changes().rpcs[builtin::multicast_fire].reliable);

    for (int press = 0; press < 12 && window.session().guide()->lesson().id == "reliable-overflow"; ++press)
        window.press(Qt::Key_PageDown);
    CHECK(window.session().guide()->lesson().id == "what-must-arrive");
    CHECK(window.session().course()->done() == QStringList{"reliable-overflow"});
    window.press(Qt::Key_Escape);
    CHECK(window.shows("Compare A/B"));
}

TEST_CASE("every step clips no text in presenter mode, on a wide projector or an old one") {
    WindowDriver window{GENERATE(QSize{1280, 720}, QSize{1024, 768})};
    window.session().presenter()->setActive(true);
    window.check_every_step();
}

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
    window.click("Sweep");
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

TEST_CASE("the window remembers its theme, size and progress, and offers a run back after a crash") {
    const QTemporaryDir home;
    const QTemporaryDir after_crash;
    {
        WindowDriver window{{1400, 800}};
        const Memory memory{window.main(), home.path()};
        window.click("Light theme");
        window.session().open(*load_lesson("late-joiner"), {.step = 4});
        window.click("Finish");
        window.click("Sandbox");
        window.click("Bad");
        const QDir unfinished{home.filePath("unfinished")};
        const auto kept = [&] { return unfinished.filePath(unfinished.entryList({"*.replab"}).value(0)); };
        REQUIRE(WindowDriver::eventually([&] {
            const Result<Opened> run = open_document(kept());
            return run && run->recording && !run->recording->inputs.empty();
        }));
        QDir{after_crash.path()}.mkdir("unfinished");
        QFile::copy(kept(), after_crash.filePath("unfinished/left.replab"));
    }
    {
        WindowDriver window;
        Memory memory{window.main(), home.path()};
        memory.show_window();
        CHECK_FALSE(window.main().appearance().dark());
        CHECK(QSettings{home.filePath("settings.ini"), QSettings::IniFormat}.value("width").toInt() == 1400);
        CHECK_FALSE(window.shows("did not close properly"));
        window.click("1 of 18 done");
        CHECK_FALSE(window.shows("Done ·"));
        window.click("Progress cleared · Undo");
        CHECK(window.shows("1 of 18 done"));
    }
    WindowDriver window;
    const Memory memory{window.main(), after_crash.path()};
    window.click("Restore the run");
    CHECK(WindowDriver::eventually([&] { return window.frame().scenario->net.latency() == 300ms; }));
}

TEST_CASE_METHOD(Terminal, "saving a lesson reloads it, and a broken save leaves the last good one playing") {
    WindowDriver window;
    window.click("File");
    window.click("New lesson");
    window.answer_file_dialog(folder.filePath("ma leçon.toml"));
    REQUIRE(window.soon_shows("A bell on a bad line"));
    const QByteArray good = read("ma leçon.toml");
    write("ma leçon.toml", QByteArray{good}.replace("players = 3", "playrs = 3"));
    CHECK(window.soon_shows("did you mean 'players'?"));
    CHECK(window.session().playback()->playing());
    write("ma leçon.toml", QByteArray{good}.replace("players = 3", "players = 5"));
    CHECK(WindowDriver::eventually([&] { return window.frame().tiles.size() == 5; }));
    CHECK_FALSE(window.shows("did you mean"));

    window.type_value("net.latency", "250");
    window.click("File");
    window.click("Save as lesson");
    window.answer_file_dialog(folder.filePath("slow-bell.toml"));
    CHECK(load_lesson(folder.filePath("slow-bell.toml"))->scenario.net.latency() == 250ms);
    window.drop(folder.path());
    CHECK(window.soon_shows("Forget this folder"));
    window.click("My lesson");
    CHECK(window.soon_shows("A bell on a bad line"));
}

TEST_CASE("pasted console lines become the network, and the failing seed of a goal can be played") {
    WindowDriver window;
    window.session().open(*load_lesson("out-of-order"), {.step = 5});
    window.click("Play seed");
    CHECK(WindowDriver::eventually([&] { return window.frame().scenario->seed > 1; }));

    window.click("File");
    window.click("Import Unreal");
    window.session().unrealSettings()->setProperty("text", "Net PktLag=120\nr.VSync 1");
    CHECK(window.shows("Round trip: 120\u00A0ms"));
    CHECK(window.soon_shows("'r.VSync=1' is not modelled"));
    window.click("Apply");
    CHECK(WindowDriver::eventually([&] {
        return window.frame().scenario->net.down.delay == 120ms &&
               window.frame().scenario->net.up.delay == 0s;
    }));
}

}  // namespace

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

TEST_CASE("a screenshot in presenter mode has nothing to warn of") {
    const Outcome shot =
        Terminal{}.replab("screenshot missing-sparks --present --size 1280x720 --at 1s -o a.png");
    CHECK(shot.exit_code == 0);
    CHECK(shot.error.empty());
}

}  // namespace replab
