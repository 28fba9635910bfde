#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/trace/incident.h"

namespace replab {

// Why an incident happened, told from its recorded causes. Where none was recorded, it says so. It knows of
// no lesson.
struct Explanation {
    struct Moment {
        Time time{};
        std::string sentence;
    };
    struct Remedy {
        std::string label;  // follows "Rewind and try"
        std::vector<Assignment> changes;
        std::string flag;  // the same, for the command line
    };

    std::string question{};
    std::vector<Moment> chain{};
    std::string rule{};
    Confidence confidence = Confidence::documented;
    int site = -1;                     // the statement of the lesson's code to look at
    std::vector<Remedy> candidates{};  // untested, best first; see trial.h

    // Far enough back for a remedy to act on the first cause.
    [[nodiscard]] Time rewind_to() const;
    // The rule, with a warning unless it is documented.
    [[nodiscard]] std::string marked_rule() const;
    // What to say when every candidate has failed its trial.
    [[nodiscard]] std::string no_cure() const;
    [[nodiscard]] std::string text(std::span<const Remedy> remedies) const;
};

Explanation explain(const Incident& incident);

}  // namespace replab
