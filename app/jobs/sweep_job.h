#pragma once

#include <QElapsedTimer>
#include <QThreadPool>
#include <atomic>
#include <mutex>

#include "sim/search/sweep.h"

namespace replab {

// A sweep being run on several threads. Each run has its own place in the results, so they do not depend on
// how many threads there are.
class SweepJob {
public:
    SweepJob(Sweep sweep, int threads, QThread::Priority priority = QThread::InheritPriority);
    ~SweepJob();
    SweepJob(const SweepJob&) = delete;
    SweepJob& operator=(const SweepJob&) = delete;

    void cancel() { cancelled_ = true; }
    // True once no thread is at work.
    bool wait(int milliseconds) { return pool_.waitForDone(milliseconds); }

    [[nodiscard]] const Sweep& sweep() const { return sweep_; }
    [[nodiscard]] SweepResults results() const;
    [[nodiscard]] int runs_made() const { return made_; }
    // A run that was stopped at a limit, which ends the sweep.
    [[nodiscard]] Diagnostics errors() const;
    // "40 of 160 runs, about 12 s left"
    [[nodiscard]] std::string progress_text() const;

private:
    void work();

    const Sweep sweep_;
    std::atomic_int taken_ = 0;
    std::atomic_int made_ = 0;
    std::atomic_bool cancelled_ = false;
    QElapsedTimer running_for_;
    mutable std::mutex mutex_;
    SweepResults results_;
    Diagnostics errors_;
    QThreadPool pool_;
};

}  // namespace replab
