#pragma once

#include "app/gui/playback.h"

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
    Q_PROPERTY(QString flashText MEMBER flash_text_ NOTIFY changed)
    Q_PROPERTY(QString healthLabel MEMBER health_label_ NOTIFY changed)
    Q_PROPERTY(QString healthText MEMBER health_text_ NOTIFY changed)
    Q_PROPERTY(double health MEMBER health_ NOTIFY changed)
    Q_PROPERTY(bool healthStale MEMBER health_stale_ NOTIFY changed)
    Q_PROPERTY(QString ammo MEMBER ammo_ NOTIFY changed)
    Q_PROPERTY(QString loadLabel MEMBER load_label_ NOTIFY changed)
    Q_PROPERTY(QString loadText MEMBER load_text_ NOTIFY changed)
    Q_PROPERTY(double load MEMBER load_ NOTIFY changed)
    Q_PROPERTY(QString warning MEMBER warning_ NOTIFY changed)
    Q_PROPERTY(QString absence MEMBER absence_ NOTIFY changed)
    Q_PROPERTY(bool kicked MEMBER kicked_ NOTIFY changed)

public:
    void setPlayback(Playback* playback);

signals:
    void changed();

private:
    void refresh();
    void describe_server(const Scenario& scenario, const MachineView& machine);
    void describe_client(const Scenario& scenario, const MachineView& machine);

    Playback* playback_ = nullptr;
    int view_ = 0;
    int client_ = nobody;
    QString title_;
    QString subtitle_;
    QString flash_text_;
    QString health_label_;
    QString health_text_;
    double health_ = 0;
    bool health_stale_ = false;
    QString ammo_;
    QString load_label_;
    QString load_text_;
    double load_ = 0;
    QString warning_;  // about what is going wrong now
    QString absence_;  // why there is nothing to see
    bool kicked_ = false;
};

}  // namespace replab
