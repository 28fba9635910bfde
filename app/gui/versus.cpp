#include "app/gui/versus.h"

#include "app/look/glyphs.h"
#include "sim/base/text.h"

namespace replab {
namespace {

QString reading_text(const Reading& reading) {
    if (!reading) return QStringLiteral("–");
    if (*reading >= 1e6) return qt_text(number_text(*reading / 1e6, 1) + " M");
    return qt_text(*reading >= 1e4 ? number_text(*reading / 1e3, 1) + " k"
                                   : number_text(*reading, *reading < 10 ? 3 : 0));
}

}  // namespace

Versus::Versus(const Playback& playback) {
    connect(&playback, &Playback::readingsChanged, this, [this, &playback] {
        if (const std::shared_ptr<const Comparison>& comparison = playback.snapshot().comparison)
            show(*comparison);
    });
}

void Versus::show(const Comparison& comparison) {
    std::vector<VersusRow> rows;
    rows.reserve(comparison.rows.size());
    for (const Comparison::Row& row : comparison.rows)
        rows.push_back(
            {qt_text(row.metric), reading_text(row.a), reading_text(row.b), qt_text(row.change())});
    rows_.assign(std::move(rows));
    differences_ = qt_text(comparison.differences);
    emit changed();
}

}  // namespace replab
