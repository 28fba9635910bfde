#pragma once

#include "app/gui/stage/stage_item.h"

namespace replab {

// A tile for each client, filled by its fullest buffer and crossed when it is kicked. A click watches it.
class TilesItem : public replab::StageItem {
    Q_OBJECT
    QML_ELEMENT

public:
    TilesItem();

    void paint(QPainter* painter) override;

protected:
    void on_frame() override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int columns() const;
    [[nodiscard]] QRectF tile_of(ClientId client) const;
};

}  // namespace replab
