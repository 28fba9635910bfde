#include <QPainterPath>
#include <algorithm>

#include "app/gui/stage/scene/layers.h"
#include "app/look/glyphs.h"

namespace replab {
namespace {

constexpr int most_at_once = 24;  // of one kind on one actor
constexpr int most_in_a_view = 160;

// The area ability's effects, in the order of their cues.
enum class Affliction : std::uint8_t { damage, slow, burn };

void draw_flame(QPainter& painter, QPointF foot, double tall) {
    for (const auto& [color, share] : {std::pair{paint::flame, 1.0}, {paint::fire, 0.55}}) {
        const double height = tall * share;
        QPainterPath flame{foot};
        flame.cubicTo(foot + QPointF{-0.65, -0.1} * height, foot + QPointF{-0.2, -0.6} * height,
                      foot + QPointF{0.08, -1} * height);
        flame.cubicTo(foot + QPointF{0.15, -0.6} * height, foot + QPointF{0.65, -0.1} * height, foot);
        fill_with(painter, color);
        painter.drawPath(flame);
    }
}

void paint_affliction(const Canvas& canvas, QPointF centre, double size, Affliction kind, double age) {
    const int flicker = kind == Affliction::burn ? static_cast<int>(age * 12) % 3 : 0;
    if (kind == Affliction::burn) canvas.glow(centre, 2.3 * size, paint::flame, 1.4 * (1 - age));
    canvas.painter.setOpacity(std::clamp((kind == Affliction::damage ? 2 - 4 * age : 3 - 3 * age), 0.0, 1.0));
    canvas.sprites.stamp(canvas.painter, cue_sprite, 3 * static_cast<int>(kind) + flicker, centre, 2.3 * size,
                         [&](QPainter& sprite) {
                             sprite.scale(size, size);
                             if (kind == Affliction::damage) {
                                 fill_with(sprite, faded(QColor{0xFF4D6A}, 0.85));
                                 draw_star(sprite, 8, 0.3, 1.1, 10);
                             } else if (kind == Affliction::slow) {
                                 sprite.setPen(QPen{paint::ice, 0.14});
                                 sprite.setBrush(faded(paint::ice, 0.22));
                                 draw_star(sprite, 6, 1.1, 1.6, 30);
                             } else {
                                 for (const int tongue : {-1, 1, 0})
                                     draw_flame(sprite, {0.62 * tongue, tongue == 0 ? 0.5 : 0.3},
                                                (tongue == 0 ? 2.2 : 1.5) + 0.4 * scatter(tongue, flicker));
                             }
                         });
    canvas.painter.setOpacity(1);
}

// Each of a frame's sparks flies a way of its own, so that they can be counted.
void paint_spark(const Canvas& canvas, QPointF centre, double size, int ordinal, double age) {
    static constexpr std::array<double, 8> ways{-118, -62, -166, -14, -142, -38, -90, 170};
    const int round = ordinal / size_of(ways);
    const QPointF way = qt_point(heading_of(ways.at(ordinal % ways.size()) + 7 * round));
    const QPointF from = centre - QPointF{0, 0.45 * size};
    const QPointF head = from + way * size * (0.9 + 2.1 * std::sqrt(age));
    canvas.painter.setPen(QPen{faded(paint::flame, 2 * (1 - age)), 0.13 * size, Qt::SolidLine, Qt::RoundCap});
    canvas.painter.drawLine(head - way * size * (1.1 - 0.4 * age), head);
    canvas.glow(head, 0.7 * size, paint::fire, 2.5 * (1 - age));
    canvas.at(head, 0.36 * size, 200 * age, [&] {
        fill_with(canvas.painter, faded(QColor{0xFFF3C4}, 4 * (1 - age)));
        draw_star(canvas.painter, 4, 0.35, 1);
    });
}

void paint_bubble(const Canvas& canvas, QPointF centre, double radius, double opacity) {
    canvas.painter.setPen(QPen{faded(paint::ice, opacity), 0.07 * radius});
    canvas.painter.setBrush(faded(paint::ice, 0.25 * opacity));
    canvas.painter.drawEllipse(centre, radius, radius);
}

Time length_of(EffectLook look) {
    return look == EffectLook::footstep || look == EffectLook::poison || look == EffectLook::burn ? 800ms
                                                                                                  : 450ms;
}

// `ordinal` counts those of the same kind that played on the actor in the same frame.
void paint_effect(const Canvas& canvas, const Effect& effect, EffectLook look, QPointF centre, int ordinal,
                  double age) {
    QPainter& painter = canvas.painter;
    const double size = is_pawn(effect.actor) ? canvas.pawn_size() : canvas.prop_size();
    const auto luck = [&](int which) { return scatter(effect.time.count() + ordinal, which); };
    switch (look) {
        case EffectLook::none: break;
        case EffectLook::pulse:
            painter.setPen(QPen{faded(paint::white, 0.6 * (1 - age)), 2.5 * canvas.unit});
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centre, size * (1.2 + 0.6 * age), size * (1.2 + 0.6 * age));
            break;
        case EffectLook::spark: paint_spark(canvas, centre, size, ordinal, age); break;
        case EffectLook::sparks:
            for (int spark = 0; spark < 4; ++spark)
                paint_spark(canvas, centre, size, 4 * ordinal + spark, age);
            break;
        case EffectLook::dust:
            canvas.glow(centre + qt_point(heading_of(360 * luck(0))) * size * (0.7 + 1.5 * age), 0.4 * size,
                        QColor{0xD9C7A5}, 1 - age);
            break;
        case EffectLook::footstep:
            canvas.glow(canvas.screen(effect.at), size * (0.6 + 0.5 * age), QColor{0xD9C7A5},
                        0.8 * (1 - age));
            break;
        case EffectLook::blast: paint_affliction(canvas, centre, size, Affliction::damage, age / 2); break;
        case EffectLook::burn: paint_affliction(canvas, centre, 0.8 * size, Affliction::burn, age); break;
        case EffectLook::poison:
            canvas.glow(centre, 1.8 * size, paint::poison, 0.8 * (1 - age));
            fill_with(painter, faded(paint::poison, 2 * (1 - age)), 0);
            for (int bubble = 0; bubble < 4; ++bubble)
                painter.drawEllipse(centre + QPointF{2 * luck(bubble) - 1, -0.4 * bubble * age - age} * size,
                                    0.2 * size, 0.2 * size);
            break;
        case EffectLook::shield:
            canvas.glow(centre, 3.2 * size, paint::white, 1 - age);
            paint_bubble(canvas, centre, size * (1.7 + 1.6 * age), 1 - age);
            break;
    }
}

void paint_area_cues(const Canvas& canvas) {
    std::map<ActorId, std::array<Time, 3>> latest;
    for (const Effect& effect : canvas.machine.effects) {
        if (effect.kind != Effect::Kind::cue) continue;
        auto& times =
            latest.try_emplace(effect.actor, std::array{long_ago, long_ago, long_ago}).first->second;
        for (int cue = 0; cue < area_cue_count; ++cue) {
            if ((effect.subject >> cue & 1) != 0) times.at(cue % times.size()) = effect.time;
        }
    }
    for (const auto& [actor, times] : latest) {
        const std::optional<QPointF> place = canvas.place_of(actor);
        for (const Affliction kind : {Affliction::slow, Affliction::damage, Affliction::burn}) {
            const double age = canvas.age(times.at(static_cast<std::size_t>(kind)), 900ms);
            if (place && age < 1) paint_affliction(canvas, *place, canvas.pawn_size(), kind, age);
        }
    }
}

}  // namespace

void paint_cues_and_calls(const Canvas& canvas) {
    paint_area_cues(canvas);
    for (const PawnView& pawn : canvas.machine.pawns) {
        if (pawn.worn_cues != 0)
            paint_bubble(canvas, canvas.screen(pawn.position), 1.7 * canvas.pawn_size(), 1);
    }
    const Scenario& scenario = canvas.scenario();
    std::map<std::tuple<Time, ActorId, EffectLook>, int> counts;
    int painted = 0;
    for (auto effect = canvas.machine.effects.rbegin();
         effect != canvas.machine.effects.rend() && painted < most_in_a_view; ++effect) {
        if (const double age = canvas.age(effect->time, length_of(EffectLook::spark));
            effect->kind == Effect::Kind::code && age < 1) {
            paint_effect(canvas, *effect, EffectLook::spark, canvas.screen(effect->at), 0, age);
            ++painted;
        }
        if (effect->kind != Effect::Kind::call && effect->kind != Effect::Kind::named_cue) continue;
        const EffectLook look = effect->kind == Effect::Kind::call ? scenario.rpcs[effect->subject].effect
                                                                   : scenario.cues[effect->subject].effect;
        const double age = canvas.age(effect->time, length_of(look));
        if (age >= 1 || look == EffectLook::none) continue;
        const int ordinal = counts[{effect->time, effect->actor, look}]++;
        const std::optional<QPointF> place = canvas.place_of(effect->actor);
        if (!place || !canvas.sees(*place, 100) || ordinal >= (look == EffectLook::pulse ? 1 : most_at_once))
            continue;
        paint_effect(canvas, *effect, look, *place, ordinal, age);
        ++painted;
    }
}

}  // namespace replab
