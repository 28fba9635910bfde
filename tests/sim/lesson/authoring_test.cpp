#include <filesystem>
#include "sim/lesson/write_lesson.h"
#include "sim/run/run.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

TEST_CASE("any step of any lesson, saved as a lesson, plays the same") {
    for (const auto& file : std::filesystem::directory_iterator{REPLAB_SOURCE_DIR "/lessons"}) {
        const Lesson lesson = *read_lesson(project_file("lessons/" + file.path().filename().string()), "");
        for (int step = 0; step < size_of(lesson.steps); ++step) {
            CAPTURE(lesson.title, step);
            const Scenario scenario = lesson.scenario_for({step, lesson.steps[step].solution, 7, 3s});
            const std::string text = lesson_text("A \"copy\"", scenario, lesson.steps[step].staging);
            const Result<Lesson> copy = read_lesson(text, "copy");
            if (!copy) FAIL(text_of(copy.errors()));
            CHECK(lesson_text(copy->title, copy->scenario, copy->staging) == text);
            CHECK(simulate(copy->scenario)->digest() == simulate(scenario)->digest());
        }
    }
}

TEST_CASE("a mistake that the engine permits loads with a warning, and then misbehaves") {
    const Lesson lesson = *read_lesson(R"(format = 1
        title = "T"
        duration = "4s"
        actor = [{ name = "Door", dormancy = "dormant" }]
        rpc = [{ name = "Open", actor = "Door", kind = "Server" }, { name = "Creak", actor = "Door", kind = "NetMulticast" }]
        property = [{ name = "Angle", actor = "Door" }]
        rule = [{ at = "1s", by = 1, do = [{ call = "Open" }] },
                { at = "1s", do = [{ call = "Creak", times = 3 }, { set = "Angle", to = 90 }] }])",
                                       "door.toml");
    CHECK_THAT(text_of(lesson.warnings), says("door.toml:7: warning: Open is dropped") &&
                                             says("door.toml:8: warning: Creak") && says("never flushed"));
    const Played run{lesson.scenario};
    CHECK(run["rpc.Open.not_owner"] == 1);
    CHECK(run["client.1.rpc.Creak.capped"] == 1);
    CHECK(run["property.Angle.received"] == 0);
}

TEST_CASE("a rule tests and copies this machine's own values") {
    const Played run{quiet_scenario_of(R"(
        actor = [{ name = "Chest" }]
        property = [{ name = "Open", actor = "Chest", type = "bool" }, { name = "Gold", actor = "Chest", default = 5 }, { name = "Taken", actor = "Chest" }]
        rule = [{ name = "loot", every = "1s", unless = { Open = true }, do = [{ set = "Open", to = true }, { set = "Taken", from = "Gold" }] },
                { name = "cheer", on = "notify.Taken", if = { Taken = 5 }, do = [] }])")};
    CHECK(run["rule.loot.runs"] == 1);
    CHECK(run["rule.cheer.runs"] == 2);
}

}  // namespace

}  // namespace replab
