#include "app/gui/lesson/gallery_model.h"

#include <QDir>
#include <map>

#include "app/files/course_library.h"
#include "app/files/lesson_library.h"
#include "app/look/qt_text.h"

namespace replab {

GalleryModel::GalleryModel() : bundled_(*bundled_lessons()) {
    connect(&watcher_, &FileWatcher::changed, this, &GalleryModel::refresh);
    refresh();
}

void GalleryModel::restore(const QStringList& done, const QStringList& folders) {
    done_ = done;
    folders_ = folders;
    refresh();
}

void GalleryModel::mark_done(const Lesson& lesson) {
    if (!done_.contains(key_of(lesson))) done_.append(key_of(lesson));
    cleared_.reset();
    refresh();
}

void GalleryModel::merge(const Progress& other) {
    Progress merged = progress_made();
    merged.merge(other);
    done_ = merged.done;
    records_ = merged.tickets;
    answers_ = merged.answers;
    emit recordsChanged();
    refresh();
}

TicketRecord GalleryModel::record_of(const Lesson& ticket) const {
    return records_.value(key_of(ticket));
}

void GalleryModel::keep(const Lesson& ticket, const TicketRecord& record) {
    TicketRecord before = record_of(ticket);
    if (before == record) return;
    records_[key_of(ticket)] = record;
    emit recordsChanged();
    before.code = record.code;
    if (before != record) refresh();
}

void GalleryModel::amend_answer(const Lesson& lesson, int step,
                                const std::function<void(StepAnswer&)>& amend) {
    const StepAnswer before = answers_.value(key_of(lesson)).value(step + 1);
    StepAnswer answer = before;
    amend(answer);
    if (answer == before) return;
    const bool is_the_first = answers_.isEmpty();
    answers_[key_of(lesson)][step + 1] = answer;
    emit recordsChanged();
    if (is_the_first) emit changed();
}

void GalleryModel::setShelf(Shelf shelf) {
    if (shelf == Tickets && tickets_.empty()) tickets_ = *bundled_tickets();
    if (shelf == Courses && !std::exchange(has_bundled_courses_, true)) {
        std::vector<Course> bundled;
        for (const QString& id : bundled_course_ids()) bundled.push_back(*load_course(id));
        std::ranges::sort(bundled, std::greater{}, &Course::minutes);  // each goes in ahead of the last
        for (const Course& course : bundled) add_course(course);
    }
    if (std::exchange(shelf_, shelf) != shelf) refresh();
}

void GalleryModel::add_course(const Course& course) {
    std::vector<CourseCard> cards = courses_.rows();
    std::erase_if(cards, [&](const CourseCard& card) { return card.name == qt_text(course.source); });
    cards.insert(cards.begin(), replab::card_of(course));
    courses_.assign(std::move(cards));
}

void GalleryModel::clearProgress() {
    cleared_ = {std::exchange(done_, {}), std::exchange(records_, {}), std::exchange(answers_, {})};
    emit recordsChanged();
    refresh();
}

void GalleryModel::undoClear() {
    merge(std::exchange(cleared_, {}).value_or(Progress{}));
}

Diagnostics GalleryModel::add_folder(const QString& folder) {
    if (const Result<QStringList> files = lesson_files_in(folder); !files) return files.errors();
    const QString whole = QDir{folder}.absolutePath();
    folders_.removeAll(whole);
    folders_.prepend(whole);
    refresh();
    return {};
}

void GalleryModel::forgetFolder(const QString& folder) {
    folders_.removeAll(folder);
    refresh();
}

LessonCard GalleryModel::card_of(const Lesson& lesson) const {
    if (lesson.ticket) {
        const TicketRecord record = record_of(lesson);
        const bool is_at_par = record.fewest_moves.value_or(lesson.ticket->par + 1) <= lesson.ticket->par;
        return {.name = key_of(lesson),
                .title = qt_text(lesson.title),
                .summary = qt_text(lesson.summary),
                .length = lesson.ticket->suits_blueprint ? tr("Blueprint or C++") : tr("Needs C++"),
                .done = record.solved,
                .standing = record.solved  ? (is_at_par ? tr("Solved at par") : tr("Solved"))
                            : record.shown ? tr("Shown")
                                           : QString{}};
    }
    const QString steps = lesson.steps.size() > 1 ? tr("%1 steps").arg(lesson.steps.size()) : tr("1 step");
    return {.name = key_of(lesson),
            .title = qt_text(lesson.title),
            .summary = qt_text(lesson.summary),
            .length = lesson.minutes > 0 ? tr("%1 min · %2").arg(lesson.minutes).arg(steps) : steps,
            .done = done_.contains(key_of(lesson)),
            .standing = done_.contains(key_of(lesson)) ? tr("Done") : QString{}};
}

// The user's own come first, since they were asked for.
void GalleryModel::refresh() {
    std::vector<LessonCard> cards;
    QStringList watched = folders_;
    for (const QString& folder : std::as_const(folders_)) {
        const Result<QStringList> files = lesson_files_in(folder);
        cards.push_back(
            {.is_heading = true,
             .name = folder,
             .title = QDir{folder}.dirName(),
             .summary = files ? QDir::toNativeSeparators(folder) : qt_text(text_of(files.errors()))});
        std::multimap<int, LessonCard> by_order;
        for (const QString& path : files ? *files : QStringList{}) {
            watched.append(path);
            const Result<Lesson> lesson = load_lesson(path);
            by_order.emplace(lesson ? lesson->order : 0,
                             lesson ? card_of(*lesson)
                                    : LessonCard{.name = path,
                                                 .title = QFileInfo{path}.fileName(),
                                                 .summary = tr("Line %1: %2")
                                                                .arg(lesson.errors().front().line)
                                                                .arg(qt_text(lesson.message())),
                                                 .broken = true});
        }
        for (const auto& [order, card] : by_order) cards.push_back(card);
    }
    watcher_.watch(watched);

    std::vector<LessonCard> open_ended;
    std::string section;
    int number = 0;
    for (const Lesson& lesson : bundled_) {
        if (lesson.minutes == 0) open_ended.push_back(card_of(lesson));
    }
    for (const Lesson& lesson : shelf_ == Tickets ? tickets_ : bundled_) {
        if (lesson.minutes == 0 && shelf_ != Tickets) continue;
        if (std::exchange(section, lesson.section) != lesson.section)
            cards.push_back({.is_heading = true, .title = qt_text(section)});
        cards.emplace_back(card_of(lesson)).number = ++number;
    }
    cards_.assign(std::move(cards));
    free_play_.assign(std::move(open_ended));
    emit changed();
}

QStringList GalleryModel::playable() const {
    QStringList names;
    for (const LessonCard& card : cards_.rows()) {
        if (!card.is_heading && !card.broken) names.append(card.name);
    }
    return names;
}

QString GalleryModel::neighbour_of(const Lesson& lesson, int direction) const {
    const qsizetype place = playable().indexOf(key_of(lesson));
    return place < 0 ? QString{} : playable().value(place + direction);
}

QString GalleryModel::first_not_done() const {
    const QStringList names = playable();
    const auto next = std::ranges::find_if(names, [&](const QString& name) { return !done_.contains(name); });
    return next == names.end() ? names.front() : *next;
}

QString GalleryModel::progress() const {
    const auto done = std::ranges::count_if(cards_.rows(), &LessonCard::done);
    return done == 0 && (shelf_ == Tickets ? records_.isEmpty() : answers_.isEmpty())
               ? QString{}
               : (shelf_ == Tickets ? tr("%1 of %2 solved") : tr("%1 of %2 done"))
                     .arg(done)
                     .arg(playable().size());
}

}  // namespace replab
