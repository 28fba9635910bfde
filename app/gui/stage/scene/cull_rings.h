#pragma once

#include <QStringList>

#include "app/gui/stage/scene/canvas.h"

namespace replab {

// A cull distance, drawn round its actor. For pawns and crowds it is drawn round the viewer, who is sent
// those inside it.
struct CullRing {
    QPointF centre;
    double distance;
    QStringList classes;

    [[nodiscard]] QString label() const;
    // A point on it with room for the label, if any is in the picture.
    [[nodiscard]] std::optional<QPointF> label_point(const Canvas& canvas) const;
};

// The first few, and only those that a player could be outside.
std::vector<CullRing> cull_rings(const Canvas& canvas);

}  // namespace replab
