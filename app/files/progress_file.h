#pragma once

#include <QMap>
#include <QStringList>
#include <optional>

#include "sim/lesson/lesson.h"

namespace replab {

// What a learner has done with one ticket.
struct TicketRecord {
    friend bool operator==(const TicketRecord&, const TicketRecord&) = default;

    bool solved = false;  // by themselves
    bool shown = false;
    std::optional<int> fewest_moves{};  // that they broke it with
    QStringList code{};                 // by file; none if they have not changed it
};

// What a learner said and did in one step of a lesson.
struct StepAnswer {
    friend bool operator==(const StepAnswer&, const StepAnswer&) = default;

    QString guess{};  // the option that they picked
    QString fix{};    // what they had changed when the goals were met
};
using Answers = QMap<int, StepAnswer>;  // by step, from 1

struct Progress {
    // Keeps the better of each achievement, and the other's code and answers where it has any.
    void merge(const Progress& other);

    QStringList done{};  // lessons
    QMap<QString, TicketRecord> tickets{};
    QMap<QString, Answers> answers{};  // by lesson
};

// What a lesson's progress is kept under. It also opens the lesson.
QString key_of(const Lesson& lesson);

Result<Progress> read_progress(const QString& path);
Diagnostics write_progress(const QString& path, const Progress& progress);

}  // namespace replab
