#include "app/gui/session.h"

#include <QDir>

#include <QtConcurrentRun>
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
    connect(&replay_check_, &QFutureWatcherBase::finished, this, [this] {
        if (replay_check_.isCanceled() || replay_check_.result().empty()) return;
        show_error({{replay_check_.result(), guide_.lesson().source}});
    });
    connect(&exporter_, &Exporter::saved, this,
            [this](const QString& path) { emit notice(tr("Saved %1").arg(QDir::toNativeSeparators(path))); });
}

// Lessons

void Session::open(const Lesson& lesson, Overrides overrides, const std::optional<Recording>& recording) {
    const Scenario start = lesson.scenario_for(overrides);
    if (recording) overrides.settings.clear();  // they were changes to one step
    overrides_ = std::move(overrides);
    replay_check_.cancel();
    show_error({});
    exporter_.close();
    guide_.open(lesson);
    tuning_.setSearch({});
    playback_.reset_view();
    goTo(overrides_.step.value_or(0));
    if (recording) replay(start, *recording);
    resume();
}

void Session::openLesson(const QString& name) {
    const Result<Opened> opened = open_document(name);
    if (!opened) return show_error(opened.errors());
    open(opened->lesson, opened->recording ? opened->recording->overrides : Overrides{}, opened->recording);
}

void Session::askForLessonFile() {
    ask_for_lesson_file(*this, [this](const QString& path) { openLesson(path); });
}

void Session::replay(const Scenario& start, const Recording& recording) {
    playback_.start(start, recording.inputs, recording.end);
    replay_check_.setFuture(QtConcurrent::run([start, recording](QPromise<std::string>& complaint) {
        Run run{start, recording.inputs, 0};
        while (run.world().now() < recording.end && !run.world().stopped() && !complaint.isCanceled()) {
            run.advance_to(std::min<Time>(recording.end, run.world().now() + 1s));
        }
        complaint.addResult(recording.complaint_about(run.world()));
    }));
}

void Session::askWhereToSaveRun() {
    playback_.setPlaying(false);
    ask_where_to_save(*this, tr("Save the run"),
                      QDir{}.absoluteFilePath(qt_text(guide_.lesson().id + ".replab")),
                      [this](const QString& path) { save_run_as(path); });
}

// All of it, even where the playhead has been taken back.
void Session::save_run_as(const QString& path) {
    Diagnostics errors;
    playback_.with_experiment([&](const Experiment& experiment) {
        Run whole = experiment.run();
        whole.seek(experiment.end());
        errors = save_run(path, guide_.lesson(), overrides_.step, whole);
    });
    show_error(errors);
    if (errors.empty()) emit notice(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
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
    playback_.start(opening);
    playback_.setPlaying(true);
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
    playback_.comparing() ? playback_.seek(0s) : playback_.start(tuning_.with_changes());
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

QStringList Session::troubles() {
    return {tr("Drop one"), tr("Outage"), tr("Lag spike"), tr("Server hitch"), tr("Late join")};
}

// For the client on the wire.
void Session::makeTrouble(int trouble) {
    using Kind = Trouble::Kind;
    const ClientId client = playback_.frame().followed;
    const std::array<Trouble, 4> on_the_link{{{Kind::drop_down, client},
                                              {Kind::outage, client, 1s},
                                              {Kind::spike, client, 1s},
                                              {Kind::server_hitch, client, 500ms}}};
    if (trouble < size_of(on_the_link)) return playback_.apply(on_the_link.at(trouble));
    const int players = tuning_.shown().game.players;
    if (players == max_players) return;
    if (playback_.comparing())
        tuning_.change({client_prefix(players) + "join_at", seconds(playback_.snapshot().playhead)});
    tuning_.change({"players", players + 1.0});
    playback_.watch(2, players);
}

void Session::exportChart() {
    exporter_.open(charts_.chart());
}

Diagnostics Session::settle_at(Time moment) {
    playback_.setPlaying(false);
    playback_.seek(moment);
    playback_.with_run([](const Run& /*run*/) {});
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
    if (!playback_.is_up_to_date()) return;
    if (std::exchange(chosen_, playback_.snapshot().chosen) != playback_.snapshot().chosen &&
        !differences(tuning_.with_changes(), *chosen_).empty()) {
        tuning_.recall(*chosen_);
        judge_goals();
    }
    if (in_force_ == playback_.frame().scenario) return;
    in_force_ = playback_.frame().scenario;
    tuning_.show(*in_force_);
}

void Session::show_error(const Diagnostics& errors) {
    error_ = qt_text(text_of(errors));
    emit errorChanged();
}

}  // namespace replab
