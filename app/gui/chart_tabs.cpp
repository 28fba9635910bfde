#include "app/gui/chart_tabs.h"

#include "app/look/glyphs.h"
#include "sim/scenario/quantity.h"

namespace replab {

ChartTabs::ChartTabs(Playback& playback) : playback_(playback) {
    connect(&playback, &Playback::readingsChanged, this, &ChartTabs::refresh_log);
}

void ChartTabs::open(const std::vector<std::string>& charts) {
    charts_.clear();
    for (const std::string& name : charts) charts_.push_back(*find_chart(name));
    current_ = 0;
    emit tabsChanged();
    setCurrent(0);
}

QStringList ChartTabs::tabs() const {
    QStringList names;
    for (const Chart* each : charts_) names.append(qt_text(each->tab));
    return names << tr("Log");
}

void ChartTabs::setCurrent(int tab) {
    current_ = tab;
    playback_.show_chart(showsLog() ? nullptr : &chart());
    refresh_log();
    emit currentChanged();
}

void ChartTabs::refresh_log() {
    if (!showsLog() || std::exchange(log_shown_, playback_.snapshot().log) == playback_.snapshot().log)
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
