#include <algorithm>

#include "app/gui/stage/scene/cull_rings.h"
#include "app/gui/stage/scene/notes.h"
#include "app/look/glyphs.h"

namespace replab {
namespace {

constexpr std::size_t most_crosses = 8;
constexpr Time cross_lasts = 900ms;

QPen dashed(const QColor& color, double width) {
    QPen pen{color, width};
    pen.setDashPattern({3, 2.5});
    return pen;
}

// Where the server has each player, if that is noticeably elsewhere.
void paint_ghosts(const Canvas& canvas) {
    const double size = canvas.pawn_size();
    for (const PawnView& pawn : canvas.machine.pawns) {
        if (!pawn.truth || pawn.health <= 0) continue;
        const QLineF apart{canvas.screen(pawn.position), canvas.screen(*pawn.truth)};
        if (apart.length() < (canvas.machine.pawns.size() > 8 ? 1.6 : 0.6) * size ||
            !canvas.sees(apart.p2(), size))
            continue;
        canvas.sprites.stamp(
            canvas.painter, ghost_sprite, pawn.player % 8, apart.p2(), size + 2, [&](QPainter& sprite) {
                sprite.setPen(dashed(paint::of_player(pawn.player), std::max(1.2, 0.08 * size)));
                sprite.drawEllipse(QPointF{}, 0.92 * size, 0.92 * size);
            });
        if (apart.length() < 2.2 * size) continue;
        canvas.painter.setPen(QPen{faded(paint::of_player(pawn.player), 0.6), 0});
        canvas.painter.drawLine(apart.pointAt(size / apart.length()),
                                apart.pointAt(1 - size / apart.length()));
    }
}

void paint_cull_distances(const Canvas& canvas) {
    canvas.painter.setPen(dashed(faded(Colors::dark().accent, 0.8), 2 * canvas.unit));
    canvas.painter.setBrush(Qt::NoBrush);
    for (const CullRing& ring : cull_rings(canvas)) {
        const double radius = ring.distance * canvas.lens.scale;
        canvas.painter.drawEllipse(ring.centre, radius, radius);
    }
}

void paint_absent_actors(const Canvas& canvas) {
    canvas.painter.setPen(dashed(faded(paint::steel, 0.8), 1.5 * canvas.unit));
    canvas.painter.setBrush(Qt::NoBrush);
    int left = 12;
    for (const ActorView& actor : canvas.machine.actors) {
        if (actor.present || canvas.is_one_of_a_crowd(actor)) continue;
        if (const std::optional<QPointF> centre = canvas.place_of(actor.actor); centre && --left >= 0)
            canvas.painter.drawRoundedRect(square_round(*centre, 0.75 * canvas.prop_size()), 6 * canvas.unit,
                                           6 * canvas.unit);
    }
}

void paint_corrections_and_forgeries(const Canvas& canvas, bool shows_corrections) {
    for (const Effect& effect : canvas.machine.effects) {
        const bool is_forged =
            effect.kind == Effect::Kind::forgery || effect.kind == Effect::Kind::ignored_shot;
        const bool is_correction = effect.kind == Effect::Kind::correction && shows_corrections;
        const double age = canvas.age(effect.time, is_forged ? 420ms : 1200ms);
        if ((!is_forged && !is_correction) || age >= 1) continue;
        const QColor color =
            faded(effect.kind == Effect::Kind::ignored_shot ? paint::steel : Colors::dark().failure,
                  1.5 * (1 - age));
        canvas.painter.setPen(is_forged ? dashed(color, 2 * canvas.unit)
                                        : QPen{color, 3 * canvas.unit, Qt::SolidLine, Qt::RoundCap});
        canvas.painter.drawLine(canvas.screen(effect.at), canvas.screen(effect.to));
    }
}

// Where the server took each target to be, as it judged a rewound shot.
void paint_rewound_targets(const Canvas& canvas) {
    const Effect* const verdict = latest_verdict(canvas.frame, canvas.machine.time);
    if (verdict == nullptr || !canvas.machine.is_server() || verdict->value == 0 ||
        verdict->subject > static_cast<int>(ShotVerdict::robbed))
        return;
    const QPointF then = canvas.screen(verdict->at);
    canvas.painter.setPen(dashed(Colors::dark().accent, 2.5 * canvas.unit));
    canvas.painter.setBrush(faded(Colors::dark().accent, 0.3));
    canvas.painter.drawEllipse(then, canvas.pawn_size(), canvas.pawn_size());
    canvas.painter.drawLine(then, canvas.screen(verdict->to));
}

// A dot for each server frame, so that a jerk is a gap.
void paint_trails(const Canvas& canvas) {
    if (canvas.staging.mechanism != Mechanism::path) return;
    for (ClientId pawn = 0; pawn < size_of(canvas.machine.trails); ++pawn) {
        if (canvas.machine.pawn(pawn) == nullptr) continue;
        for (const Trail::Point& point : canvas.machine.trails[pawn].points()) {
            const QPointF dot = canvas.screen(point.position);
            if (QLineF{dot, canvas.screen(canvas.machine.pawn(pawn)->position)}.length() < canvas.pawn_size())
                continue;
            fill_with(canvas.painter,
                      faded(paint::of_player(pawn), std::max(0.0, 1 - canvas.age(point.time, 1800ms))));
            canvas.painter.drawEllipse(dot, 3 * canvas.unit, 3 * canvas.unit);
        }
    }
}

void paint_pending_moves(const Canvas& canvas) {
    if (canvas.staging.mechanism != Mechanism::moves) return;
    fill_with(canvas.painter, faded(Colors::dark().accent, 0.85));
    const QPointF pawn = canvas.place_of(canvas.player()).value_or(QPointF{});
    for (const SavedMoveView& move : canvas.machine.saved_moves) {
        const QPointF print = canvas.screen(move.end);
        if (QLineF{print, pawn}.length() > 2 * canvas.pawn_size())  // clear of its number
            canvas.painter.drawEllipse(print, 2.2 * canvas.unit, 2.2 * canvas.unit);
    }
}

}  // namespace

const Effect* latest_verdict(const Frame& frame, Time now) {
    const std::vector<Effect>& effects = frame.server().effects;
    const auto found =
        std::ranges::find(effects.rbegin(), effects.rend(), Effect::Kind::verdict, &Effect::kind);
    return found != effects.rend() && now - found->time < cross_lasts ? &*found : nullptr;
}

std::vector<const MissView*> featured_misses(const Canvas& canvas) {
    const std::vector<RpcId> featured = canvas.staging.featured_calls(canvas.scenario());
    std::vector<const MissView*> misses;
    for (auto miss = canvas.machine.misses.rbegin();
         miss != canvas.machine.misses.rend() && misses.size() < most_crosses; ++miss) {
        const RpcId rpc = miss->miss.call.rpc;
        const bool is_featured =
            std::ranges::count(featured, rpc) > 0 || (featured.empty() && canvas.staging.follow.empty());
        if (is_featured && !canvas.scenario().rpcs[rpc].hidden &&
            canvas.age(miss->miss.incident.time, cross_lasts) < 1)
            misses.push_back(&*miss);
    }
    return misses;
}

std::vector<Note> paint_marks(const Canvas& canvas, bool shows_corrections) {
    paint_cull_distances(canvas);
    paint_absent_actors(canvas);
    paint_pending_moves(canvas);
    paint_trails(canvas);
    paint_rewound_targets(canvas);
    paint_ghosts(canvas);
    paint_corrections_and_forgeries(canvas, shows_corrections);

    std::vector<Note> crosses;
    const double radius = (canvas.machine.pawns.size() > 8 ? 5 : 9) * canvas.unit;
    for (const MissView* const miss : featured_misses(canvas)) {
        const CallTag& call = miss->miss.call;
        const PawnView* const pawn = canvas.machine.pawn(call.actor);
        QPointF centre = canvas.screen(miss->at);
        if (call.rpc == builtin::multicast_fire && pawn != nullptr)
            centre += qt_point(pawn->facing) * 2.3 * canvas.pawn_size();
        if (pawn == nullptr) centre += QPointF{call.serial % 2 == 0 ? 1.5 : -1.5, -0.5} * canvas.prop_size();
        if (!canvas.sees(centre, 0)) continue;
        canvas.sprites.stamp(canvas.painter, cross_sprite, 0, centre, 1.6 * radius, [&](QPainter& sprite) {
            draw_cross(sprite, {}, radius, paint::ink, 0.85 * radius);
            draw_cross(sprite, {}, radius, Colors::dark().failure, 0.45 * radius);
        });
        crosses.push_back(
            {.title = {}, .subject = square_round(centre, 1.6 * radius), .incident = &miss->miss.incident});
    }
    return crosses;
}

}  // namespace replab
