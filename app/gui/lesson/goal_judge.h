#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>
#include <atomic>
#include <memory>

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
    Q_PROPERTY(bool allMet READ allMet NOTIFY verdictsChanged)

public:
    GoalJudge();
    ~GoalJudge() override;

    // Replaces whatever was being judged.
    void judge(std::vector<Goal> goals, const Scenario& scenario);
    void wait_for_verdicts();

    RowModel* rows() { return &rows_; }
    [[nodiscard]] bool allMet() const;
    [[nodiscard]] QString method() const;

signals:
    void verdictsChanged();

private:
    void start();
    void show(const std::vector<Verdict>& verdicts);

    std::vector<Goal> goals_;
    bool has_verdicts_ = false;
    Scenario scenario_;
    Rows<GoalRow> rows_;
    QTimer settling_;  // waits for a slider to stop
    std::shared_ptr<std::atomic_bool> cancelled_ = std::make_shared<std::atomic_bool>();
    QThreadPool pool_;
    QFutureWatcher<std::vector<Verdict>> watcher_;
};

}  // namespace replab
