#pragma once

#include "app/gui/common/row_model.h"
#include "app/gui/stage/views.h"

namespace replab {

struct GaugeRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString reading MEMBER reading)
    Q_PROPERTY(double share MEMBER share)
    Q_PROPERTY(int ink MEMBER ink)

public:
    friend bool operator==(const GaugeRow&, const GaugeRow&) = default;

    QString label{};
    QString reading{};
    double share = 0;
    int ink = static_cast<int>(Ink::quiet);
};

// Its send rate, its fullest reliable buffer and its muzzle flashes.
std::vector<GaugeRow> gauges_of(const Scenario& scenario, const MachineView& client);

// Whether the instruments are open, and the gauges of the client in focus.
class Instruments : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool open READ open WRITE setOpen NOTIFY openChanged)
    Q_PROPERTY(replab::RowModel* gauges READ gauges CONSTANT)

public:
    explicit Instruments(const Views& views);

    [[nodiscard]] bool open() const { return open_; }
    void setOpen(bool open);
    RowModel* gauges() { return &gauges_; }

signals:
    void openChanged();

private:
    void refresh();

    const Views& views_;
    bool open_ = false;
    Rows<GaugeRow> gauges_;
};

}  // namespace replab
