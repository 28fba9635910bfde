#include <algorithm>

#include "app/gui/stage/scene/layers.h"

namespace replab {
namespace {

const QColor outside{0x171D26};
const QColor outside_seam{0x1E2530};
const QColor tile{0x2C3644};
const QColor light_tile{0x323D4C};
const QColor seam{0x232B37};
const QColor concrete{0x596983};

QRectF rect_of(const Lens& lens, const Box& box) {
    return {lens.screen(box.centre - box.half_size), lens.screen(box.centre + box.half_size)};
}

void paint_tiles(const Canvas& canvas, const QRect& within, bool indoors) {
    const Lens& lens = canvas.lens;
    double side = 125;
    while (side * lens.scale < 44 * canvas.unit) side *= 2;
    const Vec2 first = lens.ground(within.topLeft());
    const Vec2 last = lens.ground(within.bottomRight());
    const int line = std::max(1, qRound(1.5 * canvas.unit));
    const auto index = [&](double along) { return static_cast<std::int64_t>(std::floor(along / side)); };
    const auto corner = [&](std::int64_t column, std::int64_t row) {
        return lens.screen(Vec2{to_setting(column), to_setting(row)} * side).toPoint();
    };
    for (auto row = index(first.y); row <= index(last.y) && indoors; ++row) {
        for (auto column = index(first.x); column <= index(last.x); ++column) {
            const QRect box{corner(column, row), corner(column + 1, row + 1)};
            const double luck = scatter(column, row);
            if (luck < 0.3) canvas.painter.fillRect(box & within, light_tile);
            for (int slot = 1; slot <= 4 && luck > 0.94; ++slot)
                canvas.painter.fillRect(
                    QRect{box.left() + box.width() / 4, box.top() + box.height() * slot / 5, box.width() / 2,
                          2 * line} &
                        within,
                    seam);
        }
    }
    const QColor& color = indoors ? seam : outside_seam;
    for (auto column = index(first.x) + 1; column <= index(last.x); ++column)
        canvas.painter.fillRect(QRect{corner(column, 0).x(), within.top(), line, within.height()}, color);
    for (auto row = index(first.y) + 1; row <= index(last.y); ++row)
        canvas.painter.fillRect(QRect{within.left(), corner(0, row).y(), within.width(), line}, color);
}

void paint_cover(const Canvas& canvas, const Box& cover) {
    QPainter& painter = canvas.painter;
    const QRectF box = rect_of(canvas.lens, cover);
    if (!box.intersects(canvas.lens.view) || box.width() > 20'000 || box.height() > 20'000) return;
    const double edge = 0.14 * std::min(box.width(), box.height());
    const QRect outer = box.toRect();
    const QRect inner = box.adjusted(edge, edge, -edge, -edge).toRect();
    painter.fillRect(box.translated(edge, 1.6 * edge).toRect(), faded(paint::ink, 0.45));
    if (cover.half_size.x != cover.half_size.y) {
        painter.fillRect(outer, concrete.lighter(122));
        painter.fillRect(inner, concrete);
        return;
    }
    painter.fillRect(outer, paint::wood);
    painter.setPen(QPen{paint::dark_wood, 0.6 * edge});
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(inner);
    painter.drawLine(inner.topLeft(), inner.bottomRight());
    painter.drawLine(inner.topRight(), inner.bottomLeft());
}

}  // namespace

void paint_floor(const Canvas& canvas) {
    QPainter& painter = canvas.painter;
    const Arena arena{canvas.scenario().game};
    const QRectF& view = canvas.lens.view;
    const QRectF whole = rect_of(canvas.lens, {{}, {arena.half_size(), arena.half_size()}});
    const double wall = std::clamp(45 * canvas.lens.scale, 3 * canvas.unit, 16 * canvas.unit);
    const QRect floor = (whole & view).toAlignedRect();
    const QRect walls = (whole.adjusted(-wall, -wall, wall, wall) & view).toAlignedRect();

    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRect& part : QRegion{view.toAlignedRect()} - walls) {
        painter.fillRect(part, outside);
        paint_tiles(canvas, part, false);
    }
    for (const QRect& part : QRegion{walls} - floor) painter.fillRect(part, concrete);
    painter.fillRect(floor, tile);
    if (!floor.isEmpty()) paint_tiles(canvas, floor, true);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Box& box : arena.cover()) paint_cover(canvas, box);
}

}  // namespace replab
