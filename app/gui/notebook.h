#pragma once

#include <QtQml/qqmlregistration.h>

#include "app/gui/common/background_job.h"
#include "sim/course/course.h"

namespace replab {

class Session;

// Notes down a learner's guesses and fixes as they are made, and saves the handout that holds them.
class Notebook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")

public:
    explicit Notebook(Session& session);

    // What meets the step's goals from now on is not the learner's own.
    void note_solution_shown() { is_shown_ = true; }
    void wait() { writing_.wait(); }

    // With no name, of the open course, or else of every lesson that the learner has worked on.
    Q_INVOKABLE void askWhereToSaveHandout(const QString& course);

private:
    void note_guess();
    void note_fix();
    [[nodiscard]] Result<Course> own_course() const;

    Session& session_;
    bool is_shown_ = false;
    QString path_;
    BackgroundJob<Diagnostics> writing_;
};

}  // namespace replab
