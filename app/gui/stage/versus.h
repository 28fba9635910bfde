#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "app/gui/common/playback.h"
#include "app/gui/common/row_model.h"

namespace replab {

struct VersusRow {
    Q_GADGET
    Q_PROPERTY(QString metric MEMBER metric)
    Q_PROPERTY(QString before MEMBER before)
    Q_PROPERTY(QString after MEMBER after)
    Q_PROPERTY(QString change MEMBER change)

public:
    friend bool operator==(const VersusRow&, const VersusRow&) = default;

    QString metric;
    QString before;
    QString after;
    QString change;
};

// The table beside runs A and B.
class Versus : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QString differences MEMBER differences_ NOTIFY changed)
    Q_PROPERTY(replab::RowModel* rows READ rows CONSTANT)

public:
    explicit Versus(const Playback& playback);

    RowModel* rows() { return &rows_; }

signals:
    void changed();

private:
    void show(const Comparison& comparison);

    QString differences_;
    Rows<VersusRow> rows_;
};

}  // namespace replab
