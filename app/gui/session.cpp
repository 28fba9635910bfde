#include "app/gui/session.h"

#include <QDir>

#include "app/files/lesson_library.h"
#include "app/gui/file_dialogs.h"
#include "app/look/glyphs.h"

namespace replab {
namespace {

QString length_of(const Lesson& lesson) {
    return Session::tr("%1 min · %2 steps").arg(lesson.minutes).arg(lesson.steps.size());
}

}  // namespace

Session::Session() {
    if (Result<std::vector<Lesson>> lessons = bundled_lessons()) {
        bundled_ = std::move(*lessons);
    } else {
        show_error(lessons.errors());
    }
    refresh_gallery();

    connect(&tuning_, &Tuning::changed, this, [this](const Assignment& assignment) {
        playback_.apply(assignment);
        judge_goals();
    });
    connect(&playback_, &Playback::readingsChanged, this, &Session::show_scenario_in_force);
    connect(&playback_, &Playback::stopped, this, [this](Diagnostic limit) {
        limit.source = guide_.lesson().source;
        show_error({limit});
    });
    connect(&exporter_, &Exporter::saved, this,
            [this](const QString& path) { emit notice(tr("Saved %1").arg(QDir::toNativeSeparators(path))); });
}

// Lessons

void Session::open(const Lesson& lesson, Overrides overrides) {
    overrides_ = std::move(overrides);
    show_error({});
    exporter_.close();
    guide_.open(lesson);
    tuning_.setSearch({});
    playback_.reset_view();
    goTo(overrides_.step.value_or(0));
    resume();
}

void Session::openLesson(const QString& name) {
    if (const Result<Lesson> lesson = load_lesson(name)) {
        open(*lesson);
    } else {
        show_error(lesson.errors());
    }
}

void Session::askForLessonFile() {
    ask_for_lesson_file(*this, [this](const QString& path) { openLesson(path); });
}

void Session::showGallery() {
    playback_.setSteering(false);
    playback_.setPlaying(false);
    in_lesson_ = false;
    emit placeChanged();
}

void Session::resume() {
    playback_.setPlaying(true);
    in_lesson_ = true;
    emit placeChanged();
}

void Session::refresh_gallery() {
    std::vector<LessonCard> cards;
    std::vector<LessonCard> open_ended;
    for (const Lesson& lesson : bundled_) {
        (lesson.minutes > 0 ? cards : open_ended)
            .push_back({qt_text(lesson.id), qt_text(lesson.title), qt_text(lesson.summary), length_of(lesson),
                        finished_.contains(lesson.source)});
    }
    gallery_.assign(std::move(cards));
    free_play_.assign(std::move(open_ended));
}

// Steps

void Session::goTo(int step) {
    guide_.turn_to(step);
    overrides_.step = guide_.lesson().steps.empty() ? std::nullopt : std::optional{step};
    const Staging& staging = guide_.content().staging;
    const Scenario opening = guide_.lesson().scenario_for(overrides_);
    tuning_.open(opening, staging.controls);
    playback_.stage(staging, opening);
    charts_.open(staging);
    judge_goals();
    restart();
}

void Session::next() {
    if (guide_.hidesAnswer()) return guide_.reveal();
    if (guide_.step() + 1 < guide_.stepCount()) return goTo(guide_.step() + 1);
    if (guide_.stepCount() > 1) finished_.insert(guide_.lesson().source);
    refresh_gallery();
    showGallery();
}

void Session::back() {
    if (guide_.step() > 0) goTo(guide_.step() - 1);
}

void Session::restart() {
    playback_.start(tuning_.with_changes());
    playback_.setPlaying(true);
}

void Session::resetStep() {
    playback_.reset_view();
    guide_.forget_prediction();
    goTo(guide_.step());
}

void Session::applySolution() {
    for (const Assignment& assignment : guide_.content().solution) tuning_.change(assignment);
    restart();
}

void Session::exportChart() {
    exporter_.open(charts_.chart());
}

Diagnostics Session::settle_at(Time moment) {
    playback_.setPlaying(false);
    playback_.start(tuning_.with_changes());
    playback_.with_run([&](Run& run) { run.advance_to(moment); });
    playback_.with_run([](const Run& /*run*/) {});  // the second view may have turned to a kick
    guide_.goals()->wait_for_verdicts();

    std::optional<Diagnostic> limit = playback_.snapshot().stopped;
    if (!limit) return {};
    limit->source = guide_.lesson().source;
    return {*limit};
}

void Session::judge_goals() {
    guide_.goals()->judge(guide_.content().goals, tuning_.with_changes());
}

// Not while a change is still on its way to the worker, or a dragged slider would jump back.
void Session::show_scenario_in_force() {
    if (!playback_.is_up_to_date() || in_force_ == playback_.frame().scenario) return;
    in_force_ = playback_.frame().scenario;
    tuning_.show(*in_force_);
}

void Session::show_error(const Diagnostics& errors) {
    error_ = qt_text(text_of(errors));
    emit errorChanged();
}

}  // namespace replab
