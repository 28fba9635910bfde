#include <QTemporaryDir>

#include "app/files/lesson_library.h"
#include "tests/support/catch.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

struct AfterAKick : WindowDriver {
    AfterAKick() {
        session().open(*load_lesson("reliable-overflow"), {.step = 5});
        session().settle_at(6s);
    }

    const Frame& settled() {
        with_run([](const Run&) {});
        return frame();
    }
};

TEST_CASE_METHOD(AfterAKick,
                 "the scrubber, the chart and the keys all move the playhead, and every view follows") {
    CHECK(soon_shows("Disconnected"));
    click_along("replab::TimelineItem", 0.1);
    CHECK(seconds(settled().now) == Approx(2.8).margin(0.3));
    CHECK(eventually([&] { return !shows("Disconnected"); }));

    click("Reliable buffer");
    click_along("replab::ChartItem", 0.2);
    CHECK(seconds(settled().now) == Approx(2.4).margin(0.4));
    press(Qt::Key_Right);
    const Time tick = settled().now;
    press(Qt::Key_Right);
    press(Qt::Key_Left);
    CHECK(settled().now == tick);
    press(Qt::Key_Right, Qt::ShiftModifier);
    CHECK(settled().machine(1).kick);
}

TEST_CASE_METHOD(AfterAKick, "Why links to its moments, rewinds to try a remedy, and can be undone") {
    click("Why?");
    click("An outage cut client 2 off");
    CHECK(seconds(settled().now) == Approx(4).margin(0.01));
    session().why()->wait_for_trials();
    click("Rewind and try replicating ShotCount");
    REQUIRE(eventually([&] { return frame().now > 5500ms; }));
    CHECK_FALSE(frame().machine(1).kick);

    press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(settled().machine(1).kick);
    CHECK_FALSE(session().tuning()->with_changes().properties.back().replicated);
}

TEST_CASE_METHOD(AfterAKick,
                 "Why offers the cure for a shared actor's overflow, and leaves the goals in sight") {
    click("Why?");
    CHECK(shows("Client 2 rides out a 1 s blackout"));
    session().why()->wait_for_trials();
    click("Rewind and try replicating ShotCount");
    CHECK(soon_shows("Goal reached"));
}

TEST_CASE_METHOD(AfterAKick, "a lesson's incident cannot be asked about once another lesson has opened") {
    session().open(*load_lesson("first-shot"));
    REQUIRE(frame().machine(1).kick);  // the new run's first picture is still on its way
    emit session().views()->whyAsked(session().playback()->snapshot().incidents->back());
    session().why()->stepIncident(-1);
    CHECK(settled().now < 1s);
    CHECK(session().why()->remedies().isEmpty());
}

TEST_CASE_METHOD(AfterAKick, "a control that has gone out of sight takes no more keys") {
    SECTION("a moment of a Why card that has closed") {
        click("Why?");
        click("An outage cut client 2 off");
        press(Qt::Key_R);
        press(Qt::Key_Return);
        CHECK(session().playback()->playing());
    }
    SECTION("a button of the lesson, under the gallery") {
        click("Back");
        session().showGallery();
        press(Qt::Key_Return);
        CHECK(session().guide()->step() == 4);
    }
}

TEST_CASE_METHOD(AfterAKick, "one key pins the run, and a change replays it beside the original") {
    press(Qt::Key_C);
    click("Unreliable");
    CHECK(soon_shows("Multicast_CountShot Reliable → Unreliable"));
    CHECK(settled().now == 6s);
    CHECK(session().playback()->snapshot().pinned->machine(1).kick);
    CHECK_FALSE(frame().machine(1).kick);
    CHECK(soon_shows("−100 %"));
    CHECK_FALSE(shows("Why was client 2 kicked?"));
    CHECK(clipped_texts().join(" | ").toStdString() == std::string{});
}

TEST_CASE_METHOD(AfterAKick, "a packet opens on a click, and can be dropped") {
    session().settle_at(2s);
    click_along("replab::WireItem", 0.85);  // a lost packet lies in the middle
    CHECK(soon_shows("Packet header"));
    click("Rewind and drop it");
    CHECK(soon_shows("Lost on purpose"));
    with_run([](const Run& run) { CHECK(std::get<Trouble>(run.inputs().at(0).change).packet > 0); });
}

TEST_CASE_METHOD(AfterAKick, "a packet opens in place of a Why card") {
    click("Why?");
    session().settle_at(2s);
    REQUIRE(shows("Why was client 2 kicked?"));
    click_along("replab::WireItem", 0.5);
    CHECK(soon_shows("Packet header"));
    CHECK_FALSE(shows("Why was client 2 kicked?"));
}

TEST_CASE_METHOD(AfterAKick, "a mark on the scrubber asks why on a click, and scrubs on a drag") {
    constexpr double margin = 0.008;
    const double mark =
        margin + seconds(frame().machine(1).kick->time) / seconds(session().playback()->length());
    drag_along("replab::TimelineItem", mark, 0.1);
    CHECK(seconds(settled().now) == Approx(2.8).margin(0.3));
    CHECK(session().why()->question().isEmpty());

    click_along("replab::TimelineItem", mark);
    CHECK(soon_shows("Why was client 2 kicked?"));
}

TEST_CASE("trouble and steering are saved with the run, which opens again") {
    const QTemporaryDir folder;
    WindowDriver window;
    window.click("Sandbox");
    window.click("Outage");
    window.click("Late join");
    REQUIRE(window.soon_shows("Client 13"));
    window.session().views()->turn_to(learner);
    window.click("Take over");
    window.hold(Qt::Key_D);
    REQUIRE(WindowDriver::eventually([&] { return window.frame().now > 1s; }));
    window.press(Qt::Key_S, Qt::ControlModifier);
    window.answer_file_dialog(folder.filePath("mine"));
    std::uint64_t digest = 0;
    window.with_run([&](const Run& run) { digest = run.world().digest(); });
    const Time end = window.frame().now;

    window.session().documents()->open("first-shot");
    window.session().documents()->open(folder.filePath("mine.replab"));
    window.session().settle_at(end);
    window.with_run([&](const Run& run) { CHECK(run.world().digest() == digest); });
    CHECK(window.frame().tiles.size() == 13);
}

TEST_CASE("a Why card stays while its links are followed, and goes when a fork undoes its incident") {
    WindowDriver window;
    window.session().open(*load_lesson("trust-nothing"), {.step = 3});
    window.session().settle_at(6s);
    window.click("Why?");
    window.click("It called Server_Fire honestly");
    window.with_run([](const Run&) {});
    CHECK_FALSE(window.frame().machine(2).kick);
    CHECK(window.shows("Why was client 3 kicked?"));
    window.session().tuning()->change({"weapon.muzzle_tolerance", 3000});
    CHECK(WindowDriver::eventually([&] { return !window.shows("Why was client 3 kicked?"); }));
}

TEST_CASE("a step can pause on its first incident, and Why still waits to be asked") {
    Lesson lesson = *load_lesson("rubber-banding");
    lesson.steps[2].staging.pause_on_incident = true;
    WindowDriver window;
    window.session().open(lesson, {.step = 2});
    CHECK(WindowDriver::eventually(
        [&] { return window.frame().now > 0s && !window.session().playback()->playing(); }));
    CHECK(window.soon_shows("Snapped"));
    CHECK_FALSE(window.shows("changed the pawn's speed"));
}

TEST_CASE("a step slows down at its first incident, unless motion is reduced") {
    const bool reduced = GENERATE(false, true);
    WindowDriver window;
    Views& views = *window.session().views();
    views.setProperty("reducedMotion", reduced);
    window.session().open(*load_lesson("rubber-banding"), {.step = 2});
    double closest = 1;
    REQUIRE(WindowDriver::eventually([&] {
        closest = std::max(closest, views.camera(0).zoom);
        return window.frame().now > 3500ms;
    }));
    CHECK((closest > 1) != reduced);
}

}  // namespace

}  // namespace replab
