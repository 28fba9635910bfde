#pragma once

#include "app/gui/row_model.h"
#include "app/gui/stage/gauge_row.h"
#include "app/gui/stage/playback.h"

namespace replab {

// The words and gauges around one arena.
class Hud : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(replab::Playback* playback MEMBER playback_ WRITE setPlayback NOTIFY changed)
    Q_PROPERTY(int view MEMBER view_ NOTIFY changed)
    Q_PROPERTY(int client MEMBER client_ NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString subtitle MEMBER subtitle_ NOTIFY changed)
    Q_PROPERTY(replab::RowModel* gauges READ gauges CONSTANT)
    Q_PROPERTY(QString overlay MEMBER overlay_ NOTIFY changed)
    Q_PROPERTY(QString ammo MEMBER ammo_ NOTIFY changed)
    Q_PROPERTY(QString warning MEMBER warning_ NOTIFY changed)
    Q_PROPERTY(QString absence MEMBER absence_ NOTIFY changed)
    Q_PROPERTY(bool hasIncident MEMBER has_incident_ NOTIFY changed)
    Q_PROPERTY(bool kicked MEMBER kicked_ NOTIFY changed)

public:
    void setPlayback(Playback* playback);
    RowModel* gauges() { return &gauges_; }

signals:
    void changed();

private:
    void refresh();

    void describe_client(const Scenario& scenario, const MachineView& machine);

    Playback* playback_ = nullptr;
    int view_ = 0;
    int client_ = nobody;
    QString title_;
    QString subtitle_;
    Rows<GaugeRow> gauges_;
    QString overlay_;  // what console commands have switched on
    QString ammo_;
    QString warning_;  // about what is going wrong now
    QString absence_;  // why there is nothing to see
    bool kicked_ = false;
    bool has_incident_ = false;
};

}  // namespace replab
