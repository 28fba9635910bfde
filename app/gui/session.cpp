#include "app/gui/session.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/jobs/freed_memory.h"
#include "app/look/qt_text.h"
#include "sim/lesson/write_lesson.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"
#include "sim/unreal/declared_code.h"

namespace replab {
Session::Session() {
    connect(&tuning_, &Tuning::changed, this, [this](const Assignment& assignment) {
        playback_.apply(assignment);
        judge_goals();
        changed_mid_run_ = !playback_.comparing();
        emit runChanged();
    });
    connect(&playback_, &Playback::restarted, this, [this] {
        changed_mid_run_ = false;
        emit runChanged();
    });
    connect(&instruments_, &Instruments::openChanged, this, &Session::runChanged);
    editor_.watch(playback_);
    connect(&charts_, &ChartTabs::tabsChanged, this, &Session::refresh_listing);
    connect(&drafts_, &Drafts::compiled, this, &Session::run_edited);
    connect(&blueprint_, &BlueprintEditor::refused, this, &Session::notice);
    connect(&blueprint_, &BlueprintEditor::textWanted, this, [this](code::Span span) {
        charts_.show(ChartTabs::SourcePage);
        editor_.show(span);
    });
    connect(&views_, &Views::packetPicked, this,
            [this](ClientId client, Direction direction, std::int64_t sequence, bool is_the_other_button) {
                why_.close();  // its card would hide the packet
                tickets_.isOpen() ? tickets_.touch_packet(client, direction, sequence, is_the_other_button)
                                  : inspector_.open(client, direction, sequence, is_the_other_button);
            });
    connect(&guide_, &Guide::everyGoalMet, this, [this] { gallery_.mark_done(guide_.lesson()); });
    connect(&guide_, &Guide::stepChanged, this, [this] { versus_.open(guide_.content()); });
    connect(&playback_, &Playback::readingsChanged, this, &Session::show_scenario_in_force);
    connect(&agenda_, &Agenda::moved, &presenter_, &Presenter::moved);
    connect(&sweeper_, &Sweeper::runPicked, this, &Session::play);
    connect(&unreal_settings_, &UnrealSettings::applied, this, &Session::restart);
    for (Sheet* const sheet : std::initializer_list<Sheet*>{&exporter_, &clipper_, &sweeper_,
                                                            &unreal_settings_, &keys_, &recap_, &sharing_}) {
        connect(sheet, &Sheet::notice, this, &Session::notice);
        connect(sheet, &Sheet::activeChanged, this, &Session::dialogChanged);
    }
    connect(&exporter_, &Sheet::activeChanged, this, [this] {
        if (exporter_.active()) was_playing_ = playback_.playing();
        playback_.setPlaying(!exporter_.active() && was_playing_);
    });
}

bool Session::hasDialog() const {
    return exporter_.active() || clipper_.active() || sweeper_.active() || unreal_settings_.active() ||
           keys_.active() || recap_.active() || sharing_.active();
}

bool Session::validates() const {
    return instruments_.open() || std::ranges::count(guide_.content().staging.panels, Panel::validation) > 0;
}

// Lessons

void Session::open(const Lesson& whole, Overrides overrides, const std::optional<Recording>& recording) {
    const bool resumes =
        !overrides.step && !recording && !presenter_.active() && whole.source != guide_.lesson().source;
    if (!whole.steps.empty() && !recording)
        overrides.step = overrides.step.value_or(resumes ? guide_.step_to_resume(whole) : 0);
    const Result<Lesson> opened = at_step(whole, overrides.step);
    if (!opened) return static_cast<void>(documents_.complain(opened.errors()));
    const Lesson& lesson = *opened;

    recap_.close();
    const Scenario start = lesson.scenario_for(overrides);
    if (recording || overrides.is_for_one_step) overrides.settings.clear();
    overrides_ = std::move(overrides);
    exporter_.close();
    sweeper_.forget();
    const bool is_another = lesson.source != guide_.lesson().source;
    documents_.shelve_edits();
    if (!guide_.lesson().named_edits.empty() && !tickets_.isOpen()) guide_.keep_code(drafts_.texts());
    guide_.open(lesson, resumes);
    drafts_.open(lesson);

    views_.reset();
    if (is_another) instruments_.setOpen(lesson.staging_for(overrides_.step).instruments);
    open_step(overrides_.step.value_or(0), start, recording.value_or(Recording{}));
    if (recording && !recording->views.empty()) views_.show_machines(recording->views);
    playback_.post([](const Experiment& /*experiment*/) { give_back_freed_memory(); });
    documents_.look_after(start, recording);
    why_.offer_fixes(!lesson.ticket);
    views_.drags_pawns = lesson.ticket.has_value();
    tickets_.open(start, recording);
    restore_kept_code();
    resume();
}

void Session::showGallery() {
    hunts_.stop();
    recap_.close();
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

// Steps

void Session::goTo(int step) {
    const bool has_own_code = !guide_.lesson().named_edits.empty() && step != guide_.step();
    if (has_own_code && !take_code_of(step)) return;
    if (step != guide_.step()) playback_.setSteering(false);
    overrides_.step = guide_.lesson().steps.empty() ? std::nullopt : std::optional{step};
    open_step(step, guide_.lesson().scenario_for(overrides_), {});
    if (has_own_code) restore_kept_code();
}

void Session::restore_kept_code() {
    if (const QStringList kept = guide_.kept_code(); !kept.isEmpty() && kept != drafts_.texts())
        drafts_.restore(kept);
}

// Each step's words are about its own code, so the learner's edits stay with the step that they were made in.
bool Session::take_code_of(int step) {
    const Result<Lesson> lesson = as_step_opens(guide_.lesson(), step);
    if (!documents_.complain(lesson.errors())) return false;
    guide_.keep_code(drafts_.texts());
    take_edited(*lesson);
    drafts_.open(*lesson);
    return true;
}

// It is made only while it is looked at.
void Session::refresh_listing() {
    const bool is_seen = charts_.page() == ChartTabs::SourcePage || charts_.page() == ChartTabs::GraphPage;
    if (is_seen && drafts_.is_listing())
        drafts_.show_listing(tuning_.with_changes(), guide_.content().staging);
}

bool Session::canEditCopy() const {
    const Scenario& scenario = tuning_.opening();
    return !scenario.program && !declared_classes(scenario, RulesWritten::those_that_run).empty();
}

void Session::editCopy() {
    const std::string id = guide_.lesson().id + "-in-code";
    Result<Lesson> copy =
        read_lesson(lesson_text_in_code(tr("%1, in code").arg(guide_.lessonTitle()).toStdString(),
                                        tuning_.with_changes(), guide_.content().staging),
                    id + ".toml");
    if (!documents_.complain(copy.errors())) return;
    copy->id = id;
    copy->warnings.clear();
    open(*copy);
}

// `start` is the step as it opens, unless a saved run began otherwise.
void Session::open_step(int step, const Scenario& start, const Recording& recording) {
    hunts_.forget();
    guide_.turn_to(step);
    overrides_.step = guide_.lesson_step();
    const Staging& staging = guide_.content().staging;
    tuning_.open(guide_.lesson().scenario_for(overrides_), staging.controls);
    tuning_.recall(start);
    playback_.stage(staging);
    views_.stage(staging);
    if (staging.instruments) instruments_.setOpen(true);
    playback_.start(start, recording.inputs, recording.end);
    playback_.setPlaying(true);
    const ChartTabs::Page program = blueprint_.shows_a_blueprint() || charts_.page() == ChartTabs::GraphPage
                                        ? ChartTabs::GraphPage
                                        : ChartTabs::SourcePage;
    charts_.open(staging, tuning_.has_code(), !guide_.content().goals.empty(),
                 guide_.lesson().ticket ? std::optional{ChartTabs::MovesPage}
                 : drafts_.is_listing() ? std::nullopt
                                        : std::optional{program});
    if (presenter_.active() && drafts_.is_listing()) charts_.show_featured();
    drafts_.focus_on(qt_text(staging.focus_on));
    judge_goals();
}

void Session::next() {
    if (guide_.hidesAnswer()) return guide_.asks() ? guide_.reveal() : guide_.ask();
    // A lesson with goals is done once they are met, wherever the learner is in it.
    if (guide_.is_last_step() && guide_.stepCount() > 1 && guide_.unfinished_steps().isEmpty())
        gallery_.mark_done(guide_.lesson());
    if (agenda_.stop() != nullptr) return agenda_.move(1) ? void() : finish_course();
    guide_.is_last_step() ? finish_lesson() : goTo(guide_.step() + 1);
}

void Session::finish_course() {
    if (presenter_.active()) return;
    showGallery();
    emit notice(tr("That was the last of this course. Its handout now holds your answers."));
}

void Session::finish_lesson() {
    const QString unfinished = guide_.unfinished_text();
    if (guide_.lesson().ending && !recap_.active()) return showEnding();
    if (!unfinished.isEmpty() && !presenter_.active() && !recap_.active()) emit notice(unfinished);
    showGallery();
}

void Session::showEnding() {
    playback_.setPlaying(false);
    recap_.open(guide_, presenter_.active(), agenda_.stop() == nullptr);
}

void Session::nextLesson() {
    if (agenda_.stop() != nullptr) {
        const Stop* const next = agenda_.next_stop();
        if (next != nullptr && next->kind == Stop::Kind::ending)
            agenda_.move(1);  // which is on show, or is skipped too
        return agenda_.move(1) ? void() : finish_course();
    }
    const QString following = gallery_.neighbour_of(guide_.lesson(), 1);
    following.isEmpty() ? showGallery() : documents_.open(following);
}

void Session::back() {
    if (agenda_.is_at_its_stop() && agenda_.move(-1)) return;
    if (guide_.step() > 0) goTo(guide_.step() - 1);
}

void Session::restart() {
    if (tickets_.isOpen() && !playback_.comparing()) return tickets_.replay();
    tuning_.recall(hunts_.without_moves(tuning_.with_changes()));
    hunts_.forget();
    playback_.comparing() ? playback_.seek(0s) : playback_.start(tuning_.with_changes());
    playback_.setPlaying(true);
}

// Within the open step, whose duration its goals need.
void Session::play(const Scenario& scenario) {
    Scenario start = scenario;
    start.duration = tuning_.with_changes().duration;
    tuning_.recall(start);
    judge_goals();
    playback_.start(start);
    playback_.setPlaying(true);
}

void Session::take_edited(const Lesson& lesson) {
    drop_unknown_settings(lesson.scenario, overrides_.settings);
    why_.close();
    sweeper_.forget();
    guide_.take_edited(lesson);
}

// The same fight to the same moment, with the settings that the learner has changed.
void Session::run_edited(const Lesson& lesson) {
    Scenario before;
    playback_.with_experiment_as_it_is([&](Experiment& experiment) { before = experiment.run().start(); });
    std::vector<Assignment> changes = changes_between(tuning_.opening(), before);
    drop_unknown_settings(lesson.scenario, changes);

    take_edited(lesson);
    const Scenario opening = lesson.scenario_for(overrides_);
    Scenario start = opening;
    assign(start, changes);
    start.seed = before.seed;
    start.duration = before.duration;
    tuning_.open(opening, guide_.content().staging.controls);
    tuning_.recall(start);
    const bool had_stopped = playback_.snapshot().stopped.has_value();
    playback_.replace_start(start, guide_.content().staging);
    if (had_stopped) playback_.setPlaying(true);
    documents_.note_edit();
    judge_goals();
    emit runChanged();
}

void Session::playSeed(int seed) {
    Scenario scenario = tuning_.with_changes();
    scenario.seed = static_cast<Seed>(std::clamp<double>(seed, 0, seed_field.max));
    play(scenario);
}

void Session::typeSeed(const QString& text) {
    const Result<double> seed = parse_quantity(seed_field, text.toStdString());
    seed ? playSeed(from_setting<int>(*seed)) : emit notice(tr("Seed: %1").arg(qt_text(seed.message())));
}

void Session::resetStep() {
    if (tickets_.isOpen()) return tickets_.startAgain();
    views_.reset();
    guide_.forget_prediction();
    if (const Result<Lesson> lesson = as_step_opens(guide_.lesson(), guide_.lesson_step());
        lesson && !lesson->named_edits.empty())
        drafts_.take(code_texts(*lesson), {});  // which can be undone
    goTo(guide_.step());
}

// Other changes are taken back, since the solution is only known to work without them.
void Session::applySolution() {
    notebook_.note_solution_shown();
    if (!guide_.content().solution_edits.empty()) {
        const Result<Lesson> mended = with_solution(guide_.lesson(), guide_.lesson_step());
        if (!documents_.complain(mended.errors())) return;
        drafts_.take(code_texts(*mended), {});
    }
    Scenario solved = tuning_.opening();
    assign(solved, guide_.content().solution);
    for (const Assignment& assignment : differences(tuning_.with_changes(), solved))
        tuning_.change(assignment);
    restart();
}

QStringList Session::troubles() {
    return {tr("Drop one"), tr("Outage"), tr("Lag spike"), tr("Server hitch"), tr("Late join")};
}

// For the client in focus.
void Session::makeTrouble(int trouble) {
    using Kind = Trouble::Kind;
    const ClientId client = views_.focus();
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
    views_.turn_to(players);
}

void Session::exportChart() {
    exporter_.open(ExportSource::of(views_, guide_), charts_.chart());
}

void Session::recordClip(bool dark) {
    playback_.setPlaying(false);
    ViewList shown;
    for (const Screen screen : views_.screens()) shown.push_back(screen.machine);
    clipper_.open(ExportSource::of(views_, guide_),
                  {qt_text(charts_.name()), playback_.speed(), dark, presenter_.active(), views_.notes(),
                   shown, views_.chosen_cameras()});
}

void Session::copyText(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    emit notice(tr("Copied"));
}

void Session::ask_why(Time moment) {
    playback_.setPlaying(false);
    playback_.seek(tuning_.with_changes().duration);
    std::optional<Incident> incident;
    playback_.with_experiment([&](const Experiment& experiment) {
        incident = telling_incident(experiment.run().incidents(), moment);
    });
    playback_.wait_for_worker();  // a view may have turned to a kick
    incident ? why_.go_to(*incident) : emit notice(tr("Nothing goes wrong in this run"));
}

Diagnostics Session::settle_at(Time moment) {
    playback_.setPlaying(false);
    playback_.seek(moment);
    playback_.wait_for_worker();
    playback_.wait_for_worker();  // a view may have turned to a kick
    guide_.goals()->wait_for_verdicts();
    guide_.budget()->wait_for_verdict();
    why_.wait_for_trials();
    tickets_.board()->wait_for_outcome();

    std::optional<Diagnostic> limit = playback_.snapshot().stopped;
    if (!limit) return {};
    if (limit->source.empty()) limit->source = guide_.lesson().source;
    return {*limit};
}

// On the step's own seed, so that a goal cannot be met by picking a lucky one.
void Session::judge_goals() {
    refresh_listing();
    Scenario scenario = hunts_.without_moves(tuning_.with_changes());
    if (guide_.content().staging.shows_verdict(guide_.lesson().scenario) ||
        guide_.content().staging.shows_verdict(scenario))
        guide_.budget()->judge(scenario);
    scenario.seed = overrides_.seed.value_or(guide_.lesson().scenario.seed);
    guide_.goals()->judge(guide_.content().goals, scenario);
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

}  // namespace replab
