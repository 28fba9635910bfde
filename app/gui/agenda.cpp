#include "app/gui/agenda.h"

#include <QScopedValueRollback>

#include "app/files/course_library.h"
#include "app/gui/session.h"
#include "app/look/qt_text.h"

namespace replab {

Agenda::Agenda(Session& session) : session_(session) {
    connect(session.guide(), &Guide::stepChanged, this, &Agenda::follow_the_window);
    connect(&session, &Session::placeChanged, this, &Agenda::moved);
    connect(session.presenter(), &Presenter::changed, this, [this] {
        clock_.set_shown(session_.presenter()->active());
        if (showsPage() || showsFigure()) session_.playback()->setPlaying(false);
        prepare_figure();
        emit moved();
    });
}

void Agenda::start(const QString& name, bool presenting) {
    const Result<Course> course = load_course(name);
    if (session_.documents()->complain(course.errors())) open(*course, presenting);
}

void Agenda::open(const Course& course, bool presenting) {
    close();
    if (presenting) session_.presenter()->setActive(true);
    course_ = std::make_shared<const Course>(course);
    parts_.assign(rows_of(course));
    session_.gallery()->setShelf(GalleryModel::Courses);
    if (!bundled_course_ids().contains(qt_text(course.source))) session_.gallery()->add_course(course);
    go_to(presenting || is_for_learners(0) ? 0 : neighbour(1).value_or(0));
    if (!presenting) emit session_.notice(tr("Next now keeps to the steps of “%1”").arg(courseTitle()));
}

void Agenda::close() {
    course_.reset();
    place_ = 0;
    parts_.assign({});
    clock_.reset();
    emit moved();
}

// Moving

// A step that is shown more than once in a row is still one step to a learner.
bool Agenda::is_for_learners(int place) const {
    const Stop& stop = course_->stops[place];
    if (stop.kind != Stop::Kind::step) return stop.kind == Stop::Kind::ending;
    return std::none_of(course_->stops.begin(), course_->stops.begin() + place, [&](const Stop& earlier) {
        return earlier.kind == stop.kind && earlier.part == stop.part &&
               earlier.overrides.step == stop.overrides.step;
    });
}

std::optional<int> Agenda::neighbour(int direction) const {
    if (!course_) return std::nullopt;
    for (int place = place_ + direction; place >= 0 && place < size_of(course_->stops); place += direction) {
        if (session_.presenter()->active() || is_for_learners(place)) return place;
    }
    return std::nullopt;
}

bool Agenda::move(int direction) {
    const std::optional<int> place = neighbour(direction);
    if (place) go_to(*place);
    return place.has_value();
}

void Agenda::goToPart(int part) {
    go_to(static_cast<int>(std::ranges::find(course_->stops, part, &Stop::part) - course_->stops.begin()));
}

void Agenda::go_to(int place) {
    const QScopedValueRollback moving{is_moving_, true};
    place_ = place;
    const Stop& stop = course_->stops[place];
    is_off_course_ = false;
    session_.recap()->close();
    if (stop.kind == Stop::Kind::page) {
        session_.showGallery();
    } else {
        open_lesson(stop);
        stage(stop);
    }
    const std::chrono::minutes from{course_->minutes_before(stop.part)};
    clock_.enter_part(from, from + course_->parts[stop.part].minutes * 1min, place > 0);
    clock_.enter_stop(place, std::chrono::ceil<std::chrono::milliseconds>(stop.exercise));
    prepare_figure();
    emit moved();
}

// A learner who stays in a lesson keeps their guesses, goals and code.
void Agenda::open_lesson(const Stop& stop) {
    const Lesson& lesson = *course_->parts[stop.part].lesson;
    const bool is_open = session_.guide()->lesson().source == lesson.source;
    const bool is_plain =
        stop.overrides.settings.empty() && !stop.overrides.seed && !session_.overrides().seed;
    if (!is_open ||
        (stop.kind != Stop::Kind::ending && (session_.presenter()->active() || !is_plain || lesson.ticket)))
        return session_.open(lesson, stop.overrides);
    if (stop.kind != Stop::Kind::ending) session_.goTo(stop.overrides.step.value_or(0));
    session_.resume();
}

void Agenda::stage(const Stop& stop) {
    Playback& playback = *session_.playback();
    if (stop.kind == Stop::Kind::ending) return session_.showEnding();
    if (stop.is_a_figure()) return playback.setPlaying(false);
    if (!stop.name.empty()) session_.charts()->show(stop.name);
    session_.views()->turn_to(stop.client);
    if (stop.kind == Stop::Kind::why) return session_.ask_why(moment_of(*course_, stop));
    if (stop.kind == Stop::Kind::versus) {
        playback.setComparing(true);
        for (const Assignment& change : stop.versus) session_.tuning()->change(change);
    }
    if (stop.from) playback.seek(*stop.from);
}

// The next one is begun while the stops before it are shown, since a sweep can take a while.
void Agenda::prepare_figure() {
    if (!course_ || !session_.presenter()->active()) return;
    const auto next =
        std::find_if(course_->stops.begin() + place_, course_->stops.end(), std::mem_fn(&Stop::is_a_figure));
    if (next != course_->stops.end() && next->part <= part() + 1)
        figure_.prepare(course_, static_cast<int>(next - course_->stops.begin()));
}

// A step that was reached in another way, such as by a share code, takes the course there too.
void Agenda::follow_the_window() {
    if (!course_ || is_moving_) return;
    const Guide& guide = *session_.guide();
    std::optional<int> nearest;
    const auto distance_to = [&](int place) {
        const Stop& stop = course_->stops[place];
        const int steps_on = guide.step() - stop.overrides.step.value_or(0);
        return std::tuple{steps_on < 0, std::abs(steps_on), std::abs(place - place_)};
    };
    for (int place = 0; place < size_of(course_->stops); ++place) {
        const Stop& stop = course_->stops[place];
        if (stop.kind == Stop::Kind::step &&
            course_->parts[stop.part].lesson->source == guide.lesson().source &&
            (!nearest || distance_to(place) < distance_to(*nearest)))
            nearest = place;
    }
    is_off_course_ = !nearest;
    if (nearest && std::exchange(place_, *nearest) != *nearest) clock_.put_countdown_away();
    emit moved();
}

// What is shown

const Stop* Agenda::stop() const {
    if (!course_ || is_off_course_) return nullptr;
    const Stop& stop = course_->stops[place_];
    return session_.inLesson() != (stop.kind == Stop::Kind::page) ? &stop : nullptr;
}

const Stop* Agenda::next_stop() const {
    const std::optional<int> place = neighbour(1);
    return place ? &course_->stops[*place] : nullptr;
}

bool Agenda::is_at_its_stop() const {
    return stop() != nullptr &&
           (!stop()->is_on_the_stage() || stop()->overrides.step == session_.guide()->lesson_step());
}

QString Agenda::courseName() const {
    return course_ ? qt_text(course_->source) : QString{};
}

QString Agenda::courseTitle() const {
    return course_ ? qt_text(course_->title) : QString{};
}

bool Agenda::showsPage() const {
    return session_.presenter()->active() && stop() != nullptr && stop()->kind == Stop::Kind::page;
}

bool Agenda::showsFigure() const {
    return session_.presenter()->active() && stop() != nullptr && stop()->is_a_figure();
}

QString Agenda::pageText() const {
    return course_ ? safe_html(qt_text(course_->parts[part()].text)) : QString{};
}

// A part's own notes go with its first stop.
QString Agenda::notes() const {
    if (!is_at_its_stop()) return {};
    const bool opens_its_part = place_ == 0 || course_->stops[place_ - 1].part != part();
    return safe_html(qt_text((opens_its_part ? course_->parts[part()].notes + "\n\n" : "") + stop()->notes));
}

QString Agenda::nextTitle() const {
    const Stop* const next = next_stop();
    if (next == nullptr) return {};
    const std::string title = course_->title_of(*next);
    const std::string& of_its_part = course_->parts[next->part].title;
    return qt_text(next->part == part() || title == of_its_part ? title : of_its_part + ": " + title);
}

}  // namespace replab
