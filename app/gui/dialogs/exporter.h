#pragma once

#include <QTimer>

#include "app/charts/chart_export.h"
#include "app/gui/dialogs/export_source.h"
#include "app/gui/dialogs/sheet.h"

namespace replab {

// The export dialog: a chart of the fight as it stood when the dialog opened, or a finished sweep.
class Exporter : public replab::Sheet {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool ready MEMBER ready_ NOTIFY changed)
    Q_PROPERTY(bool isSweep READ isSweep NOTIFY changed)
    Q_PROPERTY(QList<QString> charts READ charts CONSTANT)
    Q_PROPERTY(QList<QString> formats READ formats CONSTANT)
    Q_PROPERTY(QList<QString> themes READ themes CONSTANT)
    Q_PROPERTY(QList<QString> presets READ presets CONSTANT)
    Q_PROPERTY(int chart MEMBER chart_ NOTIFY chosen)
    Q_PROPERTY(int format MEMBER format_ NOTIFY chosen)
    Q_PROPERTY(int theme MEMBER theme_ NOTIFY chosen)
    Q_PROPERTY(int preset MEMBER preset_ NOTIFY chosen)
    Q_PROPERTY(bool crowd MEMBER crowd_ NOTIFY chosen)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY chosen)
    Q_PROPERTY(QString from MEMBER from_ NOTIFY chosen)
    Q_PROPERTY(QString to MEMBER to_ NOTIFY chosen)
    Q_PROPERTY(QString usualTitle MEMBER usual_title_ NOTIFY changed)
    Q_PROPERTY(QString twoClients READ twoClients NOTIFY changed)
    Q_PROPERTY(QString command READ command NOTIFY changed)
    Q_PROPERTY(QString caveat READ caveat NOTIFY changed)
    Q_PROPERTY(bool needsSavedRun READ needsSavedRun NOTIFY changed)

public:
    struct Finished {
        Figure figure;
        std::string csv;
        QString name;
        QStringList words;
    };

    Exporter();

    void open(ExportSource source, const Chart& chart);
    void open(Finished sweep);
    [[nodiscard]] const Figure& figure() const { return figure_; }
    [[nodiscard]] ChartPage page() const;

    [[nodiscard]] bool isSweep() const { return !source_; }
    [[nodiscard]] static QStringList charts();
    [[nodiscard]] static QStringList formats();
    [[nodiscard]] static QStringList themes();
    [[nodiscard]] static QStringList presets();
    [[nodiscard]] QString twoClients() const;
    [[nodiscard]] QString command() const;
    [[nodiscard]] QString caveat() const { return source_ ? source_->caveat() : QString{}; }
    [[nodiscard]] bool needsSavedRun() const { return source_ && source_->needs_saved_run(); }

    Q_INVOKABLE void askWhereToSave();
    Q_INVOKABLE void askWhereToSaveAll();
    Q_INVOKABLE void askWhereToSaveRun();
    Q_INVOKABLE void copy();

signals:
    void chosen();
    void changed();

private:
    void refresh();
    [[nodiscard]] Figure figure_for(const Chart& chart) const;
    [[nodiscard]] QString file_name(const QString& stem) const;
    [[nodiscard]] QString stem_of(const Chart& chart) const;
    [[nodiscard]] std::string csv() const { return source_ ? csv_of(figure_) : sweep_.csv; }
    void save_all(const QString& folder);

    std::optional<ExportSource> source_;
    Finished sweep_;
    int chart_ = 0;
    int format_ = static_cast<int>(ChartFormat::png);
    int theme_ = 0;
    int preset_ = 0;
    bool crowd_ = false;
    QString title_;
    QString from_;
    QString to_;
    QString offered_to_;
    std::pair<std::string, std::optional<int>> subject_;  // the lesson and step last exported
    std::pair<Time, Time> range_;                         // the latest that was typed correctly
    QString usual_title_;
    QString folder_;
    Figure figure_;
    bool ready_ = true;  // false while the run is played to the end of the range
    QTimer seeking_;
};

}  // namespace replab
