#pragma once

#include "app/gui/playback.h"
#include "app/gui/row_model.h"

namespace replab {

struct MomentRow {
    Q_GADGET
    Q_PROPERTY(QString time MEMBER time)
    Q_PROPERTY(QString sentence MEMBER sentence)

public:
    friend bool operator==(const MomentRow&, const MomentRow&) = default;

    QString time;
    QString sentence;
};

// Why a client on screen was kicked.
class KickReport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(replab::RowModel* moments READ moments CONSTANT)
    Q_PROPERTY(QString contents MEMBER contents_ NOTIFY changed)
    Q_PROPERTY(double largestShare MEMBER largest_share_ NOTIFY changed)

public:
    explicit KickReport(const Playback& playback);

    RowModel* moments() { return &moments_; }

signals:
    void changed();

private:
    void show(const Frame& frame);

    QString title_;  // empty when nobody on screen has been kicked
    Rows<MomentRow> moments_;
    QString contents_;
    double largest_share_ = 0;
};

}  // namespace replab
