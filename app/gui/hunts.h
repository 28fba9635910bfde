#pragma once

#include <QtQml/qqmlregistration.h>

#include "app/gui/common/background_job.h"
#include "sim/lesson/judge.h"

namespace replab {

class Session;

// Try to break it: runs the hunt beside the window, and plays what it finds.
class Hunts : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(QString progress READ progress NOTIFY progressed)
    Q_PROPERTY(double share READ share NOTIFY progressed)
    Q_PROPERTY(QString finding MEMBER finding_ NOTIFY changed)
    Q_PROPERTY(bool hasBroken READ hasBroken NOTIFY changed)

public:
    using Work = std::function<Result<FixVerdict>(const HuntHooks&)>;
    using Done = std::function<void(const FixVerdict&)>;

    explicit Hunts(Session& session);

    void run(Work work, Done done);
    void wait() { job_.wait(); }
    // From just before the first of them.
    void play(const Scenario& plain, const NetworkMoves& moves, Time from);
    // As the learner had it, before a late join or a host was put in.
    [[nodiscard]] Scenario without_moves(Scenario scenario) const;
    void forget();

    [[nodiscard]] bool running() const { return job_.is_busy(); }
    [[nodiscard]] QString progress() const { return tr("Try %1 of %2").arg(tries_->load()).arg(usual_tries); }
    [[nodiscard]] double share() const { return static_cast<double>(tries_->load()) / usual_tries; }
    [[nodiscard]] bool hasBroken() const { return !finding_.isEmpty() && has_broken_; }

    Q_INVOKABLE void tryToBreak();
    Q_INVOKABLE void stop();
    Q_INVOKABLE void askWhy();

signals:
    void changed();
    void progressed();

private:
    void tell(const Hunt& plan, const HuntResult& result);

    Session& session_;
    Done done_;
    QString finding_;
    bool has_broken_ = false;
    std::vector<Assignment> put_back_;
    std::shared_ptr<std::atomic_int> tries_ = std::make_shared<std::atomic_int>();
    QTimer ticking_;
    BackgroundJob<std::shared_ptr<const Result<FixVerdict>>> job_;
};

}  // namespace replab
