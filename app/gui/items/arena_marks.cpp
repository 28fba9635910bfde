#include <algorithm>
#include <map>

#include "app/gui/items/arena_painter.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"
#include "sim/base/text.h"

namespace replab {
namespace {

constexpr Time flash_time = 70ms;
constexpr Time burst_time = 450ms;
constexpr Time spark_time = 110ms;
constexpr Time blast_time = 400ms;
constexpr Time area_time = 1200ms;
constexpr Time cue_time = 900ms;
constexpr Time forgery_time = 700ms;
constexpr int shots_in_a_burst = 4;
constexpr std::size_t most_misses = 40;  // more would hide the fight

constexpr double correction_worth_a_label = 15;

}  // namespace

void ArenaPainter::paint_areas() {
    for (const Effect& effect : machine_.effects) {
        const double age = progress(effect.time, area_time);
        if (effect.kind != Effect::Kind::area || age >= 1) continue;
        const double radius = effect.subject * style_.lens.scale * std::min(1.0, 0.6 + 4 * age);
        painter_.setPen(QPen{faded(colors_.cue, 1.3 * (1 - age)), 1.5 * style_.unit});
        painter_.setBrush(faded(colors_.cue, 0.2 * (1 - age)));
        painter_.drawEllipse(screen(effect.at), radius, radius);
    }
}

// Calls that were held back run in one frame. Their flashes pile up, and leave a ring that lasts.
void ArenaPainter::paint_muzzle_flashes() {
    struct Muzzle {
        Time latest = long_ago;
        int at_once = 0;
        Time burst = long_ago;
        int burst_size = 0;
    };
    std::array<Muzzle, max_players> muzzles{};
    const int usual = static_cast<int>(scenario_.game.fire_rate / scenario_.engine.tick_rate);
    for (const Effect& effect : machine_.effects) {
        if (effect.kind != Effect::Kind::shot) continue;
        Muzzle& muzzle = muzzles.at(effect.actor);
        muzzle.at_once = std::exchange(muzzle.latest, effect.time) == effect.time ? muzzle.at_once + 1 : 1;
        if (muzzle.at_once < usual + shots_in_a_burst) continue;
        muzzle.burst = effect.time;
        muzzle.burst_size = muzzle.at_once;
    }

    const Traffic traffic = scenario_.game.flash == MuzzleFlash::counter
                                ? Traffic::property
                                : traffic_of(builtin::multicast_fire);
    for (const PawnView& pawn : machine_.pawns) {
        const Muzzle& muzzle = muzzles.at(pawn.player);
        const QPointF tip = screen(pawn.position) + qt_point(pawn.facing) * 1.85 * style_.pawn_size;
        if (const double age = progress(muzzle.burst, burst_time); age < 1) {
            const double radius =
                style_.pawn_size * (0.4 + 0.06 * std::min(muzzle.burst_size, 12)) * (1 + 0.5 * age);
            painter_.setPen(QPen{faded(colors_.of(traffic), 1.4 * (1 - age)), 1.5 * style_.unit});
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(tip, radius, radius);
        }
        if (const double age = progress(muzzle.latest, flash_time); age < 1) {
            draw_traffic(painter_, traffic, tip, style_.pawn_size * (0.42 - 0.16 * age), colors_.of(traffic));
        }
    }
}

void ArenaPainter::paint_effects() {
    using Kind = Effect::Kind;
    const double unit = style_.unit;
    const bool rockets = scenario_.game.weapon == WeaponKind::rocket;
    bool is_latest_correction = true;
    bool is_latest_forgery = true;
    painter_.setFont(text_font(11 * unit, QFont::DemiBold));
    for (auto effect = machine_.effects.rbegin(); effect != machine_.effects.rend(); ++effect) {
        if (const double age = progress(effect->time, rockets ? blast_time : spark_time);
            effect->kind == Kind::impact && age < 1) {
            const double radius = (rockets ? 4 + 9 * age : 1.5 + 2.5 * age) * unit;
            painter_.setPen(QPen{faded(colors_.tracer, 1 - age), 0});
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(screen(effect->at), radius, radius);
        } else if (effect->kind == Kind::hit_confirm && progress(effect->time, spark_time) < 1) {
            draw_cross(painter_, screen(effect->at), (is_crowded() ? 2.6 : 5) * unit, colors_.text,
                       1.3 * unit);
        } else if (effect->kind == Kind::correction && emphasis_.corrections &&
                   distance(effect->at, effect->to) >= scenario_.game.move_tolerance) {
            paint_correction(*effect, std::exchange(is_latest_correction, false));
        } else if (effect->kind == Kind::cue && progress(effect->time, cue_time) < 1) {
            paint_area_cues(*effect);
        } else if ((effect->kind == Kind::forgery || effect->kind == Kind::ignored_shot) &&
                   progress(effect->time, forgery_time) < 1) {
            paint_forgery(*effect, std::exchange(is_latest_forgery, false));
        } else if (effect->kind == Kind::trigger && !is_crowded() && scenario_.game.fire_rate <= 2 &&
                   progress(effect->time, flash_time * 2) < 1) {
            draw_tag(anchor_of(effect->actor, effect->at) - QPointF{0, style_.pawn_size + 8 * unit},
                     Qt::AlignBottom, QObject::tr("click"), colors_.text);
        }
    }
}

void ArenaPainter::paint_area_cues(const Effect& effect) {
    const double age = progress(effect.time, cue_time);
    for (int cue = 0; (effect.subject >> cue) != 0; ++cue) {
        if ((effect.subject >> cue & 1) == 0) continue;
        const QPointF offset =
            qt_point(heading_of(50.0 + 40 * cue)) * (style_.pawn_size + (5 + 4 * age) * style_.unit);
        draw_traffic(painter_, Traffic::cue, anchor_of(effect.actor, effect.at) + offset, 3 * style_.unit,
                     faded(colors_.cue, 2 * (1 - age)));
    }
}

// From the pawn to where its client said that the shot began.
void ArenaPainter::paint_forgery(const Effect& effect, bool latest) {
    const bool ignored = effect.kind == Effect::Kind::ignored_shot;
    const QColor color =
        faded(ignored ? colors_.muted : colors_.failure, 1.5 * (1 - progress(effect.time, forgery_time)));
    painter_.setPen(QPen{color, 1.4 * style_.unit, Qt::DashLine});
    painter_.drawLine(screen(effect.at), screen(effect.to));
    draw_cross(painter_, screen(effect.to), 3.5 * style_.unit, color, 1.6 * style_.unit);
    if (!latest) return;
    QStringList words;
    if (ignored) words << QObject::tr("ignored");
    if ((effect.subject & builtin::invalid_arguments) != 0) words << QObject::tr("railgun");
    if (const double apart = distance(effect.at, effect.to); apart >= 100)
        words << QObject::tr("%1 m from its pawn").arg(qRound(apart / 100));
    draw_tag(screen(effect.to) - QPointF{0, style_.pawn_size + 8 * style_.unit}, Qt::AlignBottom,
             words.join(QStringLiteral(", ")), color);
}

void ArenaPainter::paint_correction(const Effect& effect, bool latest) {
    const QColor color = faded(colors_.failure, 1.2 * (1 - progress(effect.time, effect_lifetime)));
    painter_.setPen(QPen{color, 2 * style_.unit, Qt::SolidLine, Qt::RoundCap});
    painter_.setBrush(Qt::NoBrush);
    painter_.drawLine(screen(effect.at), screen(effect.to));
    painter_.drawEllipse(screen(effect.at), 3 * style_.unit, 3 * style_.unit);
    if (!latest || distance(effect.at, effect.to) < correction_worth_a_label) return;
    painter_.setFont(text_font(11 * style_.unit, QFont::DemiBold));
    const QPointF below{screen(effect.at).x(),
                        std::max(screen(effect.at).y(), screen(effect.to).y()) + 2 * style_.pawn_size};
    draw_tag(below, Qt::AlignTop,
             QObject::tr("corrected %1 cm").arg(qt_text(number_text(distance(effect.at, effect.to), 0))),
             color);
}

// Where a step is about certain calls, the misses of the others stay in the background.
void ArenaPainter::paint_misses() {
    const std::span<const RpcId> featured = emphasis_.rpcs;
    const std::span misses{machine_.misses};
    for (const MissView& miss : misses.last(std::min(misses.size(), most_misses))) {
        const bool stands_out =
            featured.empty() || std::ranges::find(featured, miss.event.call.rpc) != featured.end();
        const double radius = (stands_out ? 3.2 : 2) * (is_crowded() ? 1 : 1.8) * style_.unit;
        const CallTag& call = miss.event.call;
        QPointF centre = screen(miss.at);
        if (!Scenario::is_pawn(call.actor) &&
            call.rpc >= builtin::rpc_count)  // beside the actor's box, not under it
            centre = anchor_of(call.actor, miss.at) +
                     QPointF{call.serial % 2 == 0 ? 21.0 : -21.0, 0} * style_.unit;
        painter_.setOpacity(std::clamp(0.85 * (1 - progress(miss.event.time, effect_lifetime)), 0.0, 1.0));
        sprites_.stamp(painter_, (stands_out ? -1 : -2) - (is_crowded() ? 0 : 2), centre, 2 * radius,
                       [&](QPainter& sprite) {
                           draw_cross(sprite, {}, radius, stands_out ? colors_.failure : colors_.quiet,
                                      radius / 2);
                       });
    }
    painter_.setOpacity(1);
}

// A pawn's place now. An actor that is out of view is held at the edge, so that it can still be seen.
QPointF ArenaPainter::anchor_of(ActorId actor, Vec2 fallback) const {
    if (Scenario::is_pawn(actor)) {
        const auto pawn = std::ranges::find(machine_.pawns, actor, &PawnView::player);
        return screen(pawn != machine_.pawns.end() ? pawn->position : fallback);
    }
    const double margin = 12 * style_.unit;
    const QRectF room = style_.lens.view.adjusted(margin, margin, -margin, -margin);
    const auto shown = std::ranges::find(machine_.actors, actor, &ActorView::actor);
    const QPointF point = screen(shown != machine_.actors.end() ? shown->position : fallback);
    return {std::max(room.left(), std::min(point.x(), room.right())),
            std::max(room.top(), std::min(point.y(), room.bottom()))};
}

// A label on a backing, moved and shrunk to fit the view if need be.
void ArenaPainter::draw_tag(QPointF anchor, Qt::Alignment alignment, const QString& text,
                            const QColor& color) {
    if (!emphasis_.labels) return;
    const QRectF& view = style_.lens.view;
    const double padding = 3 * style_.unit;
    const QFont usual = painter_.font();
    if (const double fit = (view.width() - 2 * padding) / label_box(painter_, {}, {}, text).width(); fit < 1)
        painter_.setFont(text_font(std::floor(usual.pixelSize() * fit), usual.weight()));
    QRectF box = label_box(painter_, anchor, alignment, text).adjusted(-padding, 0, padding, 0);
    box.moveTopLeft({std::max(0.0, std::min(box.left(), view.right() - box.width())),
                     std::max(0.0, std::min(box.top(), view.bottom() - box.height()))});
    painter_.fillRect(box.toRect(), faded(colors_.well, 0.82 * color.alphaF()));
    draw_label(painter_, box.center(), Qt::AlignCenter, text, color);
    painter_.setFont(usual);
}

}  // namespace replab
