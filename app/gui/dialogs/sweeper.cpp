#include "app/gui/dialogs/sweeper.h"

#include "app/gui/code/setting_row.h"
#include "app/gui/dialogs/command_words.h"
#include "app/look/qt_text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"
#include "sim/search/sweep_figure.h"

namespace replab {
namespace {

// Every choice; or for a number, a few round values from low to twice the present one.
Variation suggested_for(const Setting& setting, const Scenario& scenario) {
    const Field& field = *setting.field;
    Variation variation{setting.path, {}};
    const int choices = field.unit == Unit::toggle ? 2 : size_of(field.choices);
    for (int choice = 0; choice < choices; ++choice) variation.values.push_back(choice);
    if (choices > 0) return variation;
    const double top = std::min(field.max, std::max(2 * setting.get(scenario), slider_value(field, 0.3)));
    const double step = std::max(round_step(top, 8), field.unit == Unit::count ? 1.0 : 0.0);
    for (int index = 0; index * step <= top * 1.001; ++index) {
        if (index * step >= field.min && index * step <= field.max) variation.values.push_back(index * step);
    }
    return variation;
}

template <class T>
int place_of(const std::vector<T>& list, const std::string& name, auto projection) {
    return static_cast<int>(std::ranges::find(list, name, projection) - list.begin());
}

}  // namespace

Sweeper::Sweeper(const Guide& guide, const Tuning& tuning, Exporter& exporter)
    : guide_(guide), tuning_(tuning), exporter_(exporter) {
    polling_.setInterval(200ms);
    connect(&polling_, &QTimer::timeout, this, &Sweeper::poll);
    connect(this, &Sweeper::formChanged, this, [this] {
        if (!job_) return;
        draw();
        emit progressed();
    });
}

void Sweeper::forget() {
    close();
    complain({});
    polling_.stop();
    job_.reset();
    paths_.clear();
    emit progressed();
}

void Sweeper::open() {
    if (paths_.empty()) {
        list_choices();
        const std::vector<Sweep>& ready = guide_.lesson().sweeps;
        const Scenario& now = tuning_.with_changes();
        const Variation first = suggested_for(*find_setting(now, paths_[1]), now);
        fill_form(ready.empty() ? Sweep{.base = now, .varied = {first}, .metrics = {guide_.telling_metric()}}
                                : ready.front());
    }
    show();
}

// What the step offers comes first.
void Sweeper::list_choices() {
    const Scenario& scenario = tuning_.with_changes();
    paths_ = {""};
    setting_names_ = QStringList{tr("Nothing else")};
    metrics_.clear();
    const auto add_setting = [&](const Setting& setting) {
        if (std::ranges::count(paths_, setting.path) > 0) return;
        paths_.push_back(setting.path);
        setting_names_.append(qt_text(setting.title()));
    };
    const auto add_metric = [&](const Metric& metric) {
        if (std::ranges::count(metrics_, metric.name, &Metric::name) == 0) metrics_.push_back(metric);
    };
    for (const std::string& path : tuning_.controls()) add_setting(*find_setting(scenario, path));
    add_metric(guide_.telling_metric());
    for (const Sweep& sweep : guide_.lesson().sweeps) {
        for (const Variation& variation : sweep.varied) add_setting(*find_setting(scenario, variation.path));
        add_metric(sweep.metrics.front());
    }
    std::ranges::for_each(settings_of(scenario), add_setting);
    std::ranges::for_each(metrics_of(scenario), add_metric);
    metric_names_ = texts_of(metrics_, &Metric::label);
    emit listsChanged();
}

void Sweeper::fill_form(const Sweep& sweep) {
    const auto values_of = [&](const Variation& variation) {
        return qt_text(values_text(sweep.base, variation)).replace(u',', QStringLiteral(", "));
    };
    first_ = place_of(paths_, sweep.varied.front().path, std::identity{});
    first_values_ = values_of(sweep.varied.front());
    second_ = sweep.varied.size() > 1 ? place_of(paths_, sweep.varied[1].path, std::identity{}) : 0;
    second_values_ = values_of(sweep.varied.back());
    metric_ = place_of(metrics_, sweep.metrics.front().name, &Metric::name);
    summary_ = static_cast<int>(sweep.summary);
    seeds_ = QString::number(sweep.seeds);
    duration_ = qt_text(quantity_text(duration_field, seconds(sweep.base.duration)));
    emit formChanged();
}

void Sweeper::vary(int axis, int setting) {
    if (axis == 0 && setting == 0) return;
    (axis == 0 ? first_ : second_) = setting;
    const Scenario& now = tuning_.with_changes();
    if (setting > 0)
        (axis == 0 ? first_values_ : second_values_) =
            qt_text(values_text(now, suggested_for(*find_setting(now, paths_[setting]), now)))
                .replace(u',', QStringLiteral(", "));
    emit formChanged();
}

Result<Sweep> Sweeper::read_form() const {
    Sweep sweep{.base = tuning_.with_changes(),
                .metrics = {metrics_[metric_]},
                .summary = static_cast<Summary>(summary_)};
    for (const auto& [setting, values] : {std::pair{first_, first_values_}, {second_, second_values_}}) {
        if (setting == 0) continue;
        const Result<Variation> variation =
            parse_variation(sweep.base, paths_[setting] + "=" + values.toStdString());
        if (!variation) return variation.errors();
        sweep.varied.push_back(*variation);
    }
    const Result<double> seeds = parse_quantity(sweep_seeds_field, seeds_.toStdString());
    if (!seeds) return Diagnostic{seeds.message(), "Seeds"};
    const Result<double> duration = parse_quantity(duration_field, duration_.toStdString());
    if (!duration) return Diagnostic{duration.message(), "Each run"};
    sweep.seeds = from_setting<int>(*seeds);
    sweep.base.duration = from_seconds(*duration);
    if (const std::optional<std::string> flaw = sweep.flaw()) return Diagnostic{*flaw};
    return sweep;
}

void Sweeper::startReady(int sweep) {
    const Sweep& chosen = guide_.lesson().sweeps.at(sweep);
    fill_form(chosen);
    launch(chosen, {"--sweep", qt_text(chosen.name)});
}

void Sweeper::start() {
    const Result<Sweep> sweep = read_form();
    if (!complain(sweep.errors())) return;
    QStringList words = start_words(guide_.lesson(), guide_.lesson_step(), sweep->base)
                        << "--duration" << time_word(sweep->base.duration);
    for (const Variation& variation : sweep->varied)
        words << "--vary" << qt_text(variation.path + "=" + values_text(sweep->base, variation));
    words << "--metric" << qt_text(sweep->metrics.front().name) << "--seeds" << QString::number(sweep->seeds);

    launch(*sweep, words);
}

// At the lowest priority, so that the fight on screen goes on smoothly.
void Sweeper::launch(Sweep sweep, QStringList words) {
    const QString name = name_of(guide_.lesson());
    words_ = QStringList{"sweep", name.isEmpty() ? qt_text(guide_.lesson().source) : name} + std::move(words);
    complain({});
    job_.reset();
    job_ = std::make_unique<SweepJob>(std::move(sweep), QThread::idealThreadCount(), QThread::IdlePriority);
    runs_drawn_ = -1;
    polling_.start();
    poll();
}

void Sweeper::cancel() {
    if (job_) job_->cancel();
}

void Sweeper::poll() {
    if (job_->wait(0)) {
        polling_.stop();
        complain(job_->errors());
        if (!active() && isWhole()) emit notice(tr("The sweep has finished"));
    }
    if (const int made = job_->runs_made(); std::exchange(runs_drawn_, made) != made) draw();
    emit progressed();
}

// Another summary needs no new runs.
void Sweeper::draw() {
    Sweep sweep = job_->sweep();
    sweep.summary = static_cast<Summary>(summary_);
    figure_ = figure_of(sweep, job_->results(), guide_.lesson().scenario);
}

void Sweeper::open_run(int run) {
    close();
    emit runPicked(job_->sweep().scenario_of(run));
    emit notice(tr("Playing %1").arg(qt_text(job_->sweep().describe(run))));
}

void Sweeper::exportFigure() {
    const Sweep& sweep = job_->sweep();
    QStringList words = words_;
    if (static_cast<Summary>(summary_) != (sweep.name.empty() ? Summary::median : sweep.summary))
        words << "--summary" << qt_text(summary_names.at(summary_));
    exporter_.open({figure_, csv_of(sweep, job_->results()),
                    qt_text(guide_.lesson().id + "-" + (sweep.name.empty() ? "sweep" : sweep.name)), words});
}

QStringList Sweeper::ready() const {
    return texts_of(guide_.lesson().sweeps,
                    [](const Sweep& sweep) { return sweep.title.empty() ? sweep.name : sweep.title; });
}

QStringList Sweeper::summaries() {
    return {tr("Median"), tr("Mean"), tr("Chance")};
}

double Sweeper::progress() const {
    return job_ ? static_cast<double>(runs_drawn_) / job_->sweep().run_count() : 0;
}

QString Sweeper::status() const {
    if (!job_) return {};
    if (running()) return qt_text(job_->progress_text());
    return (isWhole() ? tr("%1. Click the chart to play one.") : tr("Stopped at %1."))
        .arg(qt_text(job_->progress_text()));
}

}  // namespace replab
