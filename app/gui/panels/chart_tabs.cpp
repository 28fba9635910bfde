#include "app/gui/panels/chart_tabs.h"

#include "app/look/qt_text.h"
#include "sim/scenario/quantity.h"

namespace replab {

ChartTabs::ChartTabs(Playback& playback) : playback_(playback) {
    connect(&playback, &Playback::readingsChanged, this, &ChartTabs::refresh_log);
}

void ChartTabs::open(const Staging& staging) {
    std::vector<Tab> tabs;
    const auto add = [&](Tab tab) {
        if (std::ranges::find(tabs, tab) == tabs.end()) tabs.push_back(tab);
    };
    for (const Panel panel : staging.panels) add({static_cast<Page>(panel)});
    for (const std::string& name : staging.charts) add({ChartPage, *find_chart(name)});
    for (const Page page : {ProfilerPage, LogPage}) add({page});
    shown_ = staged_ = size_of(tabs);
    for (const Chart& each : all_charts()) add({ChartPage, &each});
    for (const Page page : {CueManagerPage, MagnifierPage, ValidationPage, PacketPage}) add({page});

    tabs_ = std::move(tabs);
    current_ = 0;
    emit tabsChanged();
    setCurrent(0);
}

const Chart& ChartTabs::chart() const {
    return *(page() == ChartPage ? tabs_[current_] : *std::ranges::find(tabs_, ChartPage, &Tab::page)).chart;
}

void ChartTabs::setCurrent(int tab) {
    current_ = tab;
    playback_.show_chart(tabs_[tab].chart);
    refresh_log();
    emit currentChanged();
}

void ChartTabs::show(Page page) {
    show(key_of({page}));
}

std::string ChartTabs::key_of(Tab tab) {
    return std::string{tab.page == ChartPage ? tab.chart->name : panel_names.at(tab.page)};
}

void ChartTabs::show(const std::string& name) {
    const auto tab = static_cast<int>(std::ranges::find(tabs_, name, key_of) - tabs_.begin());
    tab < shown_ ? setCurrent(tab) : pickMore(tab - shown_);
}

void ChartTabs::pickMore(int option) {
    std::swap(tabs_[staged_], tabs_[shown_ + option]);
    shown_ = staged_ + 1;
    emit tabsChanged();
    setCurrent(staged_);
}

QStringList ChartTabs::names_of(std::span<const Tab> tabs) {
    const QStringList panels{tr("Cue manager"), tr("Magnifier"), tr("Validation"),
                             tr("Profiler"),    tr("Log"),       tr("Packet")};
    QStringList names;
    for (const Tab& tab : tabs)
        names.append(tab.page == ChartPage ? qt_text(tab.chart->tab) : panels[tab.page]);
    return names;
}

void ChartTabs::refresh_log() {
    if (page() != LogPage || std::exchange(log_shown_, playback_.snapshot().log) == playback_.snapshot().log)
        return;
    std::vector<LogRow> rows;
    for (const LogLine& line : *log_shown_) {
        rows.push_back({qt_text(moment_text(line.time)),
                        line.client == nobody ? QString{} : tr("client %1").arg(client_number(line.client)),
                        qt_text(line.text()), name_of(line.topic).warning});
    }
    log_.assign(std::move(rows));
}

}  // namespace replab
