#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "app/gui/instruments/chart_tabs.h"

namespace replab {

struct ProfilerRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int shape MEMBER shape)
    Q_PROPERTY(int ink MEMBER ink)
    Q_PROPERTY(QList<QString> figures MEMBER figures)
    Q_PROPERTY(double share MEMBER share)
    Q_PROPERTY(QString fates MEMBER fates)

public:
    friend bool operator==(const ProfilerRow&, const ProfilerRow&) = default;

    QString name;
    int shape = 0;  // an Icon's
    int ink = 0;
    QStringList figures;
    double share = 0;
    QString fates;
};

// The table of every RPC and property.
class Profiler : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(replab::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QList<QString> columns READ columns CONSTANT)
    Q_PROPERTY(int sortedBy MEMBER sorted_by_ NOTIFY sortChanged)
    Q_PROPERTY(bool reversed MEMBER reversed_ NOTIFY sortChanged)

public:
    Profiler(const Playback& playback, const ChartTabs& tabs);

    RowModel* rows() { return &rows_; }
    [[nodiscard]] static QStringList columns();
    // The same column again turns the order round.
    Q_INVOKABLE void sortBy(int column);

signals:
    void sortChanged();

private:
    void refresh();

    const Playback& playback_;
    const ChartTabs& tabs_;
    int sorted_by_;
    bool reversed_ = false;
    Rows<ProfilerRow> rows_;
};

}  // namespace replab
