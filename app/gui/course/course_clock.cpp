#include "app/gui/course/course_clock.h"

#include <QLocale>
#include <QTime>

#include "sim/base/units.h"

namespace replab {

QString clock_text(std::chrono::seconds time) {
    const auto two_figures = [](std::int64_t number) {
        return QStringLiteral(":%1").arg(number % 60, 2, 10, QChar{u'0'});
    };
    return (time < 1h ? QString::number(time / 1min)
                      : QString::number(time / 1h) + two_figures(time / 1min)) +
           two_figures(time / 1s);
}

QString pace_text(std::chrono::seconds elapsed, std::chrono::minutes from, std::chrono::minutes to) {
    if (elapsed >= to + 1min) return QObject::tr("%1 min behind").arg((elapsed - to) / 1min);
    if (elapsed <= from - 1min) return QObject::tr("%1 min ahead").arg((from - elapsed) / 1min);
    if (elapsed >= to) return QObject::tr("Time to move on");
    return QObject::tr("%1 min left in this part")
        .arg(std::chrono::ceil<std::chrono::minutes>(to - elapsed).count());
}

CourseClock::CourseClock() {
    ticking_.setInterval(250ms);
    connect(&ticking_, &QTimer::timeout, this, &CourseClock::ticked);
}

void CourseClock::reset() {
    began_.reset();
    from_ = to_ = {};
    put_away_.clear();
    count_down(0s);
}

void CourseClock::enter_part(std::chrono::minutes from, std::chrono::minutes to, bool runs) {
    from_ = from;
    to_ = to;
    if (runs && !began_) began_ = std::chrono::steady_clock::now() - from;
    emit ticked();
}

void CourseClock::enter_stop(int stop, std::chrono::milliseconds exercise) {
    put_countdown_away();
    stop_ = stop;
    const auto kept = put_away_.extract(stop);
    if (!kept || kept.mapped() <= std::chrono::steady_clock::now()) return count_down(exercise);
    deadline_ = kept.mapped();
    emit ticked();
}

void CourseClock::put_countdown_away() {
    if (deadline_) put_away_[stop_] = *deadline_;
    count_down(0s);
}

void CourseClock::count_down(std::chrono::milliseconds length) {
    deadline_ = length > 0s ? std::optional<Moment>{std::chrono::steady_clock::now() + length} : std::nullopt;
    emit ticked();
}

void CourseClock::addMinutes(int minutes) {
    count_down(time_left() + minutes * 1min);
}

std::chrono::seconds CourseClock::time_run() const {
    return began_ ? std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - *began_) : 0s;
}

std::chrono::seconds CourseClock::time_left() const {
    if (!deadline_) return 0s;
    return std::max(0s,
                    std::chrono::ceil<std::chrono::seconds>(*deadline_ - std::chrono::steady_clock::now()));
}

QString CourseClock::timeOfDay() {
    return QLocale::system().toString(QTime::currentTime(), QStringLiteral("HH:mm"));
}

// With its hours, as the agenda's times are.
QString CourseClock::elapsed() const {
    return clock_text(time_run()).rightJustified(5, u'0').prepend(time_run() < 1h ? "0:" : "");
}

QString CourseClock::pace() const {
    if (to_ <= from_) return {};
    return began_ ? pace_text(time_run(), from_, to_) : tr("Starts with the first click");
}

QString CourseClock::countdown() const {
    if (!deadline_) return {};
    return isTimeUp() ? tr("Time is up") : clock_text(time_left());
}

}  // namespace replab
