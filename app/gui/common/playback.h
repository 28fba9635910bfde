#pragma once

#include <QtQml/qqmlregistration.h>

#include <QElapsedTimer>
#include <QObject>
#include <QStringList>

#include "app/gui/common/gesture.h"
#include "app/jobs/simulation_worker.h"
#include "sim/lesson/staging.h"

namespace replab {

inline constexpr ClientId learner = 0;  // the client that can be taken over

// The window's end of the worker: it sends the transport and changes in, and holds the latest snapshot.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY transportChanged)
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY transportChanged)
    Q_PROPERTY(QList<QString> speeds READ speeds CONSTANT)
    Q_PROPERTY(bool steering READ steering WRITE setSteering NOTIFY transportChanged)
    Q_PROPERTY(bool comparing READ comparing WRITE setComparing NOTIFY transportChanged)
    Q_PROPERTY(QString status READ status NOTIFY readingsChanged)
    Q_PROPERTY(QString clock READ clock NOTIFY readingsChanged)
    Q_PROPERTY(QString seed READ seed NOTIFY readingsChanged)
    Q_PROPERTY(int kicked READ kicked NOTIFY readingsChanged)

public:
    Playback();

    void start(const Scenario& scenario, const std::vector<Input>& inputs = {}, Time end = {});
    // Keeps the playhead, the inputs and a pinned run.
    void replace_start(const Scenario& scenario, const Staging& staging);
    void seek(Time time);
    void apply(const Change& change);
    void show_chart(const Chart* chart);
    void show(const Audience& audience);
    // For the run that is started next.
    void stage(const Staging& staging);
    [[nodiscard]] const Staging& staging() const { return *staging_; }
    // For a moment of slow motion, whatever the speed.
    void slow_down(double factor);

    // Runs `read` on the worker and waits for it.
    void with_experiment(const std::function<void(Experiment&)>& read);

    // The same, but a seek that is under way is left unfinished.
    void with_experiment_as_it_is(const std::function<void(Experiment&)>& read);
    void wait_for_worker();
    // Runs it on the worker without waiting. Gives the number that a snapshot's `commands_done` then reaches.
    std::int64_t post(std::function<void(const Experiment&)> read);
    // For a clip: it looks as if it were playing at that rate, while it is stepped by hand.
    void film_at(double rate);

    [[nodiscard]] const Snapshot& snapshot() const { return *snapshot_; }
    [[nodiscard]] const Frame& frame() const { return snapshot_->frame; }
    [[nodiscard]] bool is_up_to_date() const {
        return snapshot_->commands_done >= last_change_ && !snapshot_->seeking;
    }
    [[nodiscard]] double rate() const { return rate_of(speed_); }
    [[nodiscard]] static double rate_of(int speed);
    // Of the timeline. It grows by the lesson's duration as the window plays on.
    [[nodiscard]] Time length() const;

    [[nodiscard]] const Controls& controls() const { return controls_; }
    void set_controls(const Controls& controls);

    [[nodiscard]] bool playing() const { return playing_ || filming_; }
    // Playing by the clock, and not stepped for a clip.
    [[nodiscard]] bool is_live() const { return playing_; }
    [[nodiscard]] int speed() const { return speed_; }
    [[nodiscard]] static QStringList speeds();
    [[nodiscard]] bool steering() const { return steering_; }
    [[nodiscard]] QString clock() const;
    [[nodiscard]] QString seed() const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] bool comparing() const { return comparing_; }
    [[nodiscard]] int kicked() const;

    void setPlaying(bool playing);
    void setSpeed(int speed);
    void setSteering(bool steering);
    void setComparing(bool comparing);

    Q_INVOKABLE void stepTick(int direction);
    Q_INVOKABLE void undo();

    Q_INVOKABLE void reconnect(int client);
    Q_INVOKABLE void reconnectAll();

signals:
    void transportChanged();
    void frameChanged();
    void readingsChanged();  // slower than frames, so that numbers can be read
    void restarted();
    void stopped(const replab::Diagnostic& limit);

private:
    void take_snapshot();
    void keep_the_controls();
    void send_transport();

    bool playing_ = false;
    int speed_;
    bool filming_ = false;
    bool steering_ = false;
    bool comparing_ = false;

    double slowed_by_ = 1;
    Controls controls_;
    std::shared_ptr<const Staging> staging_ = std::make_shared<const Staging>();
    std::int64_t last_change_ = 0;
    Gesture gesture_;
    QElapsedTimer since_readings_;
    SimulationWorker worker_;
    std::shared_ptr<const Snapshot> snapshot_;
};

}  // namespace replab
