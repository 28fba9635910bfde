#pragma once

#include "app/gui/playback.h"
#include "app/gui/row_model.h"

namespace replab {

struct LogRow {
    Q_GADGET
    Q_PROPERTY(QString time MEMBER time)
    Q_PROPERTY(QString machine MEMBER machine)
    Q_PROPERTY(QString line MEMBER line)
    Q_PROPERTY(bool warning MEMBER warning)

public:
    friend bool operator==(const LogRow&, const LogRow&) = default;

    QString time;
    QString machine;
    QString line;
    bool warning = false;
};

// The step's charts and, as the last tab, the log.
class ChartTabs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QStringList tabs READ tabs NOTIFY tabsChanged)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY currentChanged)
    Q_PROPERTY(bool showsLog READ showsLog NOTIFY currentChanged)
    Q_PROPERTY(replab::RowModel* log READ log CONSTANT)

public:
    explicit ChartTabs(Playback& playback);

    void open(const std::vector<std::string>& charts);

    // The one on show, or the step's first while the log is.
    [[nodiscard]] const Chart& chart() const { return *charts_[showsLog() ? 0 : current_]; }

    [[nodiscard]] QStringList tabs() const;
    [[nodiscard]] int current() const { return current_; }
    [[nodiscard]] bool showsLog() const { return current_ == size_of(charts_); }
    RowModel* log() { return &log_; }

    void setCurrent(int tab);

signals:
    void tabsChanged();
    void currentChanged();

private:
    void refresh_log();

    Playback& playback_;
    std::vector<const Chart*> charts_{all_charts().data()};
    int current_ = 0;
    Rows<LogRow> log_;
    std::shared_ptr<const std::vector<LogLine>> log_shown_;
};

}  // namespace replab
