#include "app/gui/documents.h"

#include <QDir>
#include <QtConcurrentRun>

#include "app/files/code_files.h"
#include "app/files/course_library.h"
#include "app/files/lesson_library.h"
#include "app/files/text_file.h"
#include "app/files/write_file.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/session.h"
#include "app/look/qt_text.h"
#include "sim/lesson/write_lesson.h"
#include "sim/scenario/catalog.h"

namespace replab {

Documents::Documents(Session& session) : session_(session) {
    connect(&watcher_, &FileWatcher::changed, this, &Documents::reload);
    connect(session.playback(), &Playback::stopped, this, [this](Diagnostic limit) {
        if (limit.source.empty()) limit.source = session_.guide()->lesson().source;
        complain({limit});
    });
    connect(&replay_check_, &QFutureWatcherBase::finished, this, [this] {
        if (!replay_check_.isCanceled() && !replay_check_.result().empty())
            complain({{replay_check_.result(), session_.guide()->lesson().source}});
    });
}

bool Documents::complain(const Diagnostics& errors) {
    error_ = qt_text(text_of(errors));
    if (!errors.empty()) emit session_.notice({});  // good news from before would now mislead
    emit changed();
    return errors.empty();
}

// Opening

void Documents::open(const QString& name) {
    if (is_ini_file(name)) {
        session_.hasLesson() ? session_.resume() : open(session_.gallery()->first_free_play());
        return session_.unrealSettings()->open_file(name);
    }
    if (is_course(name)) return session_.agenda()->start(name, session_.presenter()->active());
    const Result<Opened> opened = open_document(name);
    if (opened) return session_.open(opened->lesson, opened->overrides, opened->recording);
    if (!QFileInfo{name}.isDir()) {
        complain(opened.errors());
        if (!is_saved_run(name) && QFileInfo::exists(name) && edited_path_.isEmpty())
            watch(name);  // it opens once it is mended
    } else if (complain(session_.gallery()->add_folder(name))) {
        session_.showGallery();
    }
}

void Documents::drop(const QList<QUrl>& files) {
    if (files.size() == 1 && files.front().isLocalFile()) return open(files.front().toLocalFile());
    QStringList paths;
    for (const QUrl& file : files) paths.append(file.toLocalFile());
    if (paths.isEmpty() || !std::ranges::all_of(paths, is_code_file)) {
        complain({{"drop one file or folder from this computer, or the C++ files of a class"}});
    } else if (const Result<Lesson> lesson = lesson_from_code(paths); complain(lesson.errors())) {
        session_.open(*lesson);
    }
}

void Documents::newActor(const QString& starter) {
    const Result<Lesson> lesson = starter_lesson(starter);
    if (complain(lesson.errors())) session_.open(*lesson);
}

void Documents::note_edit() {
    warning_.clear();
    complain({});
}

void Documents::askForFile() {
    ask_for_file(
        *this, tr("Open"),
        tr("Lessons, courses, saved runs, C++ and Unreal settings (*.toml *.replab *.h *.cpp *.ini)"),
        [this](const QString& path) { open(path); });
}

void Documents::askForFolder() {
    ask_for_folder(*this, tr("Open a folder of lessons"), [this](const QString& path) { open(path); });
}

void Documents::offer(const QString& path, const QString& words) {
    offered_path_ = path;
    shelved_.reset();
    offer_ = words;
    emit changed();
}

void Documents::shelve_edits() {
    Guide& guide = *session_.guide();
    const bool is_a_solved_exercise =
        guide.lesson().bundled && !guide.content().goals.empty() && guide.goals()->allMet();
    if (!session_.drafts().has_unsaved_edits() || is_a_solved_exercise) return;
    shelved_ =
        std::make_unique<Shelved>(Shelved{guide.lesson(), guide.lesson_step(), session_.drafts().texts()});
    offer_ = tr("Your edits to “%1” have not been saved.").arg(session_.guide()->lessonTitle());
    emit changed();
}

void Documents::reopen_shelved(const Shelved& shelved) {
    session_.open(shelved.lesson, {.step = shelved.step});
    session_.drafts().restore(shelved.drafts);
}

void Documents::acceptOffer() {
    offer_.clear();
    if (const auto shelved = std::exchange(shelved_, {})) return reopen_shelved(*shelved);
    const Result<Opened> opened = open_document(offered_path_);
    if (!complain(opened.errors())) return;
    session_.open(opened->lesson, opened->recording->overrides, opened->recording);
    if (!opened->lesson.edits.empty()) session_.drafts().restore(session_.drafts().texts());  // still unsaved
    session_.playback()->setPlaying(false);
    session_.playback()->seek(opened->recording->end);
}

void Documents::look_after(const Scenario& start, const std::optional<Recording>& recording) {
    const Lesson& lesson = session_.guide()->lesson();
    warning_ = qt_text(text_of(lesson.warnings));
    complain({});
    watch(lesson.bundled || recording ? QString{} : qt_text(lesson.source));
    replay_check_.cancel();
    if (recording) check_replay(start, *recording);
}

void Documents::check_replay(const Scenario& start, const Recording& recording) {
    replay_check_.setFuture(QtConcurrent::run([start, recording](QPromise<std::string>& complaint) {
        Run run{start, recording.inputs, 0};
        while (run.world().now() < recording.end && !run.world().stopped() && !complaint.isCanceled())
            run.advance_to(std::min<Time>(recording.end, run.world().now() + 1s));
        complaint.addResult(recording.complaint_about(run.world()));
    }));
}

// Editing

// Its folder too, since some editors remove the file before they write the new one.
void Documents::watch(const QString& path) {
    edited_path_ = path;
    code_paths_.clear();
    const Lesson& lesson = session_.guide()->lesson();
    for (const CodeFile& file : lesson.code_files) {
        if (qt_text(lesson.source) == path && !file.name.empty())
            code_paths_.append(QFileInfo{path}.dir().filePath(qt_text(file.name)));
    }
    edited_text_ = text_on_disk();
    QStringList watched;
    for (const QString& each : path.isEmpty() ? QStringList{} : QStringList{path} + code_paths_)
        watched << each << QFileInfo{each}.absolutePath();
    watched.removeDuplicates();
    watcher_.watch(watched);
}

// Or why it cannot be read, which tells one state of a file from another just as well.
std::string Documents::text_on_disk() const {
    std::string all;
    for (const QString& path :
         edited_path_.isEmpty() ? QStringList{} : QStringList{edited_path_} + code_paths_) {
        const Result<std::string> text =
            read_text_file(path, path == edited_path_ ? max_lesson_bytes : code::max_code_bytes);
        all += text ? *text : text.message();
    }
    return all;
}

void Documents::reload() {
    const std::string text = text_on_disk();
    if (std::exchange(edited_text_, text) == text) return;
    if (session_.drafts().has_unsaved_edits() && qt_text(session_.guide()->lesson().source) == edited_path_) {
        complain(
            {{"this or one of its files has changed on disk, and its code has been edited here. Save these "
              "edits as a lesson, or "
              "open the file again to drop them",
              edited_path_.toStdString()}});
        return;
    }
    const Result<Opened> opened = open_document(edited_path_);
    if (!complain(opened.errors())) return;
    const Lesson* const lesson = &opened->lesson;

    // The flags' settings may name declarations that are gone.
    Overrides overrides =
        lesson->source == session_.guide()->lesson().source ? session_.overrides() : Overrides{};
    std::erase_if(overrides.settings,
                  [&](const Assignment& change) { return !find_setting(lesson->scenario, change.path); });
    overrides.step = lesson->steps.empty()
                         ? std::nullopt
                         : std::optional{std::min(overrides.step.value_or(0), size_of(lesson->steps) - 1)};
    session_.open(*lesson, overrides);
    emit session_.notice(tr("Reloaded %1").arg(QFileInfo{edited_path_}.fileName()));
}

// Saving

// Only code that compiles can be opened again.
bool Documents::is_fit_to_save() {
    session_.drafts().compile();
    if (session_.drafts().has_errors())
        return complain(
            {{"Nothing was saved, because the code has an error. Mend it or undo it, and save again."}});
    return true;
}

// All of it, even where the playhead has been taken back.
void Documents::askWhereToSaveRun() {
    if (!is_fit_to_save()) return;
    session_.playback()->setPlaying(false);
    ask_where_to_save(*this, tr("Save the run"),
                      QDir{}.absoluteFilePath(qt_text(session_.guide()->lesson().id + ".replab")),
                      [this](const QString& path) {
                          ExportSource source = ExportSource::of(*session_.views(), *session_.guide());
                          if (source.changed) source.run = *source.changed;
                          source.save(path, *this, [this, path](const Diagnostics& errors) {
                              if (!complain(errors)) return;
                              session_.drafts().mark_saved();
                              emit session_.notice(saved_text(path));
                          });
                      });
}

void Documents::askWhereToSaveLesson() {
    if (!is_fit_to_save()) return;
    ask_where_to_save(
        *this, tr("Save as a lesson"), QDir{}.absoluteFilePath(QStringLiteral("my-lesson.toml")),
        [this](const QString& path) {
            QString title =
                QFileInfo{path}.completeBaseName().replace(u'-', u' ').replace(u'_', u' ').trimmed();
            title = title.isEmpty() ? tr("My lesson") : title.left(1).toUpper() + title.mid(1);
            write_lesson(path,
                         lesson_text(title.toStdString(), session_.tuning()->with_changes(),
                                     session_.playback()->staging()),
                         true);
        });
}

void Documents::askWhereToStartLesson() {
    ask_where_to_save(*this, tr("Start a lesson from the template"),
                      QDir{}.absoluteFilePath(QStringLiteral("my-lesson.toml")),
                      [this](const QString& path) { write_lesson(path, lesson_template(), false); });
}

void Documents::write_lesson(const QString& path, const std::string& text, bool holds_the_edits) {
    if (!complain(write_file(path, QByteArray::fromStdString(text)))) return;
    if (holds_the_edits) session_.drafts().mark_saved();
    open(path);
    emit session_.notice(saved_text(path) + tr(". Edit it, and it reloads as you save."));
}

}  // namespace replab
