#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "app/gui/common/playback.h"
#include "app/gui/common/row_model.h"
#include "sim/lesson/lesson.h"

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

    // The metrics that the step makes claims about then come first.
    void open(const Step& step);

    RowModel* rows() { return &rows_; }

signals:
    void changed();

private:
    void show(const Comparison& comparison);

    std::string claims_;
    QString differences_;
    Rows<VersusRow> rows_;
};

}  // namespace replab
