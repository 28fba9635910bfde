#include "sim/lesson/lesson.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

Result<Lesson> door_lesson_with(const std::string& step_keys) {
    return read_lesson(R"(format = 1
title = "Door"
actor = [{ name = "Door", look = "door", shows = "IsOpen" }, { name = "Lamp", look = "lamp" }]
property = [{ name = "Hits", actor = "Door" }, { name = "IsOpen", actor = "Door", type = "bool" }]
rule = [
    { name = "open", at = "1s", do = [{ set = "IsOpen", to = true }] },
    { name = "shut", at = "2s", enabled = false, do = [{ set = "IsOpen", to = false }] },
    { at = "3s", do = [{ add = "Hits", amount = 1 }] },
]
[[step]]
text = "Look."
)" + step_keys,
                       "my.toml");
}

std::vector<bool> rules_running(const Lesson& lesson) {
    std::vector<bool> running;
    for (const Rule& rule : lesson.scenario_for({.step = 0}).rules) running.push_back(rule.enabled);
    return running;
}

TEST_CASE("a scene switches named rules on and off, and set has the last word") {
    CHECK(rules_running(*door_lesson_with("scene = ['rule.shut']")) == std::vector{false, true, true});
    CHECK(rules_running(*door_lesson_with("scene = ['actor.Door']")) == std::vector{true, false, true});
    CHECK(rules_running(*door_lesson_with("scene = ['rule.shut']\nset = { rule.open.enabled = true }")) ==
          std::vector{true, true, true});
}

TEST_CASE("a scene draws only the actors that it lists") {
    const Lesson lesson = *door_lesson_with("scene = ['actor.Lamp']");
    const Staging& staging = lesson.steps[0].staging;
    CHECK_FALSE(staging.shows(lesson.scenario, builtin::class_count));
    CHECK(staging.shows(lesson.scenario, builtin::class_count + 1));
}

TEST_CASE("a step picks its views and its camera, and an older lesson keeps its three views") {
    const Staging staging =
        door_lesson_with("views = ['server', 4]\ncamera = ['player.2', 'own']\nspan = '6m'")
            ->steps[0]
            .staging;
    CHECK(staging.machines() == ViewList{nobody, 3});
    CHECK(staging.focus() == 3);
    CHECK(staging.camera ==
          CameraPlan{{{CameraPlan::Subject::Kind::player, 1}, {CameraPlan::Subject::Kind::own_pawn}}, 600});
    CHECK(door_lesson_with("watch = [3, 5]")->steps[0].staging.machines() == ViewList{2, nobody, 4});
}

TEST_CASE("a mistake in the staging names its line and its cause") {
    const auto [keys, cause] = GENERATE(table<std::string, std::string>({
        {"views = [1, 1]", "twice"},
        {"views = [1, 2, 3, 4]", "views"},
        {"views = ['sever']", "server"},
        {"camera = ['Door']", "nothing that a camera can follow"},
        {"camera = ['actor.Dor']", "did you mean 'Door'"},
        {"scene = ['rule.opn']", "did you mean 'open'"},
        {"scene = ['Door']", "cannot be in a scene"},
        {"mechanism = 'bufer'", "buffer"},
    }));
    const Result<Lesson> lesson = door_lesson_with(keys);
    REQUIRE_FALSE(lesson);
    CHECK(lesson.errors().size() == 1);
    CHECK_THAT(text_of(lesson.errors()), says("my.toml:12") && says(cause));
}

}  // namespace
}  // namespace replab
