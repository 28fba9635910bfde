#include <QSettings>

#include "app/files/lesson_library.h"
#include "app/gui/common/appearance.h"
#include "app/gui/saved_state.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/played.h"
#include "tests/support/terminal.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

TEST_CASE("the window remembers its theme, size and progress, and offers a run back after a crash") {
    const QTemporaryDir home;
    const QTemporaryDir after_crash;
    {
        WindowDriver window{{1400, 800}};
        const SavedState saved_state{window.main(), home.path()};
        window.click("Light theme");
        window.session().open(*load_lesson("late-joiner"), {.step = 5});
        window.click("Finish");
        window.click("Back to the lessons");
        CHECK(window.session().gallery()->done().isEmpty());
        window.session().resume();
        for (const int step : {1, 3, 5}) {
            window.session().goTo(step);
            window.click("Show me");
            REQUIRE(window.soon_shows("Goal reached"));
        }
        window.click("Lessons");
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
        SavedState saved_state{window.main(), home.path()};
        saved_state.show_window();
        CHECK_FALSE(window.main().appearance().dark());
        CHECK(QSettings{home.filePath("settings.ini"), QSettings::IniFormat}.value("width").toInt() == 1400);
        CHECK_FALSE(window.shows("did not close properly"));
        window.click("1 of 27 done");
        CHECK_FALSE(window.shows("Done ·"));
        window.click("Progress cleared · Undo");
        CHECK(window.shows("1 of 27 done"));
    }
    WindowDriver window;
    const SavedState saved_state{window.main(), after_crash.path()};
    window.click("Restore the run");
    CHECK(WindowDriver::eventually([&] { return window.frame().scenario->net.latency() == 300ms; }));
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Terminal, "with no room on the disk, the window says so and keeps the older files") {
    WindowDriver window;
    const SavedState saved_state{window.main(), folder.path()};
    window.session().open(*load_lesson("first-shot"));
    window.main().appearance().setDark(false);
    const QByteArray preferences = read("settings.ini");
    const QDir unfinished{folder.filePath("unfinished")};
    REQUIRE(WindowDriver::eventually([&] { return !unfinished.entryList({"*.replab"}).isEmpty(); }));

    const FileSizeLimit full_disk{20};
    window.main().appearance().setDark(true);
    CHECK(window.shows("preferences are not being kept"));
    CHECK(read("settings.ini") == preferences);
    CHECK(window.soon_shows("could not be recovered after a crash"));
    CHECK(open_document(unfinished.filePath(unfinished.entryList({"*.replab"}).front())));
    window.press(Qt::Key_S, Qt::ControlModifier);
    window.answer_file_dialog(folder.filePath("mine.replab"));
    CHECK(window.soon_shows("mine.replab: cannot be written: File too large"));
    CHECK_FALSE(window.shows("Saved"));
}
#endif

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
}  // namespace replab
