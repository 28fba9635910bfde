#pragma once

#include "app/gui/common/background_job.h"
#include "app/gui/common/row_model.h"
#include "sim/lesson/check.h"

namespace replab {

struct GoalRow {
    Q_GADGET
    Q_PROPERTY(QString text MEMBER text)
    Q_PROPERTY(QString shortfall MEMBER shortfall)
    Q_PROPERTY(bool judged MEMBER judged)
    Q_PROPERTY(bool met MEMBER met)
    Q_PROPERTY(int failingSeed MEMBER failing_seed)

public:
    friend bool operator==(const GoalRow&, const GoalRow&) = default;

    QString text;
    bool judged = false;
    bool met = false;
    QString shortfall;
    int failing_seed = -1;  // of a goal that asks for several
};

// Judges a step's goals in the background, on a fresh run with the present settings.
// So a kick earlier in the fight on screen does not bar them.
class GoalJudge : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Guide owns it")
    Q_PROPERTY(replab::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString method READ method NOTIFY verdictsChanged)
    Q_PROPERTY(int runs READ runs NOTIFY verdictsChanged)
    Q_PROPERTY(bool allMet READ allMet NOTIFY verdictsChanged)

public:
    GoalJudge();

    // Replaces whatever was being judged.
    void judge(std::vector<Goal> goals, const Scenario& scenario);
    void wait_for_verdicts() { job_.wait(); }

    RowModel* rows() { return &rows_; }
    [[nodiscard]] bool allMet() const;
    [[nodiscard]] int runs() const;
    [[nodiscard]] QString method() const;

signals:
    void verdictsChanged();

private:
    void show(const std::vector<Verdict>& verdicts);

    std::vector<Goal> goals_;
    Time duration_{};
    Rows<GoalRow> rows_;
    BackgroundJob<std::vector<Verdict>> job_;
};

}  // namespace replab
