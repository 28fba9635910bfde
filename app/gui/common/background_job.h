#pragma once

#include <QtConcurrent/QtConcurrentRun>

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>
#include <atomic>
#include <chrono>
#include <functional>
#include <memory>

namespace replab {

// Work beside the window, of which only the latest matters. Starting new work cancels the old.
template <class Answer>
class BackgroundJob {
public:
    using Cancelled = std::function<bool()>;
    using Work = std::function<Answer(const Cancelled&)>;

    // `deliver` is called on the window's thread. Work waits out `settling` first, so that a slider can stop.
    BackgroundJob(std::chrono::milliseconds settling, std::function<void(const Answer&)> deliver)
        : deliver_(std::move(deliver)) {
        pool_.setMaxThreadCount(1);
        pool_.setThreadPriority(QThread::LowPriority);
        settling_.setSingleShot(true);
        settling_.setInterval(settling);
        QObject::connect(&settling_, &QTimer::timeout, &settling_, [this] { begin(); });
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this] {
            if (!settling_.isActive() && watcher_.isFinished()) wait();
        });
    }
    ~BackgroundJob() {
        cancel();
        pool_.waitForDone();
    }
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;

    void start(Work work) {
        cancel();
        work_ = std::move(work);
        is_busy_ = true;
        settling_.start();
    }

    void cancel() {
        *cancelled_ = true;
        is_busy_ = false;
        settling_.stop();
    }

    // Delivers the answer before it returns.
    void wait() {
        if (settling_.isActive()) begin();
        if (std::exchange(is_busy_, false)) deliver_(watcher_.result());
    }

    [[nodiscard]] bool is_busy() const { return is_busy_; }

private:
    void begin() {
        settling_.stop();
        cancelled_ = std::make_shared<std::atomic_bool>(false);
        watcher_.setFuture(
            QtConcurrent::run(&pool_, [work = std::exchange(work_, {}), cancelled = cancelled_] {
                return work([&] { return cancelled->load(); });
            }));
    }

    std::function<void(const Answer&)> deliver_;
    Work work_;
    bool is_busy_ = false;
    QTimer settling_;
    std::shared_ptr<std::atomic_bool> cancelled_ = std::make_shared<std::atomic_bool>();
    QThreadPool pool_;
    QFutureWatcher<Answer> watcher_;
};

}  // namespace replab
