#include "app/gui/items/arena_painter.h"

#include <algorithm>

#include "app/look/glyphs.h"

namespace replab {
namespace {

constexpr double longest_tracer = 190;

// Sprite keys. A pawn's is its kind's plus its player.
constexpr int plain_pawn = 0;
constexpr int highlighted_pawn = max_players;
constexpr int dead_pawn = 2 * max_players;
constexpr int ghost = 3 * max_players;

}  // namespace

void paint_floor(QPainter& painter, const ArenaStyle& style, const GameSettings& game) {
    const Lens& lens = style.lens;
    const auto rect_of = [&](const Box& box) {
        return QRectF{lens.screen(box.centre - box.half_size), lens.screen(box.centre + box.half_size)};
    };
    const Arena arena{game};
    const QRectF floor = rect_of({{}, {arena.half_size(), arena.half_size()}});
    painter.fillRect(lens.view, style.colors.well);

    constexpr int cells = 8;
    for (int line = 1; line < cells; ++line) {
        const double along = floor.width() * line / cells;
        painter.fillRect(QRectF{std::round(floor.left() + along), floor.top(), 1, floor.height()},
                         style.colors.grid);
        painter.fillRect(QRectF{floor.left(), std::round(floor.top() + along), floor.width(), 1},
                         style.colors.grid);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{style.colors.cover, 1.5 * style.unit});
    painter.drawRoundedRect(floor, 4 * style.unit, 4 * style.unit);
    painter.setBrush(style.colors.cover);
    for (const Box& box : arena.cover())
        painter.drawRoundedRect(rect_of(box), 2 * style.unit, 2 * style.unit);
}

void ArenaPainter::paint() {
    const ClientId highlighted = emphasis_.pawn;
    paint_cull_distances();
    paint_areas();
    paint_projectiles();
    for (const PawnView& pawn : machine_.pawns) paint_ghost(pawn);
    for (const PawnView& pawn : machine_.pawns) {
        if (pawn.player != highlighted) paint_pawn(pawn, false);
    }
    if (const auto own = std::ranges::find(machine_.pawns, highlighted, &PawnView::player);
        own != machine_.pawns.end())
        paint_pawn(*own, true);
    paint_muzzle_flashes();
    paint_effects();
    paint_misses();
    for (const ProjectileView& shot : machine_.projectiles) {
        if (shot.kind != ProjectileView::Kind::round) paint_rocket(shot);
    }
    for (const ActorView& actor : machine_.actors) paint_actor(actor);
    paint_declared_effects();
}

void ArenaPainter::paint_projectiles() {
    QList<QLineF> tracers;
    for (const ProjectileView& shot : machine_.projectiles) {
        if (shot.kind != ProjectileView::Kind::round) continue;
        // A slow weapon's few rounds get long trails; a fast one's would run together into a beam.
        const double gap = round_speed / std::max(1.0, scenario_.game.fire_rate);
        tracers.append(
            {screen(shot.position - shot.heading * std::min({shot.flown, longest_tracer, 0.45 * gap})),
             screen(shot.position)});
    }
    // Lines of one device pixel take the rasteriser's fast path, and there can be thousands.
    const bool few = tracers.size() < 80;
    painter_.setPen(QPen{faded(colors_.tracer, few ? 0.9 : 0.75), few ? 1.6 * style_.unit : 0});
    painter_.drawLines(tracers);
}

// A replicated one is green, like the property that it is. One that exists only here is hollow.
void ArenaPainter::paint_rocket(const ProjectileView& rocket) {
    using Kind = ProjectileView::Kind;
    const double size = style_.unit * (is_crowded() && rocket.kind == Kind::rocket ? 3 : 4.5);
    const QPointF head = screen(rocket.position);
    const bool is_real = rocket.kind == Kind::rocket || rocket.kind == Kind::replicated;
    const QColor local = rocket.kind == Kind::predicted ? colors_.accent : colors_.failure;
    const QColor color = faded(is_real ? colors_.good : local, 1 - rocket.faded);
    if (rocket.kind == Kind::vanished) {
        draw_cross(painter_, head, size, color, 2 * style_.unit);
    } else {
        painter_.setPen(QPen{faded(color, 0.4), 0.7 * size, Qt::SolidLine, Qt::RoundCap});
        painter_.drawLine(
            head, head - qt_point(rocket.heading) * std::min(6 * size, rocket.flown * style_.lens.scale));
        painter_.setPen(QPen{color, 1.6 * style_.unit});
        painter_.setBrush(is_real ? color : colors_.well);
        painter_.drawEllipse(head, size, size);
    }
    if (rocket.kind == Kind::rocket || is_crowded() || scenario_.game.fire_rate > 2) return;

    const QStringList names{{},
                            {},
                            QObject::tr("replicated"),
                            QObject::tr("predicted"),
                            QObject::tr("stray"),
                            QObject::tr("vanished")};
    painter_.setFont(text_font(11 * style_.unit, QFont::DemiBold));
    draw_tag(head + QPointF{0, (is_real ? 2 : -2) * size}, is_real ? Qt::AlignTop : Qt::AlignBottom,
             names[static_cast<int>(rocket.kind)], color);
}

void ArenaPainter::paint_ghost(const PawnView& pawn) {
    if (!pawn.truth || pawn.health <= 0 || distance(*pawn.truth, pawn.position) * style_.lens.scale < 1.5)
        return;
    sprites_.stamp(painter_, ghost, screen(*pawn.truth), style_.pawn_size + 2, [&](QPainter& sprite) {
        QPen dashes{faded(colors_.muted, 0.9), 1.1 * style_.unit};
        dashes.setDashPattern({2, 2.4});
        sprite.setPen(dashes);
        sprite.drawEllipse(QPointF{}, style_.pawn_size, style_.pawn_size);
    });
}

void ArenaPainter::paint_pawn(const PawnView& pawn, bool highlighted) {
    const double radius = style_.pawn_size;
    const QPointF centre = screen(pawn.position).toPoint();
    const bool alive = pawn.health > 0;
    if (alive) {
        painter_.setPen(QPen{colors_.text, 0.22 * radius, Qt::SolidLine, Qt::FlatCap});
        painter_.drawLine(centre, centre + qt_point(pawn.facing) * 1.6 * radius);
        paint_health(centre - QPointF{0, radius + 3 * style_.unit}, pawn.health);
    }
    if (pawn.wears_cue) {
        painter_.setPen(QPen{colors_.cue, 2 * style_.unit});
        painter_.setBrush(faded(colors_.cue, 0.25));
        painter_.drawEllipse(centre, 1.55 * radius, 1.55 * radius);
    }
    const int living_kind = highlighted ? highlighted_pawn : plain_pawn;
    sprites_.stamp(
        painter_, (alive ? living_kind : dead_pawn) + pawn.player, centre, radius + 2, [&](QPainter& sprite) {
            const QColor fill = highlighted ? colors_.accent : colors_.pawn;
            const QColor ink = highlighted ? colors_.inverse : colors_.on_pawn;
            sprite.setPen(alive ? QPen{highlighted ? colors_.text : colors_.well, 1.2 * style_.unit}
                                : QPen{colors_.quiet, style_.unit});
            sprite.setBrush(alive ? fill : colors_.well);
            sprite.drawEllipse(QPointF{}, radius, radius);
            sprite.setFont(text_font(radius * (client_number(pawn.player) < 100 ? 1.08 : 0.85), QFont::Bold));
            draw_label(sprite, {}, Qt::AlignCenter, QString::number(client_number(pawn.player)),
                       alive ? ink : colors_.quiet);
        });
}

void ArenaPainter::paint_health(QPointF above, double health) {
    const int width = qRound(1.9 * style_.pawn_size);
    const int height = std::max(2, qRound(0.26 * style_.pawn_size));
    const QRect bar{qRound(above.x()) - width / 2, qRound(above.y()) - height, width, height};
    const double share = std::clamp(health / builtin::full_health, 0.0, 1.0);
    painter_.fillRect(bar, colors_.line);
    painter_.fillRect(QRect{bar.topLeft(), QSize{qRound(width * share), height}}, colors_.good);
}

}  // namespace replab
