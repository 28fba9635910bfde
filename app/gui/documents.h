#pragma once

#include <QtQml/qqmlregistration.h>

#include <QFutureWatcher>
#include <QUrl>

#include "app/files/file_watcher.h"
#include "sim/lesson/lesson.h"
#include "sim/lesson/saved_run.h"

namespace replab {

class Session;

// Opening and saving, reloading a lesson that is being edited, and what there is to say about any of that.
class Documents : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QString error MEMBER error_ NOTIFY changed)
    Q_PROPERTY(QString warning MEMBER warning_ NOTIFY changed)
    Q_PROPERTY(QString offer MEMBER offer_ NOTIFY changed)

public:
    explicit Documents(Session& session);
    ~Documents() override { replay_check_.cancel(); }

    // For the lesson that has just been opened.
    void look_after(const Scenario& start, const std::optional<Recording>& recording);
    // Before another lesson is opened: edits that were never saved are offered back.
    void shelve_edits();
    // What was said of the code as it was opened no longer holds.
    void note_edit();
    // A saved run that can be had back, and the words to offer it with.
    void offer(const QString& path, const QString& words);

    // Shows them in the banner. True if there was nothing to complain of.
    bool complain(const Diagnostics& errors);

    // A bundled lesson's id, a share code, a lesson file, a folder of them, a course, a saved run or an ini
    // file. If it cannot be read, whatever is open stays.
    Q_INVOKABLE void open(const QString& name);
    Q_INVOKABLE void drop(const QList<QUrl>& files);
    Q_INVOKABLE void newActor(const QString& starter);
    Q_INVOKABLE void acceptOffer();
    Q_INVOKABLE void askForFile();
    Q_INVOKABLE void askForFolder();
    Q_INVOKABLE void askWhereToSaveRun();
    Q_INVOKABLE void askWhereToSaveLesson();
    Q_INVOKABLE void askWhereToStartLesson();

signals:
    void changed();

private:
    struct Shelved {
        Lesson lesson;
        std::optional<int> step;
        QStringList drafts;
    };

    bool is_fit_to_save();
    void reopen_shelved(const Shelved& shelved);
    void check_replay(const Scenario& start, const Recording& recording);
    void watch(const QString& path);
    [[nodiscard]] std::string text_on_disk() const;
    void reload();
    void write_lesson(const QString& path, const std::string& text, bool holds_the_edits);

    Session& session_;
    QString error_;
    QString warning_;
    QString offer_;
    QString offered_path_;
    std::unique_ptr<Shelved> shelved_;  // it is offered in place of the path
    QString edited_path_;               // empty unless a lesson file is open
    QStringList code_paths_;            // that it names as sources
    std::string edited_text_;           // as it was last read, whether or not it was valid
    FileWatcher watcher_;
    QFutureWatcher<std::string> replay_check_;
};

}  // namespace replab
