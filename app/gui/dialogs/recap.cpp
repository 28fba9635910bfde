#include "app/gui/dialogs/recap.h"

#include "app/files/lesson_library.h"
#include "app/gui/common/rich_text.h"
#include "app/look/qt_text.h"
#include "sim/lesson/listing.h"

namespace replab {

void Recap::open(const Guide& guide, bool for_a_room, bool whole) {
    const Lesson& lesson = guide.lesson();
    const Ending ending = lesson.ending.value_or(Ending{});
    rules_.clear();
    for (const std::string& rule : ending.rules) rules_.append(safe_html(qt_text(rule)));
    std::vector<GuessRow> rows;
    for (int step = 0; step < size_of(lesson.steps); ++step) {
        const std::optional<Prediction>& prediction = lesson.steps[step].prediction;
        const int picked = guide.picked_in(step);
        if (!prediction || (picked < 0 && (for_a_room || !whole))) continue;
        const QString answer = qt_text(prediction->options[prediction->answer]);
        rows.push_back(
            {qt_text(prediction->question),
             picked < 0 ? tr("You did not guess. The answer: %1").arg(answer)
             : picked == prediction->answer
                 ? tr("You were right: %1").arg(answer)
                 : tr("You said “%1”. The answer: %2").arg(qt_text(prediction->options[picked]), answer),
             picked >= 0, picked == prediction->answer});
    }
    guesses_.assign(std::move(rows));
    fixes_.clear();
    if (lesson.ticket) {
        const auto list_of = [](const std::vector<Ticket::Fix>& fixes) {
            return "\n\n- " + texts_of(fixes, &Ticket::Fix::text).join("\n- ") + "\n\n";
        };
        fixes_ = safe_html(tr("**These work**") + list_of(lesson.ticket->solutions) +
                           tr("**These are tempting, and do not**") + list_of(lesson.ticket->wrong_fixes));
    }
    const Result<std::string> finished = finished_code(lesson, read_game_code);
    code_ = qt_text(finished ? *finished : text_of(finished.errors()));
    blueprint_ = ending.blueprint.empty() ? QString{} : safe_html(qt_text(ending.blueprint));
    editor_ = ending.editor ? safe_html(qt_text(ending.editor->text())) : QString{};
    unfinished_ = whole && !for_a_room ? guide.unfinished_text() : QString{};
    emit changed();
    show();
}

void Recap::colour(QQuickTextDocument* document, const Colors& colors) {
    highlighter_.setDocument(document->textDocument());
    highlighter_.set_colors(colors);
}

}  // namespace replab
