#include "app/gui/lesson/goal_judge.h"

#include <QtConcurrent/QtConcurrentRun>

#include <algorithm>

#include "app/look/qt_text.h"
#include "sim/scenario/quantity.h"

namespace replab {

GoalJudge::GoalJudge() {
    pool_.setMaxThreadCount(1);
    pool_.setThreadPriority(QThread::LowPriority);
    settling_.setSingleShot(true);
    settling_.setInterval(250ms);
    connect(&settling_, &QTimer::timeout, this, &GoalJudge::start);
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        if (!*cancelled_) show(watcher_.result());
    });
}

GoalJudge::~GoalJudge() {
    *cancelled_ = true;
    pool_.waitForDone();
}

void GoalJudge::judge(std::vector<Goal> goals, const Scenario& scenario) {
    *cancelled_ = true;
    goals_ = std::move(goals);
    scenario_ = scenario;
    show({});
    settling_.start();
}

void GoalJudge::start() {
    settling_.stop();
    cancelled_ = std::make_shared<std::atomic_bool>(false);
    watcher_.setFuture(
        QtConcurrent::run(&pool_, [goals = goals_, scenario = scenario_, cancelled = cancelled_] {
            const Result<std::vector<Verdict>> verdicts =
                judge_goals(goals, scenario, [&] { return cancelled->load(); });
            return verdicts ? *verdicts : std::vector<Verdict>(goals.size(), Verdict{.met = false});
        }));
}

void GoalJudge::wait_for_verdicts() {
    if (has_verdicts_) return;
    if (settling_.isActive()) start();
    show(watcher_.result());
}

void GoalJudge::show(const std::vector<Verdict>& verdicts) {
    has_verdicts_ = verdicts.size() == goals_.size();
    std::vector<GoalRow> rows;
    for (std::size_t index = 0; index < goals_.size(); ++index) {
        const bool judged = index < verdicts.size();
        rows.push_back({qt_text(goals_[index].text), judged, judged && verdicts[index].met,
                        judged ? qt_text(verdicts[index].shortfall) : QString{}});
        if (judged && goals_[index].seeds > 1 && verdicts[index].seed)
            rows.back().failing_seed = static_cast<int>(*verdicts[index].seed);
    }
    rows_.assign(std::move(rows));
    emit verdictsChanged();
}

bool GoalJudge::allMet() const {
    return std::ranges::all_of(rows_.rows(), &GoalRow::met);
}

QString GoalJudge::method() const {
    const int seeds = goals_.empty() ? 1 : std::ranges::max(goals_, {}, &Goal::seeds).seeds;
    return (seeds > 1 ? tr("Judged on %1 fresh runs of %2, a seed each.").arg(seeds)
                      : tr("Judged on a fresh %1 run with your settings."))
        .arg(qt_text(quantity_text(duration_field, seconds(scenario_.duration))));
}

}  // namespace replab
