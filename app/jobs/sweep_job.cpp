#include "app/jobs/sweep_job.h"

#include <fmt/format.h>

namespace replab {

SweepJob::SweepJob(Sweep sweep, int threads, QThread::Priority priority)
    : sweep_(std::move(sweep)), results_(sweep_.run_count()) {
    running_for_.start();
    pool_.setMaxThreadCount(threads);
    pool_.setThreadPriority(priority);
    for (int thread = 0; thread < threads; ++thread) pool_.start([this] { work(); });
}

SweepJob::~SweepJob() {
    cancel();
    pool_.waitForDone();
}

// Every cell gets one seed before any gets two, so the picture fills evenly and the pace so far is a fair
// guide.
void SweepJob::work() {
    const int cells = sweep_.run_count() / sweep_.seeds;
    for (int turn = taken_++; turn < sweep_.run_count() && !cancelled_; turn = taken_++) {
        const int run = turn % cells * sweep_.seeds + turn / cells;
        Result<Readings> readings = measure(sweep_, run, [this] { return cancelled_.load(); });
        const std::scoped_lock lock{mutex_};
        if (readings) {
            results_[run] = std::move(*readings);
            ++made_;
        } else if (!cancelled_.exchange(true)) {
            errors_ = readings.errors();
        }
    }
}

SweepResults SweepJob::results() const {
    const std::scoped_lock lock{mutex_};
    return results_;
}

Diagnostics SweepJob::errors() const {
    const std::scoped_lock lock{mutex_};
    return errors_;
}

std::string SweepJob::progress_text() const {
    const int made = made_;
    std::string text = fmt::format("{} of {} runs", made, sweep_.run_count());
    if (made == 0 || made == sweep_.run_count() || cancelled_) return text;
    const qint64 left = running_for_.elapsed() * (sweep_.run_count() - made) / made / 1000 + 1;
    return text + (left < 120 ? fmt::format(", about {} s left", left)
                              : fmt::format(", about {} min left", left / 60));
}

}  // namespace replab
