#include <QRegularExpression>

#include "app/files/lesson_library.h"
#include "sim/code/compile.h"
#include "sim/lesson/listing.h"
#include "sim/runtime/library/engine_library.h"
#include "tests/support/catch.h"
#include "tests/support/window_driver.h"

namespace replab {
namespace {

TEST_CASE(
    "every guided lesson has 4 to 8 short steps and a prediction, and ends on a goal, its rules and its "
    "code") {
    const Result<std::vector<Lesson>> lessons = bundled_lessons();
    CHECK(lessons->front().id == "first-shot");
    CHECK(lessons->at(1).id == "who-runs-this");
    for (const Lesson& lesson : *lessons) {
        if (lesson.minutes == 0) continue;
        CAPTURE(lesson.id);
        CHECK((lesson.minutes >= 5 && lesson.minutes <= 15));
        CHECK((lesson.steps.size() >= 4 && lesson.steps.size() <= 8));
        CHECK(
            std::ranges::any_of(lesson.steps, [](const Step& step) { return step.prediction.has_value(); }));
        CHECK_FALSE(lesson.steps.back().goals.empty());
        const Ending ending = lesson.ending.value_or(Ending{});
        CHECK(ending.rules.size() == 3);
        CHECK((ending.editor && !ending.blueprint.empty()));
        const auto finished =
            code::compile(code::engine_library(), {{"Finished.cpp", *finished_code(lesson, read_game_code)}});
        CHECK(std::ranges::count(finished->records, false, &code::Record::is_engines) > 0);
        CHECK(text_of(finished->diagnostics(code::Note::Kind::error)) == std::string{});
        CHECK_FALSE(lesson.steps.back().takeaway.empty());
        for (const Step& step : lesson.steps) {
            CAPTURE(step.title);
            CHECK(QString::fromStdString(step.text).split(QRegularExpression{"\\s+"}).size() <= 80);
            CHECK(step.expectations.size() + step.goals.size() > 0);
        }
    }
}

TEST_CASE("a game with a population leads with its verdict, which follows the settings") {
    WindowDriver window;
    window.session().open(*load_lesson("your-game"), {.duration = 3s});
    window.session().settle_at(0s);
    CHECK(window.soon_shows("Does not fit"));
    CHECK(window.shows("AI × 200"));

    window.session().tuning()->change({"actor.AI.count", 20});
    window.session().guide()->budget()->wait_for_verdict();
    CHECK(window.soon_shows("Nothing has to wait"));

    window.session().open(*load_lesson("sandbox"), {});
    CHECK_FALSE(window.shows("busiest connection"));
}

TEST_CASE("a toggle shows as the code that it changes") {
    WindowDriver window;
    window.session().open(*load_lesson("cue-batching"), {.step = 1});
    CHECK_FALSE(window.shows("FScopedGameplayCueSendContext"));
    window.click("FScoped… S");
    CHECK(window.soon_shows("FScopedGameplayCueSendContext"));
    CHECK(window.soon_shows("Goal reached"));
}

TEST_CASE("the graph is rewired by hand, which heals the bar") {
    WindowDriver window;
    window.session().open(*load_lesson("rep-notify"), {.step = 1});
    CHECK(window.soon_shows("The bar says 100"));
    CHECK_FALSE(window.shows("execution pin is not connected"));
    window.drag("Execution pin of OnRep_Health", "Execution pin of the handler");
    CHECK(window.soon_shows("Goal reached"));
    window.press(Qt::Key_BracketRight);
    CHECK(WindowDriver::eventually([&] { return !window.shows("The bar says"); }));
}

TEST_CASE("validation names the broken rule until the right handler is added and wired") {
    WindowDriver window;
    window.session().open(*load_lesson("rep-notify"), {.step = 2});
    CHECK_FALSE(window.shows("Validation passes"));
    window.click("Add a node");
    window.click("Handle Rep Notify for Clamped");
    CHECK(window.soon_shows("execution pin is not connected"));
    window.click("Execution pin of OnRep");
    window.click("Pin of Health");
    CHECK(window.soon_shows("Validation passes"));
}

TEST_CASE("the console completes, runs and recalls commands, and the profiler sorts") {
    WindowDriver window;
    window.session().open(*load_lesson("find-the-hog"), {.step = 2});
    window.click("Profiler");
    CHECK(window.soon_shows("Multicast_DebugState"));
    const auto first_row = [&] {
        return window.session().profiler()->rows()->index(0).data(Qt::UserRole).toString();
    };
    CHECK(WindowDriver::eventually([&] { return first_row() == "Multicast_DebugState"; }));
    window.click("RPC or property");
    CHECK(first_row() == "Ammo");

    window.press(Qt::Key_QuoteLeft);
    window.type("set net.lat");
    window.press(Qt::Key_Tab);
    window.type("300ms");
    window.press(Qt::Key_Return);
    CHECK(WindowDriver::eventually([&] { return window.frame().scenario->net.latency() == 300ms; }));
    window.type("stat net");
    window.press(Qt::Key_Return);
    CHECK(window.soon_shows("pkt/s"));
    window.press(Qt::Key_Up);
    window.press(Qt::Key_Return);
    CHECK(WindowDriver::eventually([&] { return !window.shows("pkt/s"); }));
    window.press(Qt::Key_Escape);
    CHECK_FALSE(window.shows("> stat net"));
}

TEST_CASE("every chart and panel opens in any lesson") {
    WindowDriver window;
    window.session().open(*load_lesson("sandbox"));
    window.session().settle_at(4100ms);
    ChartTabs& tabs = *window.session().charts();
    for (const QString& name : tabs.more()) {
        CAPTURE(name.toStdString());
        tabs.pickMore(static_cast<int>(tabs.more().indexOf(name)));
        CHECK(tabs.tabs()[tabs.current()] == name);
        CHECK(window.clipped_texts().join(" | ").toStdString() == std::string{});
    }
}

}  // namespace

}  // namespace replab
