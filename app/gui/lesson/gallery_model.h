#pragma once

#include <QtQml/qqmlregistration.h>

#include <QSet>

#include "app/files/file_watcher.h"
#include "app/files/progress_file.h"
#include "app/gui/common/row_model.h"
#include "app/gui/course/agenda_rows.h"

namespace replab {

// A lesson's tile, or the heading above a row of them.
struct LessonCard {
    Q_GADGET
    Q_PROPERTY(bool isHeading MEMBER is_heading)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(QString length MEMBER length)
    Q_PROPERTY(int number MEMBER number)
    Q_PROPERTY(bool done MEMBER done)
    Q_PROPERTY(bool broken MEMBER broken)
    Q_PROPERTY(QString standing MEMBER standing)

public:
    friend bool operator==(const LessonCard&, const LessonCard&) = default;

    bool is_heading = false;
    QString name{};  // what opens it; of a heading, the user's folder
    QString title{};
    QString summary{};
    QString length{};
    int number = 0;
    bool done = false;
    bool broken = false;
    QString standing{};  // "Done", "Solved at par" or "Shown"
};

// The gallery: the bundled lessons, tickets and courses, the user's folders, and what the learner has done.
class GalleryModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(replab::RowModel* cards READ cards CONSTANT)
    Q_PROPERTY(replab::RowModel* freePlay READ freePlay CONSTANT)
    Q_PROPERTY(QString progress READ progress NOTIFY changed)
    Q_PROPERTY(bool wasCleared READ wasCleared NOTIFY changed)
    Q_PROPERTY(Shelf shelf MEMBER shelf_ WRITE setShelf NOTIFY changed)
    Q_PROPERTY(replab::RowModel* courses READ courses CONSTANT)

public:
    enum Shelf { Lessons, Tickets, Courses };
    Q_ENUM(Shelf)

    GalleryModel();

    void restore(const QStringList& done, const QStringList& folders);
    [[nodiscard]] QStringList done() const { return done_; }
    [[nodiscard]] QStringList folders() const { return folders_; }
    void mark_done(const Lesson& lesson);
    [[nodiscard]] Progress progress_made() const { return {done_, records_, answers_}; }
    void merge(const Progress& other);
    [[nodiscard]] TicketRecord record_of(const Lesson& ticket) const;
    void keep(const Lesson& ticket, const TicketRecord& record);
    void amend_answer(const Lesson& lesson, int step, const std::function<void(StepAnswer&)>& amend);
    void setShelf(Shelf shelf);
    // A course file gets a tile beside the bundled ones.
    void add_course(const Course& course);
    // Gives what is wrong with it.
    Diagnostics add_folder(const QString& folder);

    // These give a lesson's name, or nothing.
    [[nodiscard]] QString neighbour_of(const Lesson& lesson, int direction) const;
    [[nodiscard]] QString first_not_done() const;
    [[nodiscard]] QString first_free_play() const { return free_play_.rows().front().name; }

    RowModel* cards() { return &cards_; }
    RowModel* courses() { return &courses_; }
    RowModel* freePlay() { return &free_play_; }
    // Empty until a lesson is done.
    [[nodiscard]] QString progress() const;
    [[nodiscard]] bool wasCleared() const { return cleared_.has_value(); }

    Q_INVOKABLE void clearProgress();
    Q_INVOKABLE void undoClear();
    Q_INVOKABLE void forgetFolder(const QString& folder);

signals:
    void changed();
    void recordsChanged();

private:
    void refresh();
    [[nodiscard]] LessonCard card_of(const Lesson& lesson) const;
    [[nodiscard]] QStringList playable() const;

    std::vector<Lesson> bundled_;
    QStringList done_;
    QMap<QString, TicketRecord> records_;
    QMap<QString, Answers> answers_;
    std::optional<Progress> cleared_;  // until the next learner finishes a lesson
    std::vector<Lesson> tickets_;      // read when the board is first shown
    Shelf shelf_ = Lessons;
    Rows<CourseCard> courses_;  // these too
    bool has_bundled_courses_ = false;
    QStringList folders_;
    Rows<LessonCard> cards_;
    Rows<LessonCard> free_play_;  // those with no length
    FileWatcher watcher_;
};

}  // namespace replab
