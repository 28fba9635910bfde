#include "app/gui/instruments/setting_finder.h"

#include <algorithm>

namespace replab {
namespace {

bool matches(const SettingRow& row, const QString& search) {
    const QString haystack = QStringList{row.path, row.label, row.group, row.help}.join(u' ');
    return std::ranges::all_of(search.split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return haystack.contains(word, Qt::CaseInsensitive);
    });
}

}  // namespace

SettingFinder::SettingFinder(const Tuning& tuning) : tuning_(tuning) {
    connect(&tuning, &Tuning::shownChanged, this, &SettingFinder::refresh);
    connect(this, &SettingFinder::changed, this, &SettingFinder::refresh);
}

// One client's settings are listed too: the one named in the search, or else the one that the sliders act on.
void SettingFinder::refresh() {
    if (!shown_) return rows_.assign({});
    const std::string search = search_.trimmed().toStdString() + ".";
    const Result<ClientPrefix> named = split_client_prefix(search);
    const ClientId client =
        named && named->client != nobody ? named->client : std::max(tuning_.scope() - 1, 0);
    std::vector<Setting> settings = settings_of(tuning_.shown());
    for (Setting& setting : settings_of_client(client)) settings.push_back(std::move(setting));

    std::vector<SettingRow> rows;
    for (const Setting& setting : settings) {
        SettingRow row = row_of(setting, tuning_.shown(), tuning_.opening());
        row.opens_group = rows.empty() || rows.back().group != row.group;
        if (matches(row, search_)) rows.push_back(std::move(row));
    }
    rows_.assign(std::move(rows));
}

}  // namespace replab
