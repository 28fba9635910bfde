#include "app/gui/instruments/profiler.h"

#include <QLocale>

#include "app/gui/common/icon.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

// The columns between the name and the fates.
constexpr std::array figures{&ProfileRow::count, &ProfileRow::count_per_second, &ProfileRow::bytes,
                             &ProfileRow::bytes_per_second, &ProfileRow::share};
constexpr int share_column = figures.size();

bool comes_first(const ProfileRow& a, const ProfileRow& b, int column) {
    if (column == 0) return a.name < b.name;
    if (column > share_column) return a.fates.empty() < b.fates.empty();
    return a.*figures.at(column - 1) > b.*figures.at(column - 1);
}

Icon::Shape shape_of(Ink ink) {
    switch (ink) {
        case Ink::reliable: return Icon::Reliable;
        case Ink::unreliable: return Icon::Unreliable;
        case Ink::property: return Icon::Property;
        case Ink::cue: return Icon::Cue;
        default: return Icon::Ack;
    }
}

QString figure(double value, int decimals) {
    return QLocale{QLocale::English}.toString(value, 'f', decimals);
}

}  // namespace

Profiler::Profiler(const Playback& playback, const ChartTabs& tabs)
    : playback_(playback), tabs_(tabs), sorted_by_(share_column) {
    connect(&playback, &Playback::readingsChanged, this, &Profiler::refresh);
    connect(&tabs, &ChartTabs::tabsChanged, this, &Profiler::refresh);
}

QStringList Profiler::columns() {
    return {tr("RPC or property, on all connections"),
            tr("Calls"),
            tr("Calls/s"),
            tr("kB"),
            tr("kB/s"),
            tr("Share"),
            tr("Fates")};
}

void Profiler::sortBy(int column) {
    reversed_ = std::exchange(sorted_by_, column) == column && !reversed_;
    emit sortChanged();
    refresh();
}

void Profiler::refresh() {
    if (tabs_.page() != ChartTabs::ProfilerPage) return;
    Profile profile = *playback_.snapshot().profile;
    std::ranges::stable_sort(
        profile, [&](const ProfileRow& a, const ProfileRow& b) { return comes_first(a, b, sorted_by_); });
    if (reversed_) std::ranges::reverse(profile);

    std::vector<ProfilerRow> rows;
    for (const ProfileRow& row : profile) {
        rows.push_back(
            {qt_text(row.name),
             shape_of(row.ink),
             static_cast<int>(row.ink),
             {figure(row.count, 0), figure(row.count_per_second, row.count_per_second < 10 ? 1 : 0),
              figure(row.bytes / 1000, 0), figure(row.bytes_per_second / 1000, 1),
              tr("%1 %").arg(figure(100 * row.share, 0))},
             row.share,
             qt_text(row.fates)});
    }
    rows_.assign(std::move(rows));
}

}  // namespace replab
