#include "app/gui/presenter.h"

#include "app/gui/session.h"
#include "app/look/qt_text.h"

namespace replab {

Presenter::Presenter(Session& session) : session_(session) {
    connect(session.guide(), &Guide::stepChanged, this, &Presenter::start_over);
    connect(session.guide(), &Guide::predictionChanged, this, &Presenter::moved);
}

void Presenter::start_over() {
    break_shown_ = fix_shown_ = false;
}

void Presenter::setActive(bool active) {
    setBlank(false);
    if (active && session_.drafts().is_listing())
        session_.charts()->show_featured();  // the code has a place of its own
    if (std::exchange(active_, active) != active) emit changed();
}

void Presenter::setBlank(bool blank) {
    if (std::exchange(blank_, blank) == blank) return;
    if (blank) was_playing_ = session_.playback()->playing();
    session_.playback()->setPlaying(!blank && was_playing_);
    emit changed();
}

// Clicking

Presenter::Click Presenter::next_click() const {
    const Guide& guide = *session_.guide();
    const Stop* const stop = session_.agenda()->stop();
    if (session_.agenda()->isOpen() && stop == nullptr) return Click::rejoin;
    if (!session_.inLesson() || session_.recap()->active() ||
        (stop != nullptr && stop->kind != Stop::Kind::step))
        return Click::go_on;
    const bool goes_past_the_fault = stop == nullptr || stop->shows_fix;
    if (guide.lesson().ticket && !break_shown_) return Click::break_it;
    if (goes_past_the_fault && !fix_shown_ &&
        (guide.lesson().ticket || (guide.hasSolution() && !guide.asks())))
        return Click::fix_it;
    return guide.hidesAnswer() && (goes_past_the_fault || guide.asks()) ? Click::ask_or_reveal : Click::go_on;
}

void Presenter::advance() {
    Agenda& agenda = *session_.agenda();
    switch (next_click()) {
        case Click::rejoin: agenda.reopen(); break;
        case Click::break_it:
            break_shown_ = true;
            agenda.clock()->put_countdown_away();
            session_.tickets()->show_the_break();
            break;
        case Click::fix_it:
            fix_shown_ = true;
            agenda.clock()->put_countdown_away();
            session_.tickets()->isOpen() ? session_.tickets()->show_a_fix() : session_.applySolution();
            session_.drafts().mark_saved();  // nobody would want it offered back
            break;
        case Click::ask_or_reveal: session_.next(); break;
        case Click::go_on:
            agenda.isOpen() ? static_cast<void>(agenda.move(1)) : go_on_in_the_gallery();
            break;
    }
    emit moved();
}

// Going back hides an answer again, so that the question can be asked twice.
void Presenter::retreat() {
    Agenda& agenda = *session_.agenda();
    if (!agenda.isOpen()) return go_back_in_the_gallery();
    const bool has_shown_more = agenda.is_at_its_stop() && agenda.stop()->kind == Stop::Kind::step &&
                                (break_shown_ || fix_shown_ || session_.guide()->answer() >= 0);
    if (has_shown_more || !agenda.is_at_its_stop() || !agenda.move(-1)) agenda.reopen();
}

void Presenter::go_on_in_the_gallery() {
    if (!session_.inLesson()) return session_.documents()->open(session_.gallery()->first_not_done());
    const QString following = session_.gallery()->neighbour_of(session_.guide()->lesson(), 1);
    session_.next();
    if (!session_.inLesson() && !following.isEmpty()) session_.documents()->open(following);
}

void Presenter::go_back_in_the_gallery() {
    Guide& guide = *session_.guide();
    if (!session_.inLesson()) return session_.hasLesson() ? session_.resume() : void();
    if (session_.recap()->active()) return session_.recap()->close();
    if (break_shown_ || fix_shown_ || guide.answer() >= 0) {
        start_over();
        session_.resetStep();
    } else if (guide.step() > 0) {
        session_.back();
    } else if (const QString before = session_.gallery()->neighbour_of(guide.lesson(), -1);
               !before.isEmpty()) {
        session_.documents()->open(before);
        session_.goTo(guide.stepCount() - 1);
    }
    guide.forget_prediction();
}

// Words

QString Presenter::nextUp() const {
    const Guide& guide = *session_.guide();
    switch (next_click()) {
        case Click::rejoin: return tr("Back to the course");
        case Click::break_it: return tr("Break it");
        case Click::fix_it: return tr("Fix it");
        case Click::ask_or_reveal: return guide.asks() ? tr("Reveal") : tr("Ask");
        case Click::go_on: break;
    }
    if (session_.agenda()->isOpen()) return name_of_the_next_stop();
    if (!guide.is_last_step()) return tr("Next");
    return guide.lesson().ending ? tr("Sum up") : tr("Next lesson");
}

QString Presenter::name_of_the_next_stop() const {
    const Stop* const next = session_.agenda()->next_stop();
    if (next == nullptr) return tr("The end");
    switch (next->kind) {
        case Stop::Kind::why: return tr("Why?");
        case Stop::Kind::versus: return tr("Compare");
        case Stop::Kind::chart: return tr("Chart");
        case Stop::Kind::sweep: return tr("Sweep");
        case Stop::Kind::ending: return tr("Sum up");
        default: return tr("Next");
    }
}

QString Presenter::title() const {
    const Agenda& agenda = *session_.agenda();
    const QString title = agenda.is_at_its_stop() ? qt_text(agenda.course()->title_of(*agenda.stop()))
                                                  : session_.guide()->title();
    return fix_shown_ && !session_.recap()->active() ? tr("%1: the fix").arg(title) : title;
}

QString Presenter::place() const {
    const Agenda& agenda = *session_.agenda();
    const Guide& guide = *session_.guide();
    const Stop* const stop = agenda.stop();
    if (!session_.inLesson()) return agenda.courseTitle();
    if (guide.lesson().ticket) return guide.lesson().bundled ? qt_text(guide.lesson().id) : tr("Ticket");
    if (stop != nullptr && !stop->overrides.step) return guide.lessonTitle();
    return tr("%1 · step %2 of %3")
        .arg(guide.lessonTitle(), QString::number(guide.step() + 1), QString::number(guide.stepCount()));
}

QString Presenter::answer() const {
    const std::optional<Prediction>& prediction = session_.guide()->content().prediction;
    const Stop* const stop = session_.agenda()->stop();
    if (!session_.inLesson() || (stop != nullptr && stop->kind != Stop::Kind::step)) return {};
    if (const std::optional<Ticket>& ticket = session_.guide()->lesson().ticket)
        return safe_html(qt_text(ticket->solutions.front().text));
    if (!prediction) return {};
    return qt_text(prediction->question).toHtmlEscaped() + QStringLiteral("<br>") +
           qt_text(prediction->options[prediction->answer]).toHtmlEscaped();
}

}  // namespace replab
