#include "app/gui/course/stop_figure.h"

#include "app/charts/chart_painter.h"
#include "app/look/qt_text.h"
#include "sim/search/sweep_figure.h"

namespace replab {

StopFigure::StopFigure()
    : chart_(0ms, [this](const std::shared_ptr<const Result<Figure>>& figure) { take(*figure, {}); }) {
    polling_.setInterval(300ms);
    connect(&polling_, &QTimer::timeout, this, &StopFigure::poll);
}

void StopFigure::prepare(const std::shared_ptr<const Course>& course, int stop) {
    if (course == course_ && stop == stop_) return;
    course_ = course;
    stop_ = stop;
    chart_.cancel();
    polling_.stop();
    sweep_.reset();
    figure_.reset();
    status_ = tr("Playing the run…");
    emit changed();
    if (course->stops[stop].kind == Stop::Kind::chart) {
        return chart_.start([course, stop](const auto& /*cancelled*/) {
            return std::make_shared<const Result<Figure>>(chart_of(*course, course->stops[stop]));
        });
    }
    const Result<Sweep> sweep = sweep_of(*course, course->stops[stop]);
    if (!sweep) return take(sweep.errors(), {});
    sweep_ = std::make_unique<SweepJob>(*sweep, QThread::idealThreadCount(), QThread::IdlePriority);
    polling_.start();
}

void StopFigure::wait() {
    chart_.wait();
    if (!polling_.isActive()) return;
    sweep_->wait(-1);
    poll();
}

void StopFigure::poll() {
    const bool is_whole = sweep_->wait(0);
    if (is_whole) polling_.stop();
    if (!sweep_->errors().empty()) return take(sweep_->errors(), {});
    const Lesson& lesson = *course_->parts[course_->stops[stop_].part].lesson;
    take(figure_of(sweep_->sweep(), sweep_->results(), lesson.scenario),
         is_whole ? QString{} : qt_text(sweep_->progress_text()));
}

void StopFigure::take(const Result<Figure>& figure, const QString& status) {
    figure_ = figure ? std::optional{*figure} : std::nullopt;
    if (figure_) figure_->title.clear();  // the bar above it has that
    status_ = figure ? status : qt_text(text_of(figure.errors()));
    emit changed();
}

StopFigureItem::StopFigureItem() {
    connect(this, &StopFigureItem::changed, this, [this] { update(); });
}

void StopFigureItem::setSource(StopFigure* source) {
    source_ = source;
    connect(source, &StopFigure::changed, this, &StopFigureItem::changed);
    emit changed();
}

void StopFigureItem::paint(QPainter* painter) {
    if (source_ != nullptr && source_->figure())
        paint_chart(*painter, size(), *source_->figure(), {colors_, static_cast<double>(text_size_), false});
}

}  // namespace replab
