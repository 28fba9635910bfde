#include "app/gui/lesson/goal_judge.h"

#include <algorithm>

#include "app/look/qt_text.h"
#include "sim/scenario/quantity.h"

namespace replab {

GoalJudge::GoalJudge() : job_(250ms, [this](const std::vector<Verdict>& verdicts) { show(verdicts); }) {}

void GoalJudge::judge(std::vector<Goal> goals, const Scenario& scenario) {
    goals_ = std::move(goals);
    duration_ = scenario.duration;
    show({});
    if (goals_.empty()) return job_.cancel();
    job_.start([goals = goals_, scenario](const auto& cancelled) {
        const Result<std::vector<Verdict>> verdicts = judge_goals(goals, scenario, cancelled);
        return verdicts ? *verdicts : std::vector<Verdict>(goals.size(), Verdict{.met = false});
    });
}

void GoalJudge::show(const std::vector<Verdict>& verdicts) {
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

int GoalJudge::runs() const {
    return goals_.empty() ? 1 : std::ranges::max(goals_, {}, &Goal::seeds).seeds;
}

QString GoalJudge::method() const {
    return (runs() > 1 ? tr("Judged on %1 fresh runs of %2, a seed each.").arg(runs())
                       : tr("Judged on a fresh %1 run with your settings."))
        .arg(qt_text(quantity_text(duration_field, seconds(duration_))));
}

}  // namespace replab
