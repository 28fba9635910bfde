#pragma once

#include <QHash>
#include <QImage>
#include <QPainter>
#include <cmath>

namespace replab {

// Small pictures that are drawn once and stamped many times. Shaping a number costs more than a whole pawn.
class Sprites {
public:
    // `kind` and `variant` name the picture, and `radius` bounds it. `draw(painter)` draws it about the
    // origin.
    template <class Draw>
    void stamp(QPainter& painter, int kind, int variant, QPointF centre, double radius, const Draw& draw) {
        const double ratio = painter.device()->devicePixelRatio() * painter.transform().m11();
        if (std::exchange(ratio_, ratio) != ratio || bytes_ > most_bytes) clear();
        const int half = static_cast<int>(std::ceil(radius));
        painter.drawImage(centre.toPoint() - QPoint{half, half}, picture(kind, variant, half, draw));
    }

    // A square that reaches `half` from its centre. `draw` may ask for other pictures.
    template <class Draw>
    QImage picture(int kind, int variant, int half, const Draw& draw) {
        const quint64 key = (quint64(kind) << 56U) ^ (quint64(half) << 40U) ^ quint32(variant);
        if (const auto found = images_.constFind(key); found != images_.cend()) return *found;
        QImage image{QSize{2 * half, 2 * half} * ratio_, QImage::Format_ARGB32_Premultiplied};
        image.setDevicePixelRatio(ratio_);
        image.fill(Qt::transparent);
        bytes_ += image.sizeInBytes();
        QPainter sprite{&image};
        sprite.setRenderHint(QPainter::Antialiasing);
        sprite.translate(half, half);
        draw(sprite);
        sprite.end();
        // The original keeps its paint engine, which is larger than its pixels.
        return *images_.insert(key, image.copy());
    }

    void clear() {
        images_.clear();
        bytes_ = 0;
    }

private:
    static constexpr qsizetype most_bytes = 6'000'000;

    QHash<quint64, QImage> images_;
    qsizetype bytes_ = 0;
    double ratio_ = 1;
};

}  // namespace replab
