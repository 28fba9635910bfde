#include "app/gui/lesson/why.h"

#include "app/look/qt_text.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr Time in_sight_for = 3s;
constexpr std::size_t most_remedies = 2;

}  // namespace

Why::Why(Playback& playback, Tuning& tuning) : playback_(playback), tuning_(tuning) {
    connect(&playback, &Playback::readingsChanged, this, &Why::watch_the_fight);
    // A change replays B from its start, so the incident may no longer be in it.
    connect(&tuning, &Tuning::changed, this, [this] {
        if (playback_.comparing()) close();
    });
    connect(&playback, &Playback::restarted, this, [this] {
        awaits_new_run_ = true;
        played_to_ = {};
        kick_shown_ = long_ago;
        pauses_ = playback_.staging().pause_on_incident;
        emit pausingChanged();
        close();
    });
}

void Why::show(const Incident& incident) {
    if (awaits_new_run_) return;
    told_ = explain(incident);
    client_ = incident.client;
    happened_ = incident.time;
    told_.remedies.resize(std::min(told_.remedies.size(), most_remedies));
    std::vector<MomentRow> rows;
    for (const auto& [time, sentence] : told_.chain) {
        const bool same_moment =
            &time != &told_.chain.front().time && time == told_.chain[rows.size() - 1].time;
        rows.push_back({same_moment ? QString{} : qt_text(moment_text(time)), qt_text(sentence)});
    }
    moments_.assign(std::move(rows));
    emit changed();
}

void Why::go_to(const Incident& incident) {
    if (awaits_new_run_) return;
    playback_.setPlaying(false);
    playback_.seek(incident.time + 1us);
    show(incident);
    turn_to_client();
}

void Why::turn_to_client() {
    if (playback_.watched()[1] != client_ && (playback_.watched()[0] != client_ || playback_.comparing()))
        playback_.watch(2, client_);
    playback_.setFollowed(playback_.watched()[1] == client_ ? 1 : 0);
}

const Incident* Why::lately(const Snapshot& snapshot, const MachineView& machine) {
    for (auto incident = snapshot.incidents->rbegin(); incident != snapshot.incidents->rend(); ++incident) {
        if (incident->client != machine.client || incident->time >= snapshot.frame.now ||
            incident->kind == Incident::Kind::missing_effect)
            continue;
        const bool lasts =
            incident->kind == Incident::Kind::desync || (incident->kick && machine.kick) ||
            (incident->kind == Incident::Kind::stale_widget && machine.widgets.health_bar != machine.health);
        return lasts || snapshot.frame.now - incident->time < in_sight_for ? &*incident : nullptr;
    }
    return nullptr;
}

QString Why::question() const {
    return qt_text(told_.question);
}

QString Why::rule() const {
    return qt_text(told_.marked_rule());
}

QStringList Why::remedies() const {
    QStringList labels;
    for (const Explanation::Remedy& remedy : told_.remedies)
        labels.append(tr("Rewind and try %1").arg(qt_text(remedy.label)));
    return labels;
}

void Why::close() {
    told_ = {};
    moments_.assign({});
    emit changed();
}

void Why::explainView(int view) {
    if (const Incident* const incident = lately(playback_.snapshot(), playback_.machine_of(view)))
        show(*incident);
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
    turn_to_client();
}

void Why::tryRemedy(int remedy) {
    const Assignment change = told_.remedies.at(remedy).change;
    kick_shown_ = told_.rewind_to();
    close();
    playback_.seek(kick_shown_);
    tuning_.change(change);
    playback_.setPlaying(true);
}

// A kick on screen explains itself. Any other incident does where the fight is to pause on the first.
void Why::watch_the_fight() {
    if (!playback_.is_up_to_date()) return;
    awaits_new_run_ = false;
    if (!told_.question.empty() && playback_.snapshot().end < happened_) close();  // a fork has undone it
    const std::shared_ptr<const std::vector<Incident>> incidents = playback_.snapshot().incidents;
    const auto first = std::ranges::lower_bound(*incidents, played_to_, {}, &Incident::time);
    if (pauses_ && playback_.playing() && first != incidents->end() && first->time < playback_.frame().now) {
        pauses_ = false;
        emit pausingChanged();
        return go_to(*first);
    }
    if (!pauses_ || !playback_.playing()) played_to_ = playback_.frame().now;

    for (const int view : {1, 2}) {
        const MachineView& machine = playback_.machine_of(view);
        const Incident* const kick = machine.kick ? lately(playback_.snapshot(), machine) : nullptr;
        if (kick == nullptr || kick->time <= kick_shown_) continue;
        kick_shown_ = kick->time;
        show(*kick);
    }
}

}  // namespace replab
