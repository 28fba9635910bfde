#include <QTemporaryDir>

#include "app/files/lesson_library.h"
#include "app/files/text_file.h"
#include "app/files/write_file.h"
#include "tests/support/catch.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

bool plays_on_for(WindowDriver& window, Time length) {
    const Time end = window.frame().now + length;
    return WindowDriver::eventually([&] { return window.frame().now >= end; });
}

TEST_CASE("from a click on the lesson to an exported chart") {
    WindowDriver window;
    window.click("Reliable is a budget");
    REQUIRE(plays_on_for(window, 500ms));
    CHECK(window.frame().tiles.size() == 2);

    // Tick by tick, since calls wait for so short a time that a busy machine may never draw it.
    window.session().settle_at(500ms);
    window.drag_slider("players", "16");
    REQUIRE(WindowDriver::eventually([&] {
        window.press(Qt::Key_Right);
        window.session().playback()->wait_for_worker();
        return window.frame().machine(window.session().views()->focus()).connection.calls_waiting > 0;
    }));
    REQUIRE(window.soon_shows("behind a lost packet"));
    window.press(Qt::Key_Space);
    for (int faster = 0; faster < 3; ++faster) window.press(Qt::Key_BracketRight);
    REQUIRE(window.soon_shows("Outgoing reliable buffer overflow"));
    CHECK_FALSE(window.shows("Why was client"));
    window.click("Why?");
    CHECK(window.soon_shows("Why was client"));

    window.press(Qt::Key_Escape);
    window.click("Unreliable");
    REQUIRE(plays_on_for(window, 2s));
    const auto kicks_so_far = [&] {
        std::size_t kicks = 0;
        window.with_run([&](const Run& run) { kicks = run.world().trace().kicks().size(); });
        return kicks;
    };
    const std::size_t kicks = kicks_so_far();
    window.press(Qt::Key_I);
    window.click("Reconnect all");
    REQUIRE(plays_on_for(window, 30s));
    CHECK(kicks_so_far() == kicks);
    CHECK(window.frame().machine(window.session().views()->focus()).pawns.size() == 16);
    CHECK_FALSE(window.shows("Disconnected"));

    const QTemporaryDir folder;
    window.press(Qt::Key_E, Qt::ControlModifier);
    window.click("SVG");
    window.click("Save…");
    window.answer_file_dialog(folder.filePath("talk"));
    CHECK(window.soon_shows("Saved"));
    CHECK_THAT(*read_text_file(folder.filePath("talk.svg"), 10'000'000),
               says("limit: 256 slots") && says("Multicast_Fire unreliable") && says("Simulated in RepLab"));
}

TEST_CASE("a prediction is revealed before the next step, and a goal ticks off once it is met") {
    WindowDriver window;
    window.click("Reliable is a budget");
    window.press(Qt::Key_PageDown);
    window.click("Some flashes go missing");
    CHECK_FALSE(window.shows("it drops the player"));
    window.press(Qt::Key_PageDown);
    CHECK(window.shows("it drops the player"));
    window.click("Next");

    window.session().guide()->goals()->wait_for_verdicts();
    CHECK_FALSE(window.shows("Goal reached"));
    window.click("Unreliable");
    CHECK(window.soon_shows("Goal reached"));
}

TEST_CASE("a change that the step has no control for is listed, and Show me takes it back") {
    WindowDriver window;
    window.session().open(*load_lesson("reliable-overflow"), {.step = 2});
    window.press(Qt::Key_I);
    window.session().tuning()->change({"players", 12});
    CHECK_FALSE(window.shows("Also changed"));
    window.session().tuning()->change({"engine.tick_rate", 60});
    CHECK(window.soon_shows("Also changed"));
    window.type_value("engine.tick_rate", "20");
    CHECK(window.session().tuning()->with_changes().engine.tick_rate == 20);

    window.click("Show me");
    CHECK(window.soon_shows("Goal reached"));
    CHECK(window.session().tuning()->with_changes().engine.tick_rate == 30);
}

TEST_CASE("the slider for a moment of the run spans the lesson") {
    WindowDriver window;
    window.session().open(*load_lesson("out-of-sight"), {.step = 2});
    window.type_value("event.come_back.at", "5");
    window.drag_slider("event.come_back.at", "6 s");
    window.session().tuning()->slide("event.come_back.at", 1);
    CHECK(window.session().tuning()->with_changes().events.back().at == 12s);
}

TEST_CASE("the transport's keys work whichever control was touched last") {
    WindowDriver window;
    window.click("Sandbox");
    window.click("Bad");
    REQUIRE(plays_on_for(window, 300ms));
    window.press(Qt::Key_Space);
    Playback& playback = *window.session().playback();
    const auto settled_time = [&] {
        playback.wait_for_worker();
        return window.frame().now;
    };
    window.press(Qt::Key_Right);
    const Time paused_at = settled_time();
    window.press(Qt::Key_Right);
    CHECK(seconds(settled_time() - paused_at) == Approx(1.0 / 30).margin(1e-5));

    window.press(Qt::Key_R);
    settled_time();
    CHECK(window.frame().scenario->net.latency() == 300ms);
    window.press(Qt::Key_R, Qt::ShiftModifier);
    settled_time();
    CHECK(window.frame().scenario->net.latency() == 80ms);
}

TEST_CASE("any setting can be searched for and typed, and a bad value says why") {
    WindowDriver window;
    window.click("Sandbox");
    window.click("All settings");
    window.type("server tick");
    window.type_value("engine.tick_rate", "999");
    CHECK(window.soon_shows("out of range; write 1 to 240"));
    window.type_value("engine.tick_rate", "20");
    CHECK(WindowDriver::eventually([&] { return window.frame().scenario->engine.tick_rate == 20; }));
    CHECK(window.session().playback()->playing());  // the space in the search was only a space
}

TEST_CASE("the learner can take over client 1") {
    WindowDriver window;
    window.click("Sandbox");
    window.click("Controls");
    window.type_value("weapon.fire_rate", "0");
    window.click("Take over");
    window.hold(Qt::Key_D);
    REQUIRE(window.soon_shows("Esc hands back"));
    REQUIRE(plays_on_for(window, 1s));
    window.with_run([](const Run& run) {
        CHECK(run.world().server().pawns.movement_of(0).state().velocity == Vec2{walk_speed, 0});
    });
    CHECK(window.session().views()->screens().size() == 1);
    window.press(Qt::Key_R);
    window.with_run([](const Run& run) { CHECK(run.world().now() >= 1s); });

    window.press(Qt::Key_C);
    CHECK(window.soon_shows("B · Client 1"));
    CHECK(window.shows("A · Client 1"));
    CHECK(window.session().playback()->steering());
    CHECK(window.session().views()->charted()[1] == learner);
    window.press(Qt::Key_Escape);
    CHECK(window.soon_shows("Take over"));
}

TEST_CASE("a bad file gives the command line's message, and the open lesson stays") {
    const QTemporaryDir folder;
    write_file(folder.filePath("bad.toml"), "format = 1\ntitle = 'Mine'\n[settings]\nplayers = 500\n");
    WindowDriver window;
    window.click("Sandbox");
    window.press(Qt::Key_O, Qt::ControlModifier);
    window.answer_file_dialog(folder.filePath("bad.toml"));
    CHECK(window.soon_shows("bad.toml:4: players: '500' is out of range; write 1 to 128"));
    CHECK(window.shows("Free play"));
    CHECK(plays_on_for(window, 100ms));
}

TEST_CASE("a lesson's text stays text") {
    const Result<Lesson> lesson = read_lesson(R"(
        format = 1
        title = "<img src='x.png'>"
        [[step]]
        text = "A TArray<int> and **more** ![alt](http://localhost/x.png) <img src='y.png'>"
        predict = { question = "<b>Why</b>", options = ["<img src='z.png'>", "ping <100 ms"], answer = 1 })",
                                              "test");
    WindowDriver window;
    window.session().open(*lesson);
    window.click("ping <100 ms");
    CHECK_THAT(window.session().guide()->body().toStdString(),
               says("TArray&lt;int&gt; and <b>more</b>") && !says("<img"));
}

TEST_CASE(
    "every step of every lesson opens with no warning, and clips no text, on a small screen or a large one") {
    const QSize size = GENERATE(QSize{1280, 720}, QSize{1920, 1080});
    WindowDriver window{size, size.width() > 1500};
    CHECK(window.clipped_texts().join(" | ").toStdString() == std::string{});
    window.check_every_step();
}

}  // namespace
}  // namespace replab
