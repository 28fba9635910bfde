#pragma once

#include <QPainter>

#include "sim/lesson/lesson.h"
#include "sim/search/hunt.h"

namespace replab {

// A lesson's failure, from a short run: the server beside the client that it is about.
struct LessonPicture {
    // The lesson has the code of its cover's step.
    static LessonPicture of(const Lesson& lesson);
    // A ticket's bug needs the moves that break it.
    static LessonPicture of_break(const Lesson& ticket, const HuntResult& broken);

    void paint(QPainter& painter, QSizeF size, double gap, double unit, bool notes) const;

    Frame frame;
    Staging staging;
};

}  // namespace replab
