#include "app/gui/saved_state.h"

#include <QDir>
#include <QQuickWindow>
#include <QUuid>

#include "app/files/lesson_library.h"
#include "app/gui/common/appearance.h"
#include "app/gui/session.h"
#include "app/look/qt_text.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr auto between_keeps = 2s;

QString lock_of(const QString& run) {
    return run + QStringLiteral(".lock");
}

}  // namespace

SavedState::SavedState(MainWindow& window, const QString& folder)
    : window_(window),
      preferences_path_(QDir{folder}.filePath("settings.ini")),
      preferences_(read_preferences(preferences_path_)),
      runs_folder_(QDir{folder}.filePath("unfinished")),
      run_path_(QDir{runs_folder_}.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".replab")),
      run_lock_(lock_of(run_path_)) {
    GalleryModel& gallery = *window.session().gallery();
    window.appearance().setDark(preferences_.dark);
    window.session().views()->setProperty("reducedMotion", preferences_.reduced_motion);
    connect(window.session().views(), &Views::reducedMotionChanged, this, &SavedState::store);
    gallery.restore(preferences_.done, preferences_.folders);
    keep_tickets_in(QDir{folder}.filePath("tickets.json"));
    connect(&window.appearance(), &Appearance::changed, this, &SavedState::store);
    connect(&gallery, &GalleryModel::changed, this, &SavedState::store);
    resizing_.setSingleShot(true);
    resizing_.setInterval(500ms);
    connect(&resizing_, &QTimer::timeout, this, &SavedState::store);
    for (const auto resized : {&QWindow::widthChanged, &QWindow::heightChanged})
        connect(&window.window(), resized, this, [this] { resizing_.start(); });

    QDir{}.mkpath(runs_folder_);
    offer_abandoned_run();
    connect(&keeping_, &QTimer::timeout, this, &SavedState::keep_run);
    keeping_.start(between_keeps);
}

SavedState::~SavedState() {
    if (resizing_.isActive()) store();
    if (window_.session().tickets()->isOpen()) window_.session().drafts().compile();  // which keeps them
    // Edits that were never saved are offered back at the next start.
    const bool has_edits = window_.session().drafts().has_unsaved_edits();
    if (has_edits) {
        window_.session().drafts().compile();
        window_.session().playback()->wait_for_worker();
        keep_run();
    }
    window_.session().playback()->wait_for_worker();
    if (!has_edits) QFile::remove(run_path_);
}

// A file that cannot be read is moved aside, never written over.
void SavedState::keep_tickets_in(const QString& path) {
    GalleryModel& gallery = *window_.session().gallery();
    if (const Result<Progress> kept = QFile::exists(path) ? read_progress(path) : Progress{}) {
        gallery.merge(*kept);
    } else {
        const QString aside = path + u'.' + QUuid::createUuid().toString(QUuid::Id128).left(6);
        window_.session().documents()->complain(
            {kept.errors().front(),
             {tr("It is now kept as %1.").arg(QDir::toNativeSeparators(aside)).toStdString()}});
        if (!QFile::rename(path, aside)) return;
    }
    connect(&gallery, &GalleryModel::recordsChanged, this, [this, path, &gallery] {
        Progress progress = gallery.progress_made();
        progress.done.clear();  // the preferences hold that
        report(path, write_progress(path, progress),
               tr("Your answers and your work on the tickets are not being kept."));
    });
}

void SavedState::show_window() {
    window_.show_within_screen(remembered_size().isEmpty() ? MainWindow::usual_size : remembered_size());
}

void SavedState::store() {
    const GalleryModel& gallery = *window_.session().gallery();
    preferences_.dark = window_.appearance().dark();
    preferences_.reduced_motion = window_.session().views()->reduced_motion();
    preferences_.done = gallery.done();
    preferences_.folders = gallery.folders();
    if (const QWindow& window = window_.window();
        window.visibility() == QWindow::Windowed || window.visibility() == QWindow::Maximized)
        preferences_.window_size = window.size();
    report(preferences_path_, write_preferences(preferences_path_, preferences_),
           tr("Your progress and preferences are not being kept."));
}

// These files are written again and again, so a failure is told once, until a write has worked.
void SavedState::report(const QString& path, const Diagnostics& errors, const QString& consequence) {
    if (errors.empty()) {
        unwritable_.remove(path);
    } else if (!unwritable_.contains(path)) {
        unwritable_.insert(path);
        window_.session().documents()->complain({{consequence.toStdString()}, errors.front()});
    }
}

void SavedState::keep_run() {
    Session& session = window_.session();
    const Snapshot& snapshot = session.playback()->snapshot();
    if (!session.inLesson() && !session.drafts().has_unsaved_edits()) return;
    if (snapshot.playhead == kept_at_ && snapshot.commands_done <= kept_commands_) return;
    kept_at_ = snapshot.playhead;
    if (!run_lock_.isLocked())
        run_lock_.tryLock(0);  // what fails this fails the save too, which names the cause
    kept_commands_ = session.playback()->post(
        [this, lesson = session.guide()->lesson(), step = session.guide()->lesson_step(),
         views = session.views()->machines()](const Experiment& experiment) {
            if (experiment.is_seeking()) return;
            QMetaObject::invokeMethod(
                this, [this, errors = save_run(run_path_, lesson, step, experiment.run(), views)] {
                    report(run_path_, errors, tr("This run could not be recovered after a crash."));
                });
        });
}

// A run whose lock can be had belongs to no living window. The latest is kept under one name, and the rest
// go.
void SavedState::offer_abandoned_run() {
    const QString recovered = QFileInfo{runs_folder_}.dir().filePath("recovered.replab");
    bool found = false;
    for (const QFileInfo& run :
         QDir{runs_folder_}.entryInfoList({"*.replab"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QLockFile lock{lock_of(run.filePath())};
        lock.setStaleLockTime(0);
        if (!lock.tryLock(0)) continue;
        QFile::remove(recovered);
        found = QFile::rename(run.filePath(), recovered);
    }
    if (!found) return;
    const Result<Opened> opened = open_document(recovered);
    if (!opened) return;
    if (!opened->lesson.edits.empty())
        return window_.session().documents()->offer(
            recovered, QObject::tr("RepLab kept your edits to “%1”.").arg(qt_text(opened->lesson.title)));
    window_.session().documents()->offer(
        recovered, QObject::tr("RepLab did not close properly. It kept your run of “%1”, up to %2.")
                       .arg(qt_text(opened->lesson.title), qt_text(moment_text(opened->recording->end))));
}

}  // namespace replab
