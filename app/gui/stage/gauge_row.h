#pragma once

#include <QObject>

#include "sim/lesson/staging.h"
#include "sim/study/figure.h"

namespace replab {

// One row under an arena: a bar, the strip of flashes, or a value alone.
struct GaugeRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString reading MEMBER reading)
    Q_PROPERTY(bool isStrip MEMBER is_strip)
    Q_PROPERTY(bool isBar MEMBER is_bar)
    Q_PROPERTY(bool isWordy MEMBER is_wordy)
    Q_PROPERTY(double share MEMBER share)
    Q_PROPERTY(int ink MEMBER ink)
    Q_PROPERTY(bool behind MEMBER behind)
    Q_PROPERTY(bool wrong MEMBER wrong)

public:
    friend bool operator==(const GaugeRow&, const GaugeRow&) = default;

    QString label{};
    QString reading{};
    bool is_strip = false;
    bool is_bar = false;
    bool is_wordy = false;  // its reading may want a line of its own
    double share = 0;
    int ink = static_cast<int>(Ink::property);
    bool behind = false;
    bool wrong = false;
};

std::vector<GaugeRow> gauge_rows(const Frame& frame, const MachineView& machine,
                                 const std::vector<Gauge>& gauges);

}  // namespace replab
