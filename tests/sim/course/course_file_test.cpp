#include "sim/course/stop_content.h"
#include "sim/lesson/framing.h"
#include "tests/support/catch.h"
#include "tests/support/played.h"

namespace replab {
namespace {

Result<Course> course_with(const std::string& parts) {
    return read_course("replab_course = 1\ntitle = 'Mine'\n" + parts, "mine.toml",
                       [](const std::string& id) -> Result<Lesson> {
                           const std::string text = project_file("lessons/" + id + ".toml");
                           if (text.empty()) return Diagnostic{"there is no such lesson", id};
                           return read_lesson(text, id);
                       });
}

const std::string overflow_part = "[[part]]\nlesson = 'reliable-overflow'\nminutes = 10\n";

TEST_CASE("a course's parts become stops, and a show stays on the step before it") {
    const Result<Course> course = course_with(overflow_part + R"(
        show = [{ step = 3 }, { why = true }, { vs = { players = 4 } }, { chart = 'bandwidth', vs = { players = 4 } },
                { sweep = 'kick-chance' }, { exercise = '2min' }]
        [[part]]
        break = true
        minutes = 5
        [[part]]
        lesson = 'first-shot'
        steps = [6, 2]
        ending = false
        minutes = 7)");
    REQUIRE(text_of(course.errors()) == std::string{});
    using enum Stop::Kind;
    std::vector<std::pair<Stop::Kind, int>> stops(course->stops.size());
    std::ranges::transform(course->stops, stops.begin(), [](const Stop& stop) {
        return std::pair{stop.kind, stop.overrides.step.value_or(-1) + 1};
    });
    CHECK((stops == decltype(stops){{step, 3},
                                    {why, 3},
                                    {versus, 3},
                                    {chart, 3},
                                    {sweep, 0},
                                    {step, 3},
                                    {ending, 0},
                                    {page, 0},
                                    {step, 6},
                                    {step, 2}}));
    CHECK((course->stops[5].exercise == 2min && course->stops[7].exercise == 5min));
    CHECK((course->minutes_before(2) == 15 && course->minutes() == 22));
    CHECK(course->title_of(course->stops[1]) == "Why? Sixteen players");
}

TEST_CASE("a mistake in a course is named with its line") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "needs at least one [[part]]"},
        {"[[part]]\nlesson = 'nothing'\nminutes = 1", "mine.toml:4: nothing: there is no such lesson"},
        {"[[part]]\nlesson = 'first-shot'", "mine.toml:3: a [[part]] needs 'minutes'"},
        {"[[part]]\nminutes = 1", "mine.toml:3: a [[part]] needs 'lesson'"},
        {overflow_part + "steps = [8]", "mine.toml:6: step: '8' is out of range; write 1 to 7"},
        {overflow_part + "steps = '1-3'", "write it as [1, 2, 3]"},
        {overflow_part + "exercise = 8", "write a time such as 90s or 8min"},
        {overflow_part + "break = true", "'break' cannot go with a lesson"},
        {"[[part]]\nticket = 'first-shot'\nminutes = 1", "mine.toml:4: 'first-shot' is not a ticket"},
        {overflow_part + "note = 'x'", "did you mean 'notes'"},
        {overflow_part + "exercise = '11min'", "mine.toml:5: this part's exercises alone take 11 minutes"},
        {overflow_part + "steps = [1]\nshow = [{ step = 2 }]", "not both"},
        {overflow_part + "show = [{ sweep = 'kick-chanse' }]", "did you mean 'kick-chance'"},
        {overflow_part + "show = [{ chart = 'bandwidth', why = true }]", "'why' cannot go with"},
        {overflow_part + "show = [{ chart = 'bandwidth', clip = true }]", "has no clip"},
        {overflow_part + "show = [{ from = '31s' }]", "'from' must come before the end"},
        {overflow_part + "show = [{ vs = { player = 4 } }]", "did you mean 'players'"}};
    for (const auto& [parts, message] : cases)
        CHECK_THAT(text_of(course_with(parts).errors()), says(message));
    CHECK_THAT(text_of(read_course("replab_course = 2", "new.toml", {}).errors()), says("new.toml:1"));
}

TEST_CASE("a Why on a step where nothing goes wrong fails the course's check") {
    const std::string part = "[[part]]\nlesson = 'late-joiner'\nminutes = 1\n";
    CHECK_THAT(text_of(check_course(*course_with(part + "show = [{ step = 1, why = true }]"))),
               says("mine.toml:6: nothing goes wrong"));
    CHECK(check_course(*course_with(part + "show = [{ step = 2, why = true }]")).empty());
}

TEST_CASE("a clip round a moment lasts eight seconds at its speed, unless the run is shorter") {
    using Range = std::pair<Time, Time>;
    CHECK((clip_range(10100ms, 1, 30s) == Range{5100ms, 13100ms}));
    CHECK((clip_range(200ms, 1, 30s) == Range{0s, 8s}));
    CHECK((clip_range(29s, 1, 30s) == Range{22s, 30s}));
    CHECK((clip_range(2s, 0.25, 30s) == Range{800ms, 2800ms}));
    CHECK((clip_range(1s, 1, 3s) == Range{0s, 3s}));
}

}  // namespace
}  // namespace replab
