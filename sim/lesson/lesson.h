#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/lesson/claim.h"

namespace replab {

struct Prediction {
    std::string question{};
    std::vector<std::string> options{};
    int answer = 0;  // from 0
    std::string because{};
};

struct Goal {
    std::string text;
    Claim check;
    int seeds = 1;
};

struct Step {
    std::string title{};
    std::string text{};
    int line = 0;
    std::vector<Assignment> settings{};
    std::vector<std::string> controls{};  // the lesson's, where the step names none
    std::vector<std::string> charts{};    // likewise
    std::optional<Prediction> prediction{};
    std::vector<Claim> expectations{};
    std::vector<Goal> goals{};
    std::vector<Assignment> solution{};
};

// What a command line or the window lays over a lesson.
struct Overrides {
    std::optional<int> step{};  // from 0; none: the lesson's top-level settings
    std::vector<Assignment> settings{};
    std::optional<Seed> seed{};
    std::optional<Time> duration{};
};

using Labels = std::map<std::string, std::string>;  // what a lesson calls its controls, by path

struct Lesson {
    std::string id{};
    std::string source{};  // where it came from, for messages
    std::string title{};
    std::string summary{};
    int minutes = 0;  // zero: open-ended
    int order = 0;    // in the gallery
    Scenario scenario{};
    std::vector<std::string> controls{};
    std::vector<std::string> charts{};
    Labels labels{};
    std::vector<Step> steps{};

    // Later wins: default, lesson, step, overrides.
    [[nodiscard]] Scenario scenario_for(const Overrides& overrides) const;
};

inline constexpr int lesson_format = 1;
inline constexpr std::size_t max_lesson_bytes = 1'000'000;

// `text` is UTF-8. Every error is reported, each with its line.
Result<Lesson> read_lesson(std::string_view text, const std::string& source);

}  // namespace replab
