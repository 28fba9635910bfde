#include "sim/lesson/saved_run.h"

#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

struct Recorded {
    Recorded() {
        run.apply(Assignment{"net.loss", 0.025});
        run.advance_to(1234567us);
        run.apply(Steer{0, Controls{.move = {1, -1}, .aim_at = {0.1 + 0.2, -1e-7}, .fire = true}});
        run.apply(Trouble{Trouble::Kind::outage, 1, 300ms});
        run.advance_to(2s);
        run.apply(Assignment{"engine.rules", 2});  // the pinned row must outlast this
        run.apply(Steer{0});
        run.apply(Trouble{Trouble::Kind::drop_up, 2, 0s, 150});
        run.apply(Reconnect{3});
        run.advance_to(4s);
        text = saved_run_text(lesson, 1, run);
    }

    Lesson lesson =
        *read_lesson(project_file("docs/examples/chest.toml") + "# \"\"\" \\ é\t\n", "chest.toml");
    Run run{lesson.scenario_for({.step = 1,
                                 .settings = {{"weapon.fire_rate", 7},
                                              {"engine.rules", 0},
                                              {"engine.merge_bunches", 0},
                                              {"client.2.net.latency", 0.33}},
                                 .seed = 9})};
    std::string text;
};

std::string complaint_after_replaying(const SavedRun& saved) {
    Run replay{saved.lesson.scenario_for(saved.recording.overrides), saved.recording.inputs};
    replay.advance_to(saved.recording.end);
    return saved.recording.complaint_about(replay.world());
}

TEST_CASE_METHOD(Recorded, "a saved run holds its lesson and every input, and reproduces its digest") {
    const Result<SavedRun> saved = read_saved_run(text, "my.replab");
    REQUIRE(saved);
    CHECK(saved->lesson.text == lesson.text);
    CHECK(saved->recording.inputs == run.inputs());
    CHECK(saved->recording.digest == digest_text(run.world()));
    CHECK(complaint_after_replaying(*saved).empty());
}

TEST_CASE_METHOD(Recorded, "a run that now plays differently still opens, and says so") {
    const Result<SavedRun> saved =
        read_saved_run(text.replace(text.find("seed = 9"), 8, "seed = 8"), "my.replab");
    REQUIRE(saved);
    CHECK_THAT(complaint_after_replaying(*saved), says("played differently when it was saved"));
}

TEST_CASE_METHOD(Recorded, "a damaged or newer file is refused with its line") {
    const auto error_after = [&](const std::string& old_words, const std::string& new_words) {
        const Result<SavedRun> saved = read_saved_run(
            std::string{text}.replace(text.find(old_words), old_words.size(), new_words), "my.replab");
        return saved ? "" : text_of(saved.errors());
    };
    CHECK_THAT(error_after("replab_run = 1", "replab_run = 2"), says("my.replab:1: format 2 is newer"));
    CHECK_THAT(error_after("\"engine.rules\", 2", "\"engine.rules\", 7"),
               says("damaged: engine.rules cannot be 7"));
    CHECK_THAT(error_after("\"reconnect\", 4", "\"reconnect\", 400"), says("from 1 to 128"));
    CHECK_THAT(error_after("[2000000, \"release\"", "[5, \"release\""), says("earlier than the one before"));
    CHECK_THAT(error_after("step = 2", "step = 3"), says("my.replab:3: "));
    for (std::size_t length = 0; length < text.size() - 1; length += 7)
        REQUIRE_FALSE(read_saved_run(text.substr(0, length), "my.replab"));
}

}  // namespace

}  // namespace replab
