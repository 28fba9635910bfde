#include "app/gui/stage/versus.h"

#include "app/look/qt_text.h"
#include "sim/base/text.h"

namespace replab {
namespace {

QString reading_text(const Reading& reading) {
    return reading ? qt_text(short_number_text(*reading)) : QStringLiteral("–");
}

}  // namespace

Versus::Versus(const Playback& playback) {
    connect(&playback, &Playback::readingsChanged, this, [this, &playback] {
        if (const std::shared_ptr<const Comparison>& comparison = playback.snapshot().comparison)
            show(*comparison);
    });
}

void Versus::open(const Step& step) {
    claims_.clear();
    for (const Claim& claim : step.expectations) claims_ += claim.text + ' ';
}

void Versus::show(const Comparison& comparison) {
    std::vector<Comparison::Row> ordered = comparison.rows;
    std::ranges::stable_partition(
        ordered, [&](const Comparison::Row& row) { return claims_.find(row.metric) != std::string::npos; });
    std::vector<VersusRow> rows;
    rows.reserve(comparison.rows.size());
    for (const Comparison::Row& row : ordered)
        rows.push_back({qt_text(row.label), reading_text(row.a), reading_text(row.b), qt_text(row.change())});
    rows_.assign(std::move(rows));
    differences_ = qt_text(comparison.differences);
    emit changed();
}

}  // namespace replab
