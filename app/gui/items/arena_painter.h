#pragma once

#include "app/gui/items/sprites.h"
#include "app/gui/stage/lens.h"
#include "app/look/colors.h"
#include "sim/lesson/staging.h"
#include "sim/run/frame.h"

namespace replab {

struct ArenaStyle {
    Lens lens;
    Colors colors;
    double unit = 1;
    double pawn_size = 0;  // a radius in pixels; more than true to scale, so that numbers can be read

    bool has_cover = true;

    friend bool operator==(const ArenaStyle&, const ArenaStyle&) = default;
};

void paint_floor(QPainter& painter, const ArenaStyle& style, const GameSettings& game);

// What the step and the console want brought forward.
struct Emphasis {
    ClientId pawn = 0;
    std::span<const RpcId> rpcs{};
    std::span<const Gauge> gauges{};  // their values need not crowd the arena too
    bool corrections = true;
    bool labels = true;
};

// One machine's picture of the fight. Pawns and projectiles are in arena_painter.cpp; what flashes and
// fades in arena_marks.cpp; a lesson's own actors, calls and cues in arena_declared.cpp.
class ArenaPainter {
public:
    ArenaPainter(QPainter& painter, const ArenaStyle& style, Sprites& sprites, const Scenario& scenario,
                 const MachineView& machine, const Emphasis& emphasis)
        : painter_(painter),
          style_(style),
          colors_(style.colors),
          sprites_(sprites),
          scenario_(scenario),
          machine_(machine),
          emphasis_(emphasis) {}

    void paint();

private:
    struct Tag {
        QString text;
        QColor color;
    };

    void paint_projectiles();
    void paint_rocket(const ProjectileView& rocket);
    void paint_ghost(const PawnView& pawn);
    void paint_pawn(const PawnView& pawn, bool highlighted);
    void paint_health(QPointF above, double health);

    void paint_areas();
    void paint_muzzle_flashes();
    void paint_effects();
    void paint_area_cues(const Effect& effect);
    void paint_forgery(const Effect& effect, bool latest);
    void paint_correction(const Effect& effect, bool latest);
    void paint_misses();
    void paint_cull_distances();
    void paint_actor(const ActorView& actor);
    void paint_box(const ActorView& actor, const QRectF& box);
    [[nodiscard]] std::vector<Tag> tags_of(const ActorView& actor) const;
    void paint_declared_effects();
    [[nodiscard]] std::pair<Traffic, QString> describe(const Effect& effect) const;

    // 0 as it begins and 1 once it has lasted that long.
    [[nodiscard]] double progress(Time began, Time lasts) const {
        return seconds(machine_.time - began) / seconds(lasts);
    }
    [[nodiscard]] QPointF screen(Vec2 position) const { return style_.lens.screen(position); }
    [[nodiscard]] QPointF anchor_of(ActorId actor, Vec2 fallback) const;
    [[nodiscard]] Traffic traffic_of(RpcId rpc) const {
        return traffic_of_call(rpc, scenario_.rpcs[rpc].reliable);
    }
    [[nodiscard]] bool is_crowded() const { return machine_.pawns.size() > 4; }
    void draw_tag(QPointF anchor, Qt::Alignment alignment, const QString& text, const QColor& color);

    QPainter& painter_;
    const ArenaStyle& style_;
    const Colors& colors_;
    Sprites& sprites_;
    const Scenario& scenario_;
    const MachineView& machine_;
    const Emphasis& emphasis_;
};

}  // namespace replab
