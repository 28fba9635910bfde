#pragma once

#include <QObject>
#include <QStringList>

#include "sim/course/course.h"

namespace replab {

// One part of a course, in a list.
struct AgendaRow {
    Q_GADGET
    Q_PROPERTY(QString time MEMBER time)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(bool isLesson MEMBER is_lesson)

public:
    friend bool operator==(const AgendaRow&, const AgendaRow&) = default;

    QString time;
    QString title;
    bool is_lesson = false;
};

// A course's tile in the gallery.
struct CourseCard {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString summary MEMBER summary)
    Q_PROPERTY(QString length MEMBER length)
    Q_PROPERTY(QList<QString> times MEMBER times)
    Q_PROPERTY(QList<QString> parts MEMBER parts)

public:
    friend bool operator==(const CourseCard&, const CourseCard&) = default;

    QString name;
    QString title;
    QString summary;
    QString length;
    QStringList times{};  // one for each part
    QStringList parts{};
};

std::vector<AgendaRow> rows_of(const Course& course);
CourseCard card_of(const Course& course);

}  // namespace replab
