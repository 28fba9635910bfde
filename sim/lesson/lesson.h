#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/lesson/claim.h"
#include "sim/lesson/ending.h"
#include "sim/lesson/lesson_code.h"
#include "sim/lesson/staging.h"
#include "sim/lesson/ticket.h"
#include "sim/search/sweep.h"

namespace replab {

struct Prediction {
    std::string question{};
    std::vector<std::string> options{};
    int answer = 0;  // from 0
    std::string because{};
};

struct Goal {
    std::string text;
    std::vector<Claim> checks;  // all must hold
    int seeds = 1;
    std::string reading{};  // "{} bits a call": the first check's left side, in a person's words
    double divide_by = 1;   // before it goes into the reading
};

// Something that a step's text invites the learner to try, and what then holds.
struct Variant {
    std::vector<Assignment> settings{};
    std::vector<Claim> expectations{};
    EditNames edits{};
};

struct Step {
    std::string title{};
    std::string text{};
    int line = 0;
    std::vector<Assignment> settings{};
    Staging staging{};
    std::string takeaway{};
    std::optional<Prediction> prediction{};
    std::vector<Claim> expectations{};
    std::vector<Variant> variants{};
    std::vector<Goal> goals{};
    std::vector<Assignment> solution{};
    EditNames edits{};  // that the code has as it opens
    EditNames solution_edits{};

    [[nodiscard]] bool has_solution() const { return !solution.empty() || !solution_edits.empty(); }
};

// What a command line or the window lays over a lesson.
struct Overrides {
    std::optional<int> step{};  // from 0; none: the lesson's top-level settings
    std::vector<Assignment> settings{};
    std::optional<Seed> seed{};
    std::optional<Time> duration{};
    bool is_for_one_step = false;  // in the window, the settings do not follow the learner to the next
};

struct Lesson {
    std::string id{};
    std::string source{};  // where it came from, for messages
    std::string text{};    // as it was read, for saved runs
    std::string title{};
    std::string summary{};
    std::string section{};  // of the course
    bool bundled = false;
    int minutes = 0;             // zero: open-ended
    int order = 0;               // in the gallery
    std::optional<int> cover{};  // the step that its tile pictures
    Scenario scenario{};
    Staging staging{};
    std::vector<Step> steps{};
    std::vector<Sweep> sweeps{};
    std::optional<Ending> ending{};
    std::vector<Requirement> holds{};  // whatever the network does
    std::optional<Ticket> ticket{};
    Diagnostics warnings{};              // mistakes that the engine would let through
    std::vector<CodeFile> code_files{};  // as they were read
    std::vector<NamedEdit> named_edits{};
    EditNames made_edits{};  // those of one step. Another step whose own differ cannot be used: see at_step
    std::vector<CodeEdit> edits{};  // made in the window since. The scenario's program has both kinds

    [[nodiscard]] const Staging& staging_for(std::optional<int> step) const {
        return step ? steps.at(*step).staging : staging;
    }
    // Later wins: default, lesson, step, overrides.
    [[nodiscard]] Scenario scenario_for(const Overrides& overrides) const;
};

inline constexpr int lesson_format = 1;
inline constexpr std::size_t max_lesson_bytes = 1'000'000;

// `text` is UTF-8. Every error is reported, each with its line.
Result<Lesson> read_lesson(std::string_view text, const std::string& source, const CodeSupply& supply = {});
// The same lesson, with these texts for its code's files.
Result<Lesson> with_code(const Lesson& lesson, const std::vector<std::string>& texts);

// The same lesson, with these of its own edits made to the code that it has now.
Result<Lesson> with_edits(const Lesson& lesson, const EditNames& names);
// The lesson with the code that this step opens on. With no step, that is the code as it is written.
Result<Lesson> at_step(const Lesson& lesson, std::optional<int> step);
// The same, without what has been edited in the window.
Result<Lesson> as_step_opens(const Lesson& lesson, std::optional<int> step);
// With the code of the step's solution. Its settings are the caller's to assign.
Result<Lesson> with_solution(const Lesson& lesson, std::optional<int> step);
// The same, but only if the lesson's code is already as that solution leaves it.
std::optional<Lesson> as_solved(const Lesson& lesson, std::optional<int> step);
// Those in steps that open on other code, which read_lesson passes over.
Diagnostics errors_in_other_steps(const Lesson& lesson);
std::vector<std::string> code_texts(const Lesson& lesson);

}  // namespace replab
