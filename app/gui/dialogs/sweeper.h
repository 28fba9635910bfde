#pragma once

#include <QTimer>
#include <memory>

#include "app/gui/code/tuning.h"
#include "app/gui/dialogs/exporter.h"
#include "app/jobs/sweep_job.h"

namespace replab {

// The sweep dialog: its form, and the sweep that goes on in the background whether or not it is open.
class Sweeper : public replab::Sheet {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QList<QString> ready READ ready NOTIFY listsChanged)
    Q_PROPERTY(QList<QString> settings MEMBER setting_names_ NOTIFY listsChanged)
    Q_PROPERTY(QList<QString> metrics MEMBER metric_names_ NOTIFY listsChanged)
    Q_PROPERTY(QList<QString> summaries READ summaries CONSTANT)
    Q_PROPERTY(int first MEMBER first_ NOTIFY formChanged)
    Q_PROPERTY(int second MEMBER second_ NOTIFY formChanged)
    Q_PROPERTY(QString firstValues MEMBER first_values_ NOTIFY formChanged)
    Q_PROPERTY(QString secondValues MEMBER second_values_ NOTIFY formChanged)
    Q_PROPERTY(int metric MEMBER metric_ NOTIFY formChanged)
    Q_PROPERTY(int summary MEMBER summary_ NOTIFY formChanged)
    Q_PROPERTY(QString seeds MEMBER seeds_ NOTIFY formChanged)
    Q_PROPERTY(QString duration MEMBER duration_ NOTIFY formChanged)
    Q_PROPERTY(bool running READ running NOTIFY progressed)
    Q_PROPERTY(bool isWhole READ isWhole NOTIFY progressed)
    Q_PROPERTY(double progress READ progress NOTIFY progressed)
    Q_PROPERTY(QString status READ status NOTIFY progressed)

public:
    Sweeper(const Guide& guide, const Tuning& tuning, Exporter& exporter);

    // For a lesson that has just been opened.
    void forget();
    // Null before the first sweep.
    [[nodiscard]] const Figure* figure() const { return job_ ? &figure_ : nullptr; }
    void open_run(int run);

    [[nodiscard]] QStringList ready() const;
    [[nodiscard]] static QStringList summaries();
    [[nodiscard]] bool running() const { return polling_.isActive(); }
    [[nodiscard]] bool isWhole() const { return !running() && progress() == 1; }
    [[nodiscard]] double progress() const;
    [[nodiscard]] QString status() const;

    Q_INVOKABLE void open();
    // The first of the settings is "nothing".
    Q_INVOKABLE void vary(int axis, int setting);
    Q_INVOKABLE void startReady(int sweep);
    Q_INVOKABLE void start();
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void exportFigure();

signals:
    void listsChanged();
    void formChanged();
    void progressed();
    void runPicked(const replab::Scenario& scenario);

private:
    void list_choices();
    void fill_form(const Sweep& sweep);
    [[nodiscard]] Result<Sweep> read_form() const;
    void launch(Sweep sweep, QStringList words);
    void poll();
    void draw();

    const Guide& guide_;
    const Tuning& tuning_;
    Exporter& exporter_;
    std::vector<std::string> paths_;
    QStringList setting_names_;
    std::vector<Metric> metrics_;
    QStringList metric_names_;
    int first_ = 0;
    int second_ = 0;
    QString first_values_;
    QString second_values_;
    int metric_ = 0;
    int summary_ = 0;
    QString seeds_;
    QString duration_;
    QStringList words_;  // of the command for the latest sweep
    Figure figure_;
    int runs_drawn_ = 0;
    QTimer polling_;
    std::unique_ptr<SweepJob> job_;
};

}  // namespace replab
