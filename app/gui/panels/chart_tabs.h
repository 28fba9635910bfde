#pragma once

#include "app/gui/row_model.h"
#include "app/gui/stage/playback.h"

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

// The step's panels and charts, then the profiler and the log. The rest are under "More".
class ChartTabs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QList<QString> tabs READ tabs NOTIFY tabsChanged)
    Q_PROPERTY(QList<QString> more READ more NOTIFY tabsChanged)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY currentChanged)
    Q_PROPERTY(Page page READ page NOTIFY currentChanged)
    Q_PROPERTY(replab::RowModel* log READ log CONSTANT)

public:
    enum Page {
        CueManagerPage,
        MagnifierPage,
        ValidationPage,
        ProfilerPage,
        LogPage,
        PacketPage,
        ChartPage
    };  // as Panel
    Q_ENUM(Page)

    explicit ChartTabs(Playback& playback);

    void open(const Staging& staging);
    // The one on show, or the step's first while a panel is.
    [[nodiscard]] const Chart& chart() const;

    [[nodiscard]] QStringList tabs() const { return names_of(std::span{tabs_}.first(shown_)); }
    [[nodiscard]] QStringList more() const { return names_of(std::span{tabs_}.subspan(shown_)); }
    [[nodiscard]] int current() const { return current_; }
    [[nodiscard]] Page page() const { return tabs_[current_].page; }
    RowModel* log() { return &log_; }

    void show(Page page);
    // By a chart's or a panel's name, as `name()` gives it.
    void show(const std::string& name);
    [[nodiscard]] std::string name() const { return key_of(tabs_[current_]); }
    void setCurrent(int tab);
    Q_INVOKABLE void pickMore(int option);

signals:
    void tabsChanged();
    void currentChanged();

private:
    struct Tab {
        Page page = ChartPage;
        const Chart* chart = nullptr;

        friend bool operator==(Tab, Tab) = default;
    };

    static std::string key_of(Tab tab);
    static QStringList names_of(std::span<const Tab> tabs);
    void refresh_log();

    Playback& playback_;
    std::vector<Tab> tabs_{{ChartPage, all_charts().data()}};
    int staged_ = 1;
    int shown_ = 1;  // one more than those staged, once another has been picked
    int current_ = 0;
    Rows<LogRow> log_;
    std::shared_ptr<const std::vector<LogLine>> log_shown_;
};

}  // namespace replab
