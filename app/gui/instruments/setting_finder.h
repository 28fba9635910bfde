#pragma once

#include "app/gui/code/tuning.h"

namespace replab {

// The list of all settings, narrowed by a search. It is long, so it is kept up only while it is shown.
class SettingFinder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool shown MEMBER shown_ NOTIFY changed)
    Q_PROPERTY(QString search MEMBER search_ NOTIFY changed)
    Q_PROPERTY(replab::RowModel* rows READ rows CONSTANT)

public:
    explicit SettingFinder(const Tuning& tuning);

    RowModel* rows() { return &rows_; }

signals:
    void changed();

private:
    void refresh();

    const Tuning& tuning_;
    bool shown_ = false;
    QString search_;
    Rows<SettingRow> rows_;
};

}  // namespace replab
