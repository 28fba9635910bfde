#pragma once

#include "app/gui/stage/gap/diagram.h"
#include "app/gui/stage/stage_item.h"

namespace replab {

// One client's packets, crossing the gap between two views. A click opens one, and a right click drops it.
class WireItem : public replab::StageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int client MEMBER client_ NOTIFY lookChanged)
    Q_PROPERTY(bool serverIsLeft MEMBER server_is_left_ NOTIFY lookChanged)

public:
    WireItem();

    void paint(QPainter* painter) override;

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    int client_ = 0;
    bool server_is_left_ = true;
    std::vector<PacketOnWire> shown_;  // as last painted
};

}  // namespace replab
