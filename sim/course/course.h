#pragma once

#include <memory>

#include "sim/share/share_code.h"

namespace replab {

// A stretch of the agenda: a lesson, a ticket, a break, or a page of words.
struct CoursePart {
    std::string title{};
    std::string text{};  // on the page
    std::string notes{};
    int minutes = 0;
    bool is_break = false;
    std::shared_ptr<const Lesson> lesson{};  // null for a page
};

// One thing that the projector shows.
struct Stop {
    enum class Kind : std::uint8_t { page, step, why, versus, chart, sweep, ending };

    [[nodiscard]] bool is_a_figure() const { return kind == Kind::chart || kind == Kind::sweep; }
    [[nodiscard]] bool is_on_the_stage() const { return kind >= Kind::step && kind <= Kind::versus; }

    Kind kind = Kind::step;
    int part = 0;
    int line = 0;
    Overrides overrides{.is_for_one_step = true};
    std::string title{};  // in place of the step's or the figure's own
    std::string notes{};
    std::string name{};  // of the chart or the sweep; on the stage, of the tab under it
    std::vector<Assignment> versus{};
    ClientId client = nobody;  // to turn the stage to
    std::optional<Time> from{};
    std::optional<Time> to{};
    Time exercise{};  // its countdown
    bool shows_fix = true;
    bool has_clip = false;
};

struct Course {
    [[nodiscard]] int minutes_before(int part) const;
    [[nodiscard]] int minutes() const { return minutes_before(size_of(parts)); }
    // "Why? Sixteen players"
    [[nodiscard]] std::string title_of(const Stop& stop) const;

    std::string id{};
    std::string source{};
    std::string title{};
    std::string summary{};
    std::vector<CoursePart> parts{};
    std::vector<Stop> stops{};  // of all the parts, in order
};

inline constexpr int course_format = 1;

// A course and a lesson are both .toml files.
bool is_course_text(std::string_view text);
// Every error is reported, each with its line.
Result<Course> read_course(std::string_view text, const std::string& source, const LessonFinder& find);
// Every step of each, and its ending.
Course course_of(std::string title, std::vector<Lesson> lessons);

// "1:05"
std::string hours_text(int minutes);

}  // namespace replab
