#pragma once

#include <QHash>
#include <QImage>
#include <QPainter>
#include <functional>

namespace replab {

// Small pictures that are drawn once and stamped many times. Shaping a number costs more than a whole pawn.
class Sprites {
public:
    using Draw = std::function<void(QPainter&)>;  // about the origin

    // `key` names the picture; `radius` bounds it.
    void stamp(QPainter& painter, int key, QPointF centre, double radius, const Draw& draw) {
        QImage& image = images_[key];
        const int half = static_cast<int>(std::ceil(radius));
        if (image.isNull()) {
            const double ratio = painter.deviceTransform().m11();
            image = QImage{QSize{2 * half, 2 * half} * ratio, QImage::Format_ARGB32_Premultiplied};
            image.setDevicePixelRatio(ratio);
            image.fill(Qt::transparent);
            QPainter sprite{&image};
            sprite.setRenderHint(QPainter::Antialiasing);
            sprite.translate(half, half);
            draw(sprite);
        }
        painter.drawImage(centre - QPointF(half, half), image);
    }

    void clear() { images_.clear(); }

private:
    QHash<int, QImage> images_;
};

}  // namespace replab
