#include "app/gui/dialogs/export_source.h"

#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QtConcurrentRun>

#include "app/files/lesson_library.h"
#include "app/gui/dialogs/command_words.h"
#include "app/look/qt_text.h"
#include "sim/base/text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {

ExportSource ExportSource::of(const Views& views, const Guide& guide) {
    std::optional<ExportSource> source;
    const Watched watched = views.charted();
    const ViewList shown = views.playback().comparing() ? ViewList{nobody, views.focus()} : views.machines();
    views.playback().with_experiment_as_it_is([&](const Experiment& experiment) {
        const Run* const pinned = experiment.pinned();
        source = {guide.lesson(),
                  guide.lesson_step(),
                  pinned != nullptr ? *pinned : experiment.run(),
                  pinned != nullptr ? std::optional{experiment.run()} : std::nullopt,
                  watched,
                  shown,
                  experiment.playhead(),
                  experiment.end()};
    });
    return std::move(*source);
}

bool ExportSource::needs_saved_run() const {
    return !run.inputs().empty() || !lesson.edits.empty() || name_of(lesson).isEmpty();
}

QString ExportSource::saved_run_name() const {
    return qt_text(lesson.id + ".replab");
}

void ExportSource::save(const QString& path, QObject& asker,
                        const std::function<void(const Diagnostics&)>& done) const {
    auto* const watcher = new QFutureWatcher<Diagnostics>{&asker};
    QObject::connect(watcher, &QFutureWatcherBase::finished, &asker, [watcher, done] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run([path, source = *this] {
        Run whole = source.run;
        whole.seek(source.end);
        return save_run(path, source.lesson, source.step, whole, source.views);
    }));
}

bool ExportSource::work_toward(Time moment) {
    const QDeadlineTimer deadline{20ms};
    for (Run* const each : {&run, changed ? &*changed : &run}) {
        each->rewind_for(moment);
        while (each->world().now() < moment && !each->world().stopped()) {
            if (deadline.hasExpired()) return false;
            each->advance_to(std::min<Time>(moment, each->world().now() + 100ms));
        }
    }
    return true;
}

QStringList ExportSource::words() const {
    if (needs_saved_run()) return QStringList{saved_run_name()} + versus_words();
    return QStringList{name_of(lesson)} + start_words(lesson, step, run.start()) + versus_words();
}

QStringList ExportSource::versus_words() const {
    if (!changed) return {};
    const std::vector<Assignment> changes = changes_between(run.start(), changed->start());
    // With nothing changed yet, a setting that stays as it is still makes it a comparison.
    return setting_words(
        "--vs", run.start(),
        changes.empty() ? std::vector<Assignment>{{"engine.timeout", seconds(run.start().engine.timeout)}}
                        : changes);
}

QString ExportSource::clients_word() const {
    return QStringLiteral("%1,%2").arg(client_number(watched[0])).arg(client_number(watched[1]));
}

QString ExportSource::caveat() const {
    if (changed) {
        if (changed->start().program != run.start().program)
            return QObject::tr("The command cannot give A and B different code.");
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

Result<std::pair<Time, Time>> ExportSource::read_range(const QString& from, const QString& to) const {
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
