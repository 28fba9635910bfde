#pragma once

#include "sim/lesson/lesson.h"
#include "sim/run/run.h"

namespace replab {

inline constexpr int saved_run_format = 1;
inline constexpr std::size_t max_saved_run_bytes = 16'000'000;

// What was done in a run of a lesson. It holds inputs, never keyframes.
struct Recording {
    Overrides overrides{};
    std::vector<Input> inputs{};
    Time end{};
    std::string digest{};  // at the end
    ViewList views{};      // that the window showed; none if it was saved from a command

    // Says so if this version of the model played it differently; empty if it did not.
    [[nodiscard]] std::string complaint_about(const World& replayed) const;
};

struct SavedRun {
    Lesson lesson;
    Recording recording;
};

std::string digest_text(const World& world);

// One TOML file with the lesson inside it, as far as the run's playhead.
std::string saved_run_text(const Lesson& lesson, std::optional<int> step, const Run& run,
                           const ViewList& views = {});
Result<SavedRun> read_saved_run(std::string_view text, const std::string& source);

}  // namespace replab
