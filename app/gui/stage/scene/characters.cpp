#include "app/gui/stage/scene/characters.h"

#include <algorithm>
#include <bit>

#include "app/gui/stage/scene/items.h"
#include "app/gui/stage/scene/layers.h"
#include "app/gui/stage/value_parts.h"
#include "app/look/glyphs.h"

namespace replab {
namespace {

constexpr int sprite_angles = 32;
constexpr int afterimage_shade = 16;  // after the players' own
constexpr int shots_in_a_burst = 4;
constexpr double stride = 170;
constexpr double snap_that_shows = 10;

// This machine's copy of that player's. None where the lesson does not show one, or it has not arrived.
std::vector<ValuePart> shown_parts(const Canvas& canvas, std::optional<PropertyId> property,
                                   ClientId player) {
    const PropertyView* const copy =
        property ? canvas.frame.copy_of(canvas.machine, *property, player) : nullptr;
    return copy != nullptr ? parts_of(canvas.scenario().properties[*property], *copy).parts
                           : std::vector<ValuePart>{};
}

QColor color_of_pawn(const Canvas& canvas, ClientId player) {
    const std::optional<PropertyId> team = canvas.staging.pawn_look.team;
    if (!team) return paint::of_player(player);
    const PropertyView* const copy = canvas.frame.copy_of(canvas.machine, *team, player);
    const int number = copy != nullptr ? static_cast<int>(std::clamp(copy->value.number, 0.0, 8.0)) : 0;
    return number == 0   ? paint::steel.darker(130)
           : number == 1 ? QColor{0xE5483A}
                         : paint::of_player(number - 2);
}

void paint_held_item(const Canvas& canvas, ClientId player) {
    const std::vector<ValuePart> held = shown_parts(canvas, canvas.staging.pawn_look.holds, player);
    if (held.empty() || held.front().text.isEmpty()) return;
    canvas.painter.translate(1.6, 0);
    if (!draw_item(canvas.painter, held.front().text) && held.front().text.front().isLetter() &&
        held.front().text != u"None")
        draw_item(canvas.painter, QStringLiteral("rifle"));
}

void paint_overhead(const Canvas& canvas, QPointF centre, ClientId player) {
    constexpr int most_shown = 6;
    const std::vector<ValuePart> parts = shown_parts(canvas, canvas.staging.pawn_look.overhead, player);
    const int count = std::min(size_of(parts), most_shown);
    const double side = std::clamp(1.4 * canvas.pawn_size(), 26 * canvas.unit, 46 * canvas.unit);
    const double top = centre.y() - 1.25 * canvas.pawn_size() - 26 * canvas.unit - side;
    for (int at = 0; at < count; ++at)
        paint_slot(canvas.painter, {centre.x() + side * 0.9 * (at - count / 2.0), top, side, side},
                   parts[at].text);
}

// A soldier takes half a millisecond to draw, so many small ones are stamped instead.
bool stamps_soldiers(const Canvas& canvas) {
    return canvas.machine.pawns.size() > 8 && canvas.pawn_size() <= 48;
}

// `shade` names the colour. Every angle, at several sizes, is turned from one larger picture.
void stamp_soldier(const Canvas& canvas, QPointF centre, Vec2 facing, const QColor& color, int shade) {
    constexpr double reach = 1.9;
    const double size = canvas.pawn_size();
    const int angle = qRound(degrees_of(facing) * sprite_angles / 360) % sprite_angles;
    const auto turn = [&](QPainter& sprite) {
        const double larger = std::bit_ceil(static_cast<unsigned>(1.25 * size));
        const int half = qRound(reach * larger);
        const QImage body = canvas.sprites.picture(unturned_body_sprite, shade, half, [&](QPainter& large) {
            large.scale(larger, larger);
            draw_soldier(large, color);
        });
        sprite.setRenderHint(QPainter::Antialiasing, false);
        sprite.setRenderHint(QPainter::SmoothPixmapTransform);
        sprite.rotate(360.0 * angle / sprite_angles);
        sprite.scale(size / larger, size / larger);
        sprite.drawImage(QPoint{-half, -half}, body);
    };
    canvas.sprites.stamp(canvas.painter, body_sprite, shade * sprite_angles + angle, centre, reach * size,
                         turn);
}

void paint_body(const Canvas& canvas, QPointF centre, Vec2 facing, ClientId player, bool flinches,
                double recoil) {
    const double size = canvas.pawn_size();
    const QColor color = color_of_pawn(canvas, player).lighter(flinches ? 150 : 100);
    const PawnLook& look = canvas.staging.pawn_look;
    if (stamps_soldiers(canvas) && !look.holds && !look.team) {
        return stamp_soldier(canvas, centre - qt_point(facing) * (0.15 * size * recoil), facing, color,
                             player % 8 * 2 + (flinches ? 1 : 0));
    }
    canvas.at(centre, size, degrees_of(facing), [&] {
        draw_soldier(canvas.painter, color, recoil, !look.holds);
        paint_held_item(canvas, player);
    });
}

// The feet keep time with the ground that is covered, and a sprint leaves streaks.
void paint_gait(const Canvas& canvas, QPointF centre, const PawnView& pawn) {
    const double speed = length(pawn.velocity);
    if (speed < 20 || canvas.is_packed()) return;
    QPainter& painter = canvas.painter;
    const double size = canvas.pawn_size();
    const QPointF ahead = qt_point(unit(pawn.velocity)) * size;
    const QPointF aside{-ahead.y(), ahead.x()};
    const double swing =
        std::sin((seconds(canvas.machine.time) * speed / stride + scatter(pawn.player)) * 3.14);
    for (const double side : {-1.0, 1.0}) {
        canvas.sprites.stamp(painter, foot_sprite, qRound(size),
                             centre + aside * 0.42 * side + ahead * 0.72 * swing * side, 0.3 * size + 1,
                             [&](QPainter& sprite) {
                                 fill_with(sprite, paint::ink);
                                 sprite.drawEllipse(QPointF{}, 0.28 * size, 0.28 * size);
                             });
    }
    if (speed < (walk_speed + sprint_speed) / 2 || canvas.is_crowded()) return;
    painter.setPen(QPen{faded(paint::white, 0.4), 0.1 * size, Qt::SolidLine, Qt::RoundCap});
    for (const double side : {-0.6, 0.0, 0.6})
        painter.drawLine(centre + aside * side - ahead * 1.2,
                         centre + aside * side - ahead * (2.5 - std::abs(side)));
}

void paint_fallen(const Canvas& canvas, QPointF centre, const PawnView& pawn, double fallen) {
    QPainter& painter = canvas.painter;
    const QColor color = paint::of_player(pawn.player).darker(190);
    canvas.at(centre, canvas.pawn_size(), degrees_of(pawn.facing), [&] {
        const double lying = std::min(1.0, fallen);
        fill_with(painter, paint::ink);
        for (const double side : {-0.5, 0.15})
            painter.drawRoundedRect(QRectF{0, side, 1.2 * lying, 0.35}, 0.15, 0.15);
        fill_with(painter, color, 0.1);
        painter.drawRoundedRect(QRectF{-0.5 - 0.2 * lying, -1.05, 0.4, 2.1}, 0.2, 0.2);
        painter.drawRoundedRect(QRectF{-0.5 - 0.3 * lying, -0.6, 1.1, 1.2}, 0.35, 0.35);
        fill_with(painter, paint::steel.darker(140), 0.1);
        painter.drawEllipse(QPointF{-1.1 * lying, 0}, 0.42, 0.42);
    });
}

// A player's own bar is a widget, and is as stale as the one in the HUD.
void paint_nameplate(const Canvas& canvas, QPointF centre, const PawnView& pawn) {
    const bool is_own = pawn.player == canvas.player();
    if (canvas.is_packed() && !is_own) return;
    paint_overhead(canvas, centre, pawn.player);
    const double size = canvas.pawn_size();
    const double badge = std::round(std::clamp(0.42 * size, 8 * canvas.unit, 12 * canvas.unit));
    const bool has_bar = canvas.staging.has(Gauge::Kind::health) && pawn.health > 0;
    const double width = has_bar ? std::round(1.6 * size) : 0;
    const QPointF spot = centre + QPointF{-width / 2 - (has_bar ? 0.4 * badge : 0), -1.25 * size - badge};
    if (has_bar) {
        const double health = is_own ? canvas.machine.widgets.health_bar : pawn.health;
        const double tall = std::max(3.0, std::round(0.6 * badge));
        const QRect bar = QRectF{spot.x() + badge + 1, spot.y() - tall / 2, width, tall}.toRect();
        canvas.painter.fillRect(bar, paint::ink);
        canvas.painter.fillRect(
            QRect{bar.topLeft(),
                  QSize{qRound(width * std::clamp(health / builtin::full_health, 0.0, 1.0)), bar.height()}},
            health < builtin::low_health ? Colors::dark().failure : Colors::dark().good);
    }
    canvas.sprites.stamp(
        canvas.painter, badge_sprite, 2 * pawn.player + (is_own ? 1 : 0), spot, badge + 1,
        [&](QPainter& sprite) {
            const QColor color = paint::of_player(pawn.player);
            fill_with(sprite, is_own ? color : paint::ink);
            sprite.drawEllipse(QPointF{}, badge, badge);
            sprite.setFont(text_font(badge * (client_number(pawn.player) < 100 ? 1.3 : 0.95), QFont::Bold));
            draw_label(sprite, {}, Qt::AlignCenter, QString::number(client_number(pawn.player)),
                       is_own ? paint::ink : color);
        });
}

// Where a correction took the pawn from, and the band that pulled it.
void paint_afterimages(const Canvas& canvas) {
    QPainter& painter = canvas.painter;
    const double size = canvas.pawn_size();
    for (const Effect& effect : canvas.machine.effects) {
        if (effect.kind != Effect::Kind::correction || distance(effect.at, effect.to) < snap_that_shows)
            continue;
        const double age = canvas.age(effect.time, 700ms);
        const PawnView* const pawn = canvas.machine.pawn(effect.actor);
        if (age >= 1 || pawn == nullptr) continue;
        const QPointF from = canvas.screen(effect.at);
        const QColor color = Colors::dark().failure;
        painter.setPen(QPen{faded(color, 0.3 * (1 - age)), 1.5 * size, Qt::SolidLine, Qt::FlatCap});
        painter.drawLine(from, canvas.screen(effect.to));
        painter.setOpacity(0.6 * (1 - age));
        if (stamps_soldiers(canvas)) {
            stamp_soldier(canvas, from, pawn->facing, color, afterimage_shade);
        } else {
            canvas.at(from, size, degrees_of(pawn->facing), [&] { draw_soldier(painter, color); });
        }
        painter.setOpacity(1);
    }
}

}  // namespace

void draw_soldier(QPainter& painter, const QColor& color, double recoil, bool has_a_gun) {
    constexpr double outline = 0.1;
    const double kick = -0.22 * recoil;
    fill_with(painter, faded(paint::ink, 0.3));
    painter.drawEllipse(QPointF{}, 0.95, 1.12);
    fill_with(painter, color.darker(170), outline);
    painter.drawRoundedRect(QRectF{-0.85, -0.48, 0.6, 0.96}, 0.18, 0.18);
    for (const auto& [shoulder, hand] : {std::pair{QPointF{0.1, -0.72}, QPointF{1.05 + kick, 0}},
                                         {QPointF{0.1, 0.72}, QPointF{0.62 + kick, 0.14}}}) {
        painter.setPen(QPen{paint::ink, 0.5, Qt::SolidLine, Qt::RoundCap});
        painter.drawLine(shoulder, hand);
        painter.setPen(QPen{color.darker(118), 0.3, Qt::SolidLine, Qt::RoundCap});
        painter.drawLine(shoulder, hand);
    }
    fill_with(painter, color, outline);
    painter.drawEllipse(QPointF{-0.05, 0}, 0.52, 0.98);
    if (has_a_gun) {
        fill_with(painter, paint::steel, 0.06);
        painter.drawRect(QRectF{1.1 + kick, -0.08, 0.7, 0.16});
        fill_with(painter, QColor{0x2A3240}, 0.07);
        painter.drawRoundedRect(QRectF{0.35 + kick, -0.15, 0.95, 0.3}, 0.06, 0.06);
    }
    fill_with(painter, paint::white, outline);
    painter.drawEllipse(QPointF{}, 0.46, 0.46);
    fill_with(painter, paint::ink);
    painter.drawChord(QRectF{-0.46, -0.46, 0.92, 0.92}, -62 * 16, 124 * 16);
}

std::array<PawnMoments, max_players> moments_of_pawns(const Canvas& canvas) {
    std::array<PawnMoments, max_players> all{};
    const int usual = static_cast<int>(canvas.scenario().game.fire_rate / canvas.scenario().engine.tick_rate);
    for (const Effect& effect : canvas.machine.effects) {
        if (effect.actor == no_actor || !is_pawn(effect.actor)) continue;
        PawnMoments& moments = all.at(effect.actor);
        if (effect.kind == Effect::Kind::hurt && effect.value >= 1) moments.hurt = effect.time;
        if (effect.kind == Effect::Kind::death) moments.death = effect.time;
        if (effect.kind == Effect::Kind::spawn) moments.spawn = effect.time;
        if (effect.kind != Effect::Kind::shot) continue;
        moments.shots_at_once =
            std::exchange(moments.shot, effect.time) == effect.time ? moments.shots_at_once + 1 : 1;
        if (moments.shots_at_once >= usual + shots_in_a_burst) moments.burst = effect.time;
    }
    return all;
}

void paint_characters(const Canvas& canvas) {
    paint_afterimages(canvas);
    const std::array<PawnMoments, max_players> all = moments_of_pawns(canvas);
    const double size = canvas.pawn_size();
    for (const PawnView& pawn : canvas.machine.pawns) {
        const QPointF centre = canvas.screen(pawn.position);
        if (!canvas.sees(centre, 3 * size)) continue;
        const PawnMoments& moments = all.at(pawn.player);
        if (pawn.health <= 0) {
            paint_fallen(canvas, centre, pawn, canvas.age(moments.death, 200ms));
            continue;
        }
        if (const double age = canvas.age(moments.spawn, 500ms); age < 1)
            canvas.glow(centre, 2.6 * size, paint::ice, 1 - age);
        paint_gait(canvas, centre, pawn);
        const double flinch = std::max(0.0, 1 - canvas.age(moments.hurt, 120ms));
        paint_body(canvas, centre - qt_point(pawn.facing) * (0.2 * size * flinch), pawn.facing, pawn.player,
                   flinch > 0, std::max(0.0, 1 - canvas.age(moments.shot, 110ms)));
    }
}

void paint_nameplates(const Canvas& canvas) {
    for (const PawnView& pawn : canvas.machine.pawns) {
        if (const QPointF centre = canvas.screen(pawn.position); canvas.sees(centre, 3 * canvas.pawn_size()))
            paint_nameplate(canvas, centre, pawn);
    }
}

}  // namespace replab
