#include "app/gui/lesson/budget_judge.h"

#include "app/gui/common/rich_text.h"
#include "app/look/qt_text.h"
#include "sim/run/run.h"
#include "sim/scenario/quantity.h"

namespace replab {

BudgetJudge::BudgetJudge() : job_(250ms, [this](const BudgetVerdict& verdict) { show(verdict); }) {}

void BudgetJudge::judge(const Scenario& scenario) {
    shown_ = true;
    duration_ = scenario.duration;
    job_.start([scenario](const auto& cancelled) {
        const Result<World> world = simulate(scenario, cancelled);
        return world ? budget_verdict_of(*world)
                     : BudgetVerdict{.fit = BudgetVerdict::Fit::does_not_fit,
                                     .headline = "No verdict",
                                     .need = "The run stopped: " + world.message() + "."};
    });
    emit changed();
}

void BudgetJudge::hide() {
    job_.cancel();
    shown_ = false;
    show({});
}

void BudgetJudge::show(const BudgetVerdict& verdict) {
    verdict_ = verdict;
    std::vector<BudgetUseRow> rows;
    double start = 0;
    for (const BudgetVerdict::Use& use : verdict.uses) {
        rows.push_back({qt_text(use.name), qt_text(bandwidth_text(use.bytes_per_second)), start,
                        use.bytes_per_second / full_width(), use.is_rest});
        start += rows.back().share;
    }
    uses_.assign(std::move(rows));
    emit changed();
}

QString BudgetJudge::headline() const {
    return verdict_.headline.empty() ? tr("Will it fit?") : qt_text(verdict_.headline);
}

QString BudgetJudge::need() const {
    return unbroken_units(qt_text(verdict_.need));
}

QString BudgetJudge::stale() const {
    return unbroken_units(qt_text(verdict_.stale));
}

QString BudgetJudge::method() const {
    return (busy() ? tr("Measuring a %1 run…") : tr("From a fresh %1 run"))
        .arg(qt_text(span_text(duration_)));
}

}  // namespace replab
