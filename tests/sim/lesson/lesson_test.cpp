#include "sim/lesson/lesson.h"

#include "sim/lesson/check.h"
#include "sim/run/frame.h"
#include "tests/support/generated.h"
#include "tests/support/played.h"

namespace replab {
namespace {

const char* const heading = "format = 1\ntitle = 'Test'\n";

Lesson lesson_in(const std::string& path) {
    const Result<Lesson> lesson = read_lesson(project_file(path), path);
    if (!lesson) FAIL(text_of(lesson.errors()));
    return *lesson;
}

std::string errors_in(const std::string& text) {
    const Result<Lesson> lesson = read_lesson(text, "my.toml");
    return lesson ? "" : text_of(lesson.errors());
}

TEST_CASE("the reliable-overflow fight kicks at 16 players, and only when it is reliable") {
    const Lesson lesson = lesson_in("lessons/reliable-overflow.toml");
    for (Seed seed = 1; seed <= 10; ++seed) {
        const auto kicks_with = [&](const char* setting) {
            return Played{lesson.scenario_for(
                {.settings = {assignment_of(lesson.scenario, setting)}, .seed = seed})}["kicks"];
        };
        CAPTURE(seed);
        CHECK(kicks_with("players=2") == 0);
        CHECK(kicks_with("players=8") == 0);
        CHECK(kicks_with("players=16") >= 1);
        CHECK(kicks_with("rpc.Multicast_Fire.reliable=false") == 0);
    }
}

TEST_CASE("the example lesson's claims hold, and its actor shows with no drawing code") {
    const Lesson lesson = lesson_in("docs/examples/chest.toml");
    for (int step = 0; step < size_of(lesson.steps); ++step) {
        const Result<CheckReport> report = check_step(lesson, step, {}, 1);
        CHECK(report->claims_tested >= 2);
        CHECK(text_of(report->failures).empty());
    }
    const MachineView late_joiner = picture(Played{lesson.scenario}.world, {0, 3}).machines[2];
    CHECK(lesson.scenario.actors.at(late_joiner.actors.at(0).type).name == "Chest");
    CHECK(late_joiner.actors.at(0).properties.at(0).value.number == 1);
}

TEST_CASE("a step applies to the lesson's settings, not to the step before, and overrides come last") {
    const Lesson lesson = *read_lesson(std::string{heading} + R"(
        settings = { players = 4 }
        step = [{ set = { players = 9, "bots.move" = false } }, { title = "Second" }])",
                                       "test");
    CHECK(lesson.scenario_for({.step = 0}).game.players == 9);
    CHECK(lesson.scenario_for({.step = 1}).game.players == 4);
    CHECK(lesson.scenario_for({.step = 1}).game.bots_move);
    CHECK(lesson.scenario_for({.step = 0, .settings = {{"players", 2}}}).game.players == 2);
}

TEST_CASE("checking finds a false claim, a goal with nothing to do and a solution that does not work") {
    const Lesson lesson = *read_lesson(std::string{heading} + R"(duration = "1s"
        step = [{ expect = ["kicks == 1", "first_kick_s != 3", "1 / kicks > 0", "packets.lost / packets.sent <= 0"] },
                { goal = [{ text = "Stay", check = "kicks == 0" }] },
                { goal = [{ text = "Lose some", check = "packets.lost > 0" }], solution = { players = 2 } }])",
                                       "my.toml");
    const auto failures = [&](int step) { return check_step(lesson, step, {}, 1)->failures; };
    CHECK(failures(0).size() == 3);  // any comparison with null is false
    CHECK(failures(0).at(0).text() == "my.toml:4: step 1: expected kicks == 1, but on seed 1, kicks is 0");
    CHECK_THAT(text_of(failures(1)), says("nothing to do"));
    CHECK_THAT(text_of(failures(2)), says("the solution does not meet packets.lost > 0"));
}

TEST_CASE("a mistake is reported with its line, its cause and what would be right") {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"sumary = 'x'", "my.toml:3: a lesson has no key 'sumary'; did you mean 'summary'?"},
             {"[settings]\nnet.latency = 100ms", "go in quotes"},
             {"[settings]\n\nplayers = 0", "my.toml:5: players: '0' is out of range; write 1 to 128"},
             {"[settings]\nnet.loss = '1%'\n'net.loss' = '2%'", "net.loss is set twice"},
             {"[[rpc]]\nname = 'A'\nactor = 'Chest'\nkind = 'Server'",
              "my.toml:5: there is no actor 'Chest'"},
             {"[[actor]]\nname = 'A'\n[[actor]]\nname = 'A'", "my.toml:6: the name 'A' is taken"},
             {"[[rule]]\nat = '1s'\nevery = '1s'\ndo = []", "exactly one of at, every or on"},
             {"[[event]]\nat = '1s'", "needs outage, drop, lose, spike, hitch, walk_to or set"},
             {"[[step]]\nexpect = ['kiks == 0']",
              "my.toml:4: in 'kiks == 0', there is no metric 'kiks'; did you mean 'kicks'?"},
             {"[[step]]\npredict = { question = 'Q', options = ['a', 'b'], answer = 0 }", "write 1 to 2"},
             {"labels = { 'net.los' = 'Rain' }", "my.toml:3: there is no setting 'net.los'"},
             {"[[rpc]]\nname = 'A'\nactor = 'Character'\nkind = 'Server'\nparams = ['int Count']",
              "my.toml:7: params: 'int' is not a choice"},
             {"charts = ['bandwith']", "did you mean 'bandwidth'?"},
         }) {
        CHECK_THAT(errors_in(heading + text), says(message));
    }
    CHECK_THAT(errors_in("format = 2\nwhatever = 1"), says("my.toml:1: format 2 is newer than this RepLab"));
    CHECK_THAT(errors_in(""), says("needs 'format'") && says("needs 'title'"));
}

TEST_CASE("a damaged lesson either opens and runs, or is refused with a line") {
    const std::string whole = project_file("docs/examples/chest.toml");
    const std::vector<std::string> scraps{"",   "0",   "-1", "[", "]",    "{}",   "[]",
                                          "\"", "'x'", "\n", "=", "1e99", "true", "#"};
    int opened = 0;
    for_generated(400, [&] {
        std::string text = whole;
        text.replace(any_of(0, size_of(whole) - 1), any_of(0, 12), scraps.at(any_of(0, size_of(scraps) - 1)));
        const Result<Lesson> lesson = read_lesson(text, "my.toml");
        if (lesson) {
            ++opened;
            World world{lesson->scenario};
            world.advance_to(2100ms);
            RC_ASSERT(world.now() == 2100ms);
        } else {
            for (const Diagnostic& error : lesson.errors()) RC_ASSERT(error.line > 0);
        }
    });
    CHECK(opened > 20);
    CHECK(opened < 380);
}

}  // namespace
}  // namespace replab
