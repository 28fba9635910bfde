#include "app/gui/hunts.h"

#include "app/gui/session.h"
#include "app/jobs/on_all_cores.h"
#include "app/look/qt_text.h"
#include "sim/scenario/catalog.h"

namespace replab {

Hunts::Hunts(Session& session)
    : session_(session), job_(0ms, [this](const std::shared_ptr<const Result<FixVerdict>>& verdict) {
          ticking_.stop();
          if (*verdict) done_(**verdict);
          if (!*verdict) session_.documents()->complain(verdict->errors());
          emit changed();
      }) {
    ticking_.setInterval(60ms);
    connect(&ticking_, &QTimer::timeout, this, &Hunts::progressed);
    connect(&session.drafts(), &Drafts::compiled, this, [this] {
        finding_.clear();
        stop();
    });
}

void Hunts::run(Work work, Done done) {
    done_ = std::move(done);
    finding_.clear();
    tries_ = std::make_shared<std::atomic_int>();
    job_.start([work = std::move(work), tries = tries_](const auto& cancelled) {
        return std::make_shared<const Result<FixVerdict>>(
            work({on_all_cores, cancelled, [tries](int done_so_far) { *tries = done_so_far; }}));
    });
    ticking_.start();
    emit progressed();
    emit changed();
}

void Hunts::stop() {
    job_.cancel();
    ticking_.stop();
    emit changed();
}

void Hunts::forget() {
    finding_.clear();
    put_back_.clear();
    stop();
}

void Hunts::tryToBreak() {
    session_.drafts().compile();
    if (session_.drafts().has_errors())
        return emit session_.notice(tr("The code has an error. Mend that first."));
    if (session_.tickets()->isOpen()) return session_.tickets()->test_the_fix();
    const Hunt plan = hunt_for(session_.guide()->lesson(), without_moves(session_.tuning()->with_changes()));
    run(
        [plan](const HuntHooks& hooks) -> Result<FixVerdict> {
            const Result<HuntResult> result = hunt(plan, hooks);
            if (!result) return result.errors();
            return FixVerdict{.hunted = *result};
        },
        [this, plan](const FixVerdict& verdict) { tell(plan, verdict.hunted); });
}

void Hunts::tell(const Hunt& plan, const HuntResult& result) {
    has_broken_ = result.is_broken();
    if (!has_broken_) {
        finding_ = tr("%1 tries with lost packets, lag spikes, outages, freezes, late joins, walks out of "
                      "range and a host gave no crash, kick, failed ensure or %2.")
                       .arg(result.tries)
                       .arg(plan.standard.minds_desyncs ? tr("lasting desync") : tr("false claim"));
        return;
    }
    finding_ =
        (result.moves.empty() ? tr("It breaks with no help. ") : tr("Broken on try %1. ").arg(result.tries)) +
        qt_text(story_of(result.moves, result.failure));
    play(plan.scenario, result.moves, result.moves.empty() ? 0s : result.moves.front().time);
}

void Hunts::play(const Scenario& plain, const NetworkMoves& moves, Time from) {
    const Scenario start = start_with(plain, moves);
    put_back_ = differences(start, plain);
    session_.tuning()->recall(start);
    Playback& playback = *session_.playback();
    playback.start(start, inputs_for(moves));
    playback.seek(std::max<Time>(from - 800ms, 0s));
    playback.setPlaying(true);
    if (!moves.empty() && moves.back().client != nobody) session_.views()->turn_to(moves.back().client);
}

Scenario Hunts::without_moves(Scenario scenario) const {
    assign(scenario, put_back_);
    return scenario;
}

// The gravest kind of incident, and the first of those.
void Hunts::askWhy() {
    using enum Incident::Kind;
    Playback& playback = *session_.playback();
    playback.seek(playback.frame().scenario->duration);
    playback.wait_for_worker();
    const std::vector<Incident> incidents = *playback.snapshot().incidents;
    for (const Incident::Kind kind : {crash, kick, desync, missing_effect, failed_ensure}) {
        if (const auto found = std::ranges::find(incidents, kind, &Incident::kind); found != incidents.end())
            return session_.why()->go_to(*found);
    }
    playback.setPlaying(false);
    emit session_.notice(
        tr("Every call and value arrived, so look at who ran what. Click a variable to see it on each "
           "machine."));
}

}  // namespace replab
