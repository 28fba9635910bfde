#pragma once

#include <QtQml/qqmlregistration.h>

#include <QTimer>
#include <chrono>
#include <map>
#include <optional>

namespace replab {

// "2:05", or "1:02:05"
QString clock_text(std::chrono::seconds time);
// How a course stands against its plan, in a part that is to run from `from` to `to`.
QString pace_text(std::chrono::seconds elapsed, std::chrono::minutes from, std::chrono::minutes to);

// How long a course has run, and the countdown of an exercise or a break.
class CourseClock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The agenda owns it")
    Q_PROPERTY(QString timeOfDay READ timeOfDay NOTIFY ticked)
    Q_PROPERTY(QString elapsed READ elapsed NOTIFY ticked)
    Q_PROPERTY(QString pace READ pace NOTIFY ticked)
    Q_PROPERTY(bool isLate READ isLate NOTIFY ticked)
    Q_PROPERTY(QString countdown READ countdown NOTIFY ticked)
    Q_PROPERTY(bool isTimeUp READ isTimeUp NOTIFY ticked)

public:
    CourseClock();

    void set_shown(bool shown) { shown ? ticking_.start() : ticking_.stop(); }
    void reset();
    // The first part that `runs` starts the clock, at that part's planned time.
    void enter_part(std::chrono::minutes from, std::chrono::minutes to, bool runs);
    // A stop's countdown runs on out of sight, so that a stray click does not start it again.
    void enter_stop(int stop, std::chrono::milliseconds exercise);
    void put_countdown_away();

    [[nodiscard]] static QString timeOfDay();
    [[nodiscard]] QString elapsed() const;
    [[nodiscard]] QString pace() const;
    [[nodiscard]] bool isLate() const { return to_ > from_ && time_run() >= to_ + std::chrono::minutes{1}; }
    // Empty if there is none.
    [[nodiscard]] QString countdown() const;
    [[nodiscard]] bool isTimeUp() const { return deadline_ && time_left().count() == 0; }

    Q_INVOKABLE void addMinutes(int minutes);

signals:
    void ticked();

private:
    using Moment = std::chrono::steady_clock::time_point;

    // Zero takes the countdown away.
    void count_down(std::chrono::milliseconds length);
    [[nodiscard]] std::chrono::seconds time_run() const;
    [[nodiscard]] std::chrono::seconds time_left() const;

    std::optional<Moment> began_;
    std::optional<Moment> deadline_;
    int stop_ = 0;
    std::map<int, Moment> put_away_;  // deadlines, by stop
    std::chrono::minutes from_{};
    std::chrono::minutes to_{};
    QTimer ticking_;
};

}  // namespace replab
