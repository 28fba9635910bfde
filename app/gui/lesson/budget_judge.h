#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "app/gui/common/background_job.h"
#include "app/gui/common/row_model.h"
#include "sim/figures/budget_verdict.h"

namespace replab {

// One user of the bandwidth. `start` and `share` are of the width of the bar.
struct BudgetUseRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString amount MEMBER amount)
    Q_PROPERTY(double start MEMBER start)
    Q_PROPERTY(double share MEMBER share)
    Q_PROPERTY(bool isRest MEMBER is_rest)

public:
    friend bool operator==(const BudgetUseRow&, const BudgetUseRow&) = default;

    QString name;
    QString amount;
    double start = 0;
    double share = 0;
    bool is_rest = false;
};

// Says whether the game fits its budget, from a fresh run with the present settings, as `replab run` would.
class BudgetJudge : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Guide owns it")
    Q_PROPERTY(bool shown MEMBER shown_ NOTIFY changed)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(int severity READ severity NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString need READ need NOTIFY changed)
    Q_PROPERTY(QString stale READ stale NOTIFY changed)
    Q_PROPERTY(QString method READ method NOTIFY changed)
    Q_PROPERTY(double budgetShare READ budgetShare NOTIFY changed)
    Q_PROPERTY(replab::RowModel* uses READ uses CONSTANT)

public:
    BudgetJudge();

    // The old verdict stays, dimmed, until the new one is there.
    void judge(const Scenario& scenario);
    void hide();
    void wait_for_verdict() { job_.wait(); }

    [[nodiscard]] bool busy() const { return job_.is_busy(); }
    [[nodiscard]] int severity() const { return static_cast<int>(verdict_.fit); }
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString need() const;
    [[nodiscard]] QString stale() const;
    [[nodiscard]] QString method() const;
    [[nodiscard]] double budgetShare() const { return verdict_.budget / full_width(); }
    RowModel* uses() { return &uses_; }

signals:
    void changed();

private:
    void show(const BudgetVerdict& verdict);
    [[nodiscard]] double full_width() const { return std::max({1.0, verdict_.needed, verdict_.budget}); }

    bool shown_ = false;
    Time duration_{};
    BudgetVerdict verdict_;
    Rows<BudgetUseRow> uses_;
    BackgroundJob<BudgetVerdict> job_;
};

}  // namespace replab
