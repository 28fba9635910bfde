#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "app/gui/instruments/chart_tabs.h"

namespace replab {

struct PartRow {
    Q_GADGET
    Q_PROPERTY(int depth MEMBER depth)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString value MEMBER value)
    Q_PROPERTY(int bits MEMBER bits)
    Q_PROPERTY(int ink MEMBER ink)

public:
    friend bool operator==(const PartRow&, const PartRow&) = default;

    int depth = 0;
    QString name;
    QString value;
    int bits = 0;
    int ink = 0;
};

// The packet that was clicked on the wire, taken apart.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString fate MEMBER fate_ NOTIFY changed)
    Q_PROPERTY(bool lost MEMBER lost_ NOTIFY changed)
    Q_PROPERTY(replab::RowModel* parts READ parts CONSTANT)

public:
    Inspector(Playback& playback, ChartTabs& tabs);

    void open(ClientId client, Direction direction, std::int64_t sequence, bool to_drop);
    Q_INVOKABLE void step(int direction);
    // Rewinds, and plays on with that packet lost.
    Q_INVOKABLE void drop();

    RowModel* parts() { return &parts_; }

signals:
    void changed();

private:
    void show();
    void follow_playhead();
    void close();

    Playback& playback_;
    ChartTabs& tabs_;
    std::shared_ptr<const Scenario> scenario_;
    ActorDirectory actors_;
    ClientId client_ = 0;
    bool to_client_ = true;
    std::vector<PacketRecord> packets_;  // its neighbours too
    int shown_ = 0;
    QString title_;  // empty until one is opened
    QString fate_;
    bool lost_ = false;
    Rows<PartRow> parts_;
};

}  // namespace replab
