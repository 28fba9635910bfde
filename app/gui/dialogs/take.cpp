#include "app/gui/dialogs/take.h"

#include "app/files/lesson_library.h"
#include "app/gui/dialogs/command_words.h"
#include "app/look/qt_text.h"
#include "sim/base/text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {

Take Take::of(Playback& playback, const Guide& guide) {
    std::optional<Take> take;
    const Watched watched = playback.watched();
    playback.with_experiment([&](const Experiment& experiment) {
        const Run* const pinned = experiment.pinned();
        take = {guide.lesson(),
                guide.lesson_step(),
                pinned != nullptr ? *pinned : experiment.run(),
                pinned != nullptr ? std::optional{experiment.run()} : std::nullopt,
                watched,
                experiment.playhead(),
                experiment.end()};
    });
    return std::move(*take);
}

bool Take::needs_saved_run() const {
    return !run.inputs().empty() || name_of(lesson).isEmpty();
}

QString Take::saved_run_name() const {
    return qt_text(lesson.id + ".replab");
}

Diagnostics Take::save(const QString& path) const {
    Run whole = run;
    whole.seek(end);
    return save_run(path, lesson, step, whole);
}

QStringList Take::words() const {
    if (needs_saved_run()) return QStringList{saved_run_name()} + versus_words();
    return QStringList{name_of(lesson)} + start_words(lesson, step, run.start()) + versus_words();
}

QStringList Take::versus_words() const {
    if (!changed) return {};
    const std::vector<Assignment> changes = changes_between(run.start(), changed->start());
    // With nothing changed yet, a setting that stays as it is still makes it a comparison.
    return setting_words(
        "--vs", run.start(),
        changes.empty() ? std::vector<Assignment>{{"engine.timeout", seconds(run.start().engine.timeout)}}
                        : changes);
}

QString Take::clients_word() const {
    return QStringLiteral("%1,%2").arg(client_number(watched[0])).arg(client_number(watched[1]));
}

QString Take::caveat() const {
    if (changed) {
        std::vector<Input> shared = run.inputs();
        for (const Assignment& change : changes_between(run.start(), changed->start()))
            forget_changes_to(change.path, shared);
        if (shared != changed->inputs())
            return QObject::tr("The command leaves out what was done by hand in B alone.");
    }
    return needs_saved_run()
               ? QObject::tr("This run was changed as it played, so the command needs it saved.")
               : QString{};
}

Result<std::pair<Time, Time>> Take::read_range(const QString& from, const QString& to) const {
    Field field = moment_field("");
    field.max = std::ceil(seconds(std::max(end, run.start().duration)));
    const auto read = [&](const QString& typed) {
        const std::string text = typed.trimmed().toStdString();
        return parse_quantity(
            field, text.find_first_not_of("0123456789.,") == std::string::npos ? text + "s" : text);
    };
    const Result<double> start = read(from);
    const Result<double> stop = read(to);
    if (!start || !stop) return Diagnostic{(start ? stop : start).message(), start ? "To" : "From"};
    if (*stop - *start < 0.001) return Diagnostic{"it must come before the end", "From"};
    return std::pair{from_seconds(*start), from_seconds(*stop)};
}

}  // namespace replab
