#pragma once

#include "app/gui/stage/stage_item.h"

namespace replab {

// The step's mechanism, for one client's connection.
class MechanismItem : public replab::StageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int client MEMBER client_ NOTIFY lookChanged)
    Q_PROPERTY(bool serverIsLeft MEMBER server_is_left_ NOTIFY lookChanged)

public:
    MechanismItem() { setOpaquePainting(true); }

    void paint(QPainter* painter) override;

private:
    int client_ = 0;
    bool server_is_left_ = true;
};

}  // namespace replab
