#include "app/gui/notebook.h"

#include <QDir>
#include <QLocale>

#include "app/files/course_library.h"
#include "app/files/lesson_library.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/session.h"
#include "app/handout/handout.h"
#include "app/look/line_changes.h"
#include "app/look/qt_text.h"
#include "sim/figures/caption.h"

namespace replab {
namespace {

QStringList code_lines(const Lesson& lesson) {
    return texts_of(code_texts(lesson)).join(u'\n').split(u'\n');
}

// Each line that is gone, and then each that is new.
QStringList changed_lines(const Lesson& before, const Lesson& after) {
    const QStringList later = code_lines(after);
    auto [lines, added] = line_changes(code_lines(before), later);
    for (QString& line : lines) line.prepend(QStringLiteral("- "));
    for (const int at : added) lines << QStringLiteral("+ ") + later[at].trimmed();
    return lines;
}

}  // namespace

Notebook::Notebook(Session& session)
    : session_(session), writing_(0ms, [this](const Diagnostics& errors) {
          if (session_.documents()->complain(errors)) emit session_.notice(saved_text(path_));
      }) {
    connect(session.guide(), &Guide::stepChanged, this, [this] { is_shown_ = false; });
    connect(session.guide(), &Guide::predictionChanged, this, &Notebook::note_guess);
    connect(session.guide()->goals(), &GoalJudge::verdictsChanged, this, &Notebook::note_fix);
}

// What is done in front of a room is nobody's own.
void Notebook::note_guess() {
    const Guide& guide = *session_.guide();
    if (guide.picked() < 0 || session_.presenter()->active()) return;
    session_.gallery()->amend_answer(guide.lesson(), guide.step(), [&](StepAnswer& answer) {
        answer.guess = guide.options().value(guide.picked());
    });
}

void Notebook::note_fix() {
    Guide& guide = *session_.guide();
    if (is_shown_ || session_.presenter()->active() || guide.content().goals.empty() ||
        !guide.goals()->allMet())
        return;
    const Result<Lesson> opened = as_step_opens(guide.lesson(), guide.lesson_step());
    QStringList changes = opened ? changed_lines(*opened, guide.lesson()) : QStringList{};
    const Scenario& now = session_.tuning()->with_changes();
    for (const Assignment& change : differences(session_.tuning()->opening(), now))
        changes << qt_text(phrase(*find_setting(now, change.path), change.value));
    if (changes.isEmpty()) return;
    session_.gallery()->amend_answer(guide.lesson(), guide.step(),
                                     [&](StepAnswer& answer) { answer.fix = changes.join(u'\n'); });
}

Result<Course> Notebook::own_course() const {
    if (const Course* const open = session_.agenda()->course()) return *open;
    const Progress progress = session_.gallery()->progress_made();
    QStringList names = progress.done + progress.answers.keys();
    if (session_.hasLesson() && !session_.tickets()->isOpen()) names << key_of(session_.guide()->lesson());
    names.removeDuplicates();
    std::vector<Lesson> lessons;
    for (const QString& name : names) {
        if (Result<Lesson> lesson = load_lesson(name))
            lessons.push_back(std::move(*lesson));  // a file may be gone
    }
    std::ranges::stable_sort(lessons, {}, &Lesson::order);
    return course_of(tr("What I learned in RepLab").toStdString(), std::move(lessons));
}

void Notebook::askWhereToSaveHandout(const QString& course) {
    if (writing_.is_busy()) return emit session_.notice(tr("A handout is still being written"));
    if (session_.tickets()->isOpen()) session_.drafts().compile();  // which keeps the latest edit
    const Result<Course> chosen = course.isEmpty() ? own_course() : load_course(course);
    if (!session_.documents()->complain(chosen.errors())) return;
    ask_where_to_save(
        *this, tr("Save a handout"), QDir{}.absoluteFilePath(qt_text(chosen->id + "-handout.pdf")),
        [this, course = *chosen](const QString& path) {
            path_ = path;
            emit session_.notice(tr("Writing the handout…"));
            const bool is_letter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
            writing_.start([=, own = session_.gallery()->progress_made()](const auto& /*cancelled*/) {
                return write_handout(path, course, own, is_letter ? QPageSize::Letter : QPageSize::A4);
            });
        });
}

}  // namespace replab
