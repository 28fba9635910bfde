#pragma once

#include <QStringList>

#include "app/gui/lesson/guide.h"
#include "app/gui/stage/playback.h"

namespace replab {

// A copy of the fight on screen, to be exported while the window goes on.
struct Take {
    static Take of(Playback& playback, const Guide& guide);

    // Flags cannot say what was done by hand in mid-run, so a command needs that as a file.
    [[nodiscard]] bool needs_saved_run() const;
    [[nodiscard]] QString saved_run_name() const;
    [[nodiscard]] Diagnostics save(const QString& path) const;

    // LESSON and its flags.
    [[nodiscard]] QStringList words() const;
    [[nodiscard]] QStringList versus_words() const;
    [[nodiscard]] QString clients_word() const;
    // What must be said beside the command; empty if it stands alone.
    [[nodiscard]] QString caveat() const;

    // Typed times, of which a bare number means seconds.
    [[nodiscard]] Result<std::pair<Time, Time>> read_range(const QString& from, const QString& to) const;

    Lesson lesson;
    std::optional<int> step;
    Run run;  // A, in a comparison
    std::optional<Run> changed;
    Watched watched;
    Time playhead;
    Time end;
};

}  // namespace replab
