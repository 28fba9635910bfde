#pragma once

#include "app/gui/common/row_model.h"
#include "app/gui/course/agenda_rows.h"
#include "app/gui/course/course_clock.h"
#include "app/gui/course/stop_figure.h"

namespace replab {

class Session;

// The course that is being given or followed, and the stop that it has come to. A presenter visits every
// stop. A learner visits its steps, tickets and endings.
class Agenda : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY moved)
    Q_PROPERTY(QString courseName READ courseName NOTIFY moved)
    Q_PROPERTY(QString courseTitle READ courseTitle NOTIFY moved)
    Q_PROPERTY(bool showsPage READ showsPage NOTIFY moved)
    Q_PROPERTY(bool showsFigure READ showsFigure NOTIFY moved)
    Q_PROPERTY(QString pageText READ pageText NOTIFY moved)
    Q_PROPERTY(QString notes READ notes NOTIFY moved)
    Q_PROPERTY(QString nextTitle READ nextTitle NOTIFY moved)
    Q_PROPERTY(int part READ part NOTIFY moved)
    Q_PROPERTY(replab::RowModel* parts READ parts CONSTANT)
    Q_PROPERTY(replab::CourseClock* clock READ clock CONSTANT)
    Q_PROPERTY(replab::StopFigure* figure READ figure CONSTANT)

public:
    explicit Agenda(Session& session);

    // With `presenting` it starts on its first stop, even if that is one that a learner passes over.
    void open(const Course& course, bool presenting);
    // To the next stop, or the one before. False if there is none.
    bool move(int direction);

    [[nodiscard]] const Course* course() const { return course_.get(); }
    // Null unless the window is showing one of the course's lessons or pages.
    [[nodiscard]] const Stop* stop() const;
    // Null at the end.
    [[nodiscard]] const Stop* next_stop() const;
    // Whether the window shows the stop as the course has it, and not another step of its lesson.
    [[nodiscard]] bool is_at_its_stop() const;

    [[nodiscard]] bool isOpen() const { return course_ != nullptr; }
    [[nodiscard]] QString courseName() const;
    [[nodiscard]] QString courseTitle() const;
    [[nodiscard]] bool showsPage() const;
    [[nodiscard]] bool showsFigure() const;
    [[nodiscard]] QString pageText() const;
    [[nodiscard]] QString notes() const;
    [[nodiscard]] QString nextTitle() const;
    [[nodiscard]] int part() const { return course_ ? course_->stops[place_].part : -1; }
    RowModel* parts() { return &parts_; }
    CourseClock* clock() { return &clock_; }
    StopFigure* figure() { return &figure_; }

    // A bundled course's id, or a course file.
    Q_INVOKABLE void start(const QString& name, bool presenting);
    Q_INVOKABLE void reopen() { go_to(place_); }
    Q_INVOKABLE void goToPart(int part);
    Q_INVOKABLE void close();

signals:
    void moved();

private:
    [[nodiscard]] std::optional<int> neighbour(int direction) const;
    [[nodiscard]] bool is_for_learners(int place) const;
    void go_to(int place);
    void open_lesson(const Stop& stop);
    void stage(const Stop& stop);
    void prepare_figure();
    void follow_the_window();

    Session& session_;
    std::shared_ptr<const Course> course_;
    int place_ = 0;
    bool is_off_course_ = false;  // another lesson has been opened
    bool is_moving_ = false;
    Rows<AgendaRow> parts_;
    CourseClock clock_;
    StopFigure figure_;
};

}  // namespace replab
