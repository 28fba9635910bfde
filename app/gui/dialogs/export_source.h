#pragma once

#include <QStringList>

#include "app/gui/lesson/guide.h"
#include "app/gui/stage/views.h"

namespace replab {

// A copy of the fight on screen, to be exported while the window goes on.
struct ExportSource {
    static ExportSource of(const Views& views, const Guide& guide);

    // Flags cannot say what was done by hand in mid-run, so a command needs that as a file.
    [[nodiscard]] bool needs_saved_run() const;
    [[nodiscard]] QString saved_run_name() const;
    // In the background, since it may have to be played to its end first.
    void save(const QString& path, QObject& asker, const std::function<void(const Diagnostics&)>& done) const;
    // Plays both runs toward that moment for a few milliseconds. True once they are there.
    bool work_toward(Time moment);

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
    ViewList views;  // with the client in focus alone, in a comparison
    Time playhead;
    Time end;
};

}  // namespace replab
