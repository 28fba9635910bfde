#pragma once

#include "app/charts/chart_export.h"
#include "app/gui/playback.h"
#include "sim/lesson/lesson.h"

namespace replab {

// The export dialog's choices. The fight stands still while it is open, so the file is what the preview
// shows.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(QList<QString> charts READ charts CONSTANT)
    Q_PROPERTY(int chart MEMBER chart_ WRITE setChart NOTIFY changed)
    Q_PROPERTY(QList<QString> formats READ formats CONSTANT)
    Q_PROPERTY(int format MEMBER format_ NOTIFY changed)
    Q_PROPERTY(QList<QString> themes READ themes CONSTANT)
    Q_PROPERTY(int theme MEMBER theme_ NOTIFY changed)
    Q_PROPERTY(QString error MEMBER error_ NOTIFY changed)

public:
    Exporter(Playback& playback, const Lesson& lesson) : playback_(playback), lesson_(lesson) {}

    void open(const Chart& chart);

    [[nodiscard]] const Figure& figure() const { return figure_; }
    [[nodiscard]] ChartPage page() const { return {.theme = static_cast<ChartTheme>(theme_)}; }

    [[nodiscard]] bool active() const { return active_; }
    [[nodiscard]] static QStringList charts();
    [[nodiscard]] static QStringList formats();
    [[nodiscard]] static QStringList themes();
    void setChart(int chart);

    Q_INVOKABLE void askWhereToSave();
    Q_INVOKABLE void close();

signals:
    void changed();
    void saved(const QString& path);

private:
    void save(const QString& path);

    Playback& playback_;
    const Lesson& lesson_;
    bool active_ = false;
    bool was_playing_ = false;
    int chart_ = 0;
    int format_ = static_cast<int>(ChartFormat::png);
    int theme_ = 0;
    QString error_;
    QString folder_;
    Figure figure_;
};

}  // namespace replab
