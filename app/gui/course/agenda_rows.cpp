#include "app/gui/course/agenda_rows.h"

#include "app/look/qt_text.h"

namespace replab {

std::vector<AgendaRow> rows_of(const Course& course) {
    std::vector<AgendaRow> rows;
    rows.reserve(course.parts.size());
    for (const CoursePart& part : course.parts) {
        const bool is_a_ticket = part.lesson && part.lesson->ticket;
        rows.push_back(
            {qt_text(hours_text(course.minutes_before(size_of(rows)))),
             is_a_ticket ? QObject::tr("Ticket: %1").arg(qt_text(part.title)) : qt_text(part.title),
             part.lesson != nullptr});
    }
    return rows;
}

CourseCard card_of(const Course& course) {
    const int minutes = course.minutes();
    CourseCard card{qt_text(course.source), qt_text(course.title), qt_text(course.summary),
                    minutes < 120 ? QObject::tr("%1 min").arg(minutes)
                                  : QObject::tr("%1 h").arg(qt_text(number_text(minutes / 60.0, 1)))};
    for (const AgendaRow& row : rows_of(course)) {
        card.times << row.time;
        card.parts << row.title;
    }
    return card;
}

}  // namespace replab
