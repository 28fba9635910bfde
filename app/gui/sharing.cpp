#include "app/gui/sharing.h"

#include "app/files/lesson_library.h"
#include "app/gui/session.h"
#include "app/look/qt_text.h"
#include "sim/scenario/catalog.h"

namespace replab {
namespace {

// The first tests save compiling a solution that cannot match.
std::optional<Lesson> as_solved(const Guide& guide) {
    if (!guide.hasSolution() || guide.content().solution_edits.empty() != guide.lesson().edits.empty())
        return std::nullopt;
    return as_solved(guide.lesson(), guide.lesson_step());
}

// `opening` is what the settings were changed from, which with edited code is not the lesson's own.
QString code_for(const Lesson& lesson, std::optional<int> step, bool solved, const Scenario& opening,
                 const Scenario& now) {
    Overrides overrides{step, changes_between(opening, now)};
    drop_unknown_settings(lesson.scenario, overrides.settings);
    if (now.seed != opening.seed) overrides.seed = now.seed;
    if (now.duration != opening.duration) overrides.duration = now.duration;
    const Result<std::string> code = share_code(lesson, overrides, solved);
    return code ? qt_text(*code) : QString{};
}

}  // namespace

// Queued, since these also come while a lesson is half open, with the settings of the last one.
Sharing::Sharing(Session& session) : session_(session) {
    connect(&session, &Session::runChanged, this, &Sharing::changed, Qt::QueuedConnection);
    connect(&session, &Session::placeChanged, this, &Sharing::changed, Qt::QueuedConnection);
    connect(session.playback(), &Playback::transportChanged, this, &Sharing::changed, Qt::QueuedConnection);
    connect(this, &Sheet::activeChanged, this, &Sharing::forgetMistake);
}

QString Sharing::code() const {
    const Guide& guide = *session_.guide();
    if (!session_.inLesson() || !guide.lesson().bundled) return {};
    const Scenario now = guide.lesson().ticket
                             ? guide.lesson().scenario_for({})
                             : session_.hunts()->without_moves(session_.tuning()->with_changes());
    const std::optional<Lesson> solved = as_solved(guide);
    const std::optional<int> step = guide.lesson_step();
    QString with_the_solution =
        solved ? code_for(*solved, step, true, solved->scenario_for({step, guide.content().solution}), now)
               : QString{};
    if (solved && !guide.lesson().edits.empty()) return with_the_solution;
    const Result<Lesson> opened = as_step_opens(guide.lesson(), step);
    const QString plain =
        opened ? code_for(*opened, step, false, guide.lesson().scenario_for({step}), now) : QString{};
    return solved && with_the_solution.size() < plain.size() ? with_the_solution : plain;
}

QString Sharing::caveat() const {
    const Guide& guide = *session_.guide();
    if (guide.lesson().ticket) return tr("for the ticket as it opens");
    if (!guide.lesson().edits.empty() && !as_solved(guide)) return tr("without the edits");
    return session_.playback()->comparing() ? tr("for run B") : QString{};
}

void Sharing::enter(const QString& code) {
    if (code.trimmed().isEmpty()) return;
    const Result<Opened> opened = open_share_code(code.trimmed());
    if (!complain(opened.errors())) return;
    close();
    session_.open(opened->lesson, opened->overrides);
}

}  // namespace replab
