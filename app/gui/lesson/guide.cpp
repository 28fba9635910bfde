#include "app/gui/lesson/guide.h"

#include "app/gui/lesson/rich_text.h"
#include "app/look/qt_text.h"

namespace replab {

void Guide::open(Lesson lesson) {
    lesson_ = std::move(lesson);
    whole_lesson_ = {.text = lesson_.summary, .staging = lesson_.staging};
    guesses_.assign(stepCount(), {});
    step_ = 0;
}

void Guide::turn_to(int step) {
    step_ = step;
    emit stepChanged();
    emit predictionChanged();
}

void Guide::pick(int option) {
    if (!hidesAnswer()) return;
    guesses_[step_].picked = option;
    emit predictionChanged();
}

void Guide::reveal() {
    guesses_[step_].revealed = true;
    emit predictionChanged();
    emit revealed();
}

void Guide::forget_prediction() {
    guesses_[step_] = {};
    emit predictionChanged();
}

Metric Guide::telling_metric() const {
    for (const Claim& claim :
         content().goals.empty() ? content().expectations : content().goals.front().checks) {
        if (const auto* const metric = std::get_if<Metric>(&claim.left.value)) return *metric;
    }
    return *find_metric(lesson_.scenario, "bytes.down");
}

QString Guide::lessonTitle() const {
    return qt_text(lesson_.title);
}

QString Guide::title() const {
    return qt_text(content().title.empty() ? lesson_.title : content().title);
}

QString Guide::body() const {
    return safe_html(qt_text(content().text));
}

QString Guide::takeaway() const {
    return safe_html(qt_text(content().takeaway));
}

QString Guide::question() const {
    return unbroken_units(qt_text(prediction().question));
}

QString Guide::because() const {
    return safe_html(qt_text(prediction().because));
}

QStringList Guide::options() const {
    return texts_of(prediction().options);
}

int Guide::answer() const {
    return guesses_[step_].revealed ? prediction().answer : -1;
}

}  // namespace replab
