#include "app/gui/lesson/why.h"

#include "app/look/qt_text.h"
#include "sim/explain/trial.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr std::size_t most_remedies = 2;

}  // namespace

Why::Why(Views& views, Tuning& tuning)
    : views_(views),
      playback_(views.playback()),
      tuning_(tuning),
      trials_(0ms, [this](const std::vector<Explanation::Remedy>& cures) {
          cures_ = cures;
          emit changed();
      }) {
    connect(&views, &Views::whyAsked, this, &Why::show);
    connect(&playback_, &Playback::readingsChanged, this, &Why::watch_the_fight);
    // A change replays B from its start, so the incident may no longer be in it.
    connect(&tuning, &Tuning::changed, this, [this] {
        if (playback_.comparing()) close();
    });
    connect(&playback_, &Playback::restarted, this, [this] {
        awaits_new_run_ = true;
        played_to_ = {};
        pauses_ = playback_.staging().pause_on_incident;
        emit pausingChanged();
        close();
    });
}

void Why::show(const Incident& incident) {
    if (awaits_new_run_) return;
    told_ = explain(incident);
    if (!offers_fixes_) told_.candidates.clear();
    client_ = incident.client;
    happened_ = incident.time;
    try_candidates(incident);
    std::vector<MomentRow> rows;
    for (const auto& [time, sentence] : told_.chain) {
        const bool same_moment =
            &time != &told_.chain.front().time && time == told_.chain[rows.size() - 1].time;
        rows.push_back({same_moment ? QString{} : qt_text(moment_text(time)), qt_text(sentence)});
    }
    moments_.assign(std::move(rows));
    emit changed();
}

// Each is tried as tryRemedy() would apply it. With a run pinned, that is from the start.
void Why::try_candidates(const Incident& incident) {
    cures_.clear();
    if (told_.candidates.empty()) return trials_.cancel();
    RemedyTrials trials;
    playback_.with_experiment_as_it_is([&](const Experiment& experiment) {
        trials = experiment.pinned() != nullptr
                     ? RemedyTrials::from_the_start(experiment.run())
                     : RemedyTrials::from_moment(experiment.run(), told_.rewind_to());
    });
    trials_.start([trials, incident, told = told_](const auto& cancelled) {
        return RemedyTrials{trials}.cures_for(incident, told, most_remedies, cancelled);
    });
}

void Why::go_to(const Incident& incident) {
    if (awaits_new_run_) return;
    playback_.setPlaying(false);
    playback_.seek(incident.time + 1us);
    show(incident);
    views_.turn_to(client_);
}

QString Why::question() const {
    return qt_text(told_.question);
}

QString Why::rule() const {
    return qt_text(told_.marked_rule());
}

QStringList Why::remedies() const {
    QStringList labels;
    for (const Explanation::Remedy& remedy : cures_)
        labels.append(tr("Rewind and try %1").arg(qt_text(remedy.label)));
    return labels;
}

QString Why::trialNote() const {
    if (trials_.is_busy()) return tr("Trying some fixes…");
    return cures_.empty() && !told_.candidates.empty() ? qt_text(told_.no_cure()) : QString{};
}

void Why::close() {
    trials_.cancel();
    cures_.clear();
    told_ = {};
    moments_.assign({});
    emit changed();
}

void Why::stepIncident(int direction) {
    const std::vector<Incident> incidents = *playback_.snapshot().incidents;
    const Time here = playback_.snapshot().playhead - 1us;
    const auto later = std::ranges::upper_bound(incidents, here, {}, &Incident::time);
    const auto not_earlier = std::ranges::lower_bound(incidents, here, {}, &Incident::time);
    if (direction > 0 && later != incidents.end()) go_to(*later);
    if (direction < 0 && not_earlier != incidents.begin()) go_to(*(not_earlier - 1));
}

void Why::goToMoment(int moment) {
    playback_.setPlaying(false);
    playback_.seek(told_.chain.at(moment).time + 1us);
    views_.turn_to(client_);
}

void Why::tryRemedy(int remedy) {
    const std::vector<Assignment> changes = cures_.at(remedy).changes;
    playback_.seek(told_.rewind_to());
    close();
    for (const Assignment& change : changes) tuning_.change(change);
    playback_.setPlaying(true);
}

void Why::watch_the_fight() {
    if (!playback_.is_up_to_date()) return;
    awaits_new_run_ = false;
    if (!told_.question.empty() && playback_.snapshot().end < happened_) close();  // a fork has undone it
    const std::shared_ptr<const std::vector<Incident>> incidents = playback_.snapshot().incidents;
    const auto first = std::ranges::lower_bound(*incidents, played_to_, {}, &Incident::time);
    if (pauses_ && playback_.playing() && first != incidents->end() && first->time < playback_.frame().now) {
        pauses_ = false;
        emit pausingChanged();
        playback_.setPlaying(false);
        return playback_.seek(first->time + 1us);
    }
    if (!pauses_ || !playback_.playing()) played_to_ = playback_.frame().now;
}

}  // namespace replab
