#pragma once

#include "app/gui/common/sprites.h"
#include "app/gui/stage/camera.h"
#include "app/look/colors.h"

namespace replab {

// The game has one palette in both themes, as a screen inside the window would.
namespace paint {
inline const QColor ink{0x10151C};
inline const QColor steel{0xB9C4D4};
inline const QColor white{0xF2F5FA};
inline const QColor fire{0xFFC94D};
inline const QColor flame{0xFF7A2E};
inline const QColor ice{0x8FE3FF};
inline const QColor poison{0x9BE04A};
inline const QColor gold{0xFFD24A};
inline const QColor wood{0xA9743C};
inline const QColor dark_wood{0x6F4720};

QColor of_player(ClientId player);
}  // namespace paint

enum SpriteKind : std::uint8_t {
    glow_sprite,
    body_sprite,
    unturned_body_sprite,
    badge_sprite,
    ghost_sprite,
    cross_sprite,
    flash_sprite,
    cue_sprite,
    prop_sprite,
    foot_sprite
};

// What the painters of one view share. All that they draw comes from the frame, so it scrubs both ways.
struct Canvas {
    QPainter& painter;
    Sprites& sprites;
    Lens lens;
    double unit;  // the theme's scale
    const Frame& frame;
    const MachineView& machine;
    const Staging& staging;

    [[nodiscard]] const Scenario& scenario() const { return *frame.scenario; }
    // Whose screen it is. The server has none, and borrows that of the client in focus.
    [[nodiscard]] ClientId player() const {
        return machine.client == nobody ? frame.followed : machine.client;
    }
    [[nodiscard]] QPointF screen(Vec2 position) const { return lens.screen(position); }
    [[nodiscard]] bool sees(QPointF point, double reach) const {
        return lens.view.adjusted(-reach, -reach, reach, reach).contains(point);
    }
    // 0 as it begins and 1 once it has lasted that long.
    [[nodiscard]] double age(Time began, Time lasts) const {
        return seconds(machine.time - began) / seconds(lasts);
    }
    [[nodiscard]] bool is_crowded() const { return machine.pawns.size() > 20; }
    // Effects thin out, so that the frame rate need not drop.
    [[nodiscard]] bool is_packed() const { return machine.pawns.size() > 48; }

    // Radii in pixels. From afar both are larger than life, so that they can be made out.
    [[nodiscard]] double pawn_size() const;
    [[nodiscard]] double prop_size() const;
    // From afar, a small population is drawn larger than a great one, so that it is not lost among them.
    [[nodiscard]] double prop_size(ClassId type) const;
    [[nodiscard]] bool is_in_scene(const ActorView& actor) const;
    // Such an actor gets no tag of its own, or the tags would hide the picture.
    [[nodiscard]] bool is_one_of_a_crowd(const ActorView& actor) const;
    // Where that pawn or actor is now. One with no body is in the tray, and has no place.
    [[nodiscard]] std::optional<QPointF> place_of(ActorId actor) const;

    void glow(QPointF centre, double radius, const QColor& color, double opacity) const;
    // Draws in a frame of its own, turned and scaled, in which 1 is `size` pixels.
    template <class Draw>
    void at(QPointF centre, double size, double degrees, const Draw& draw) const {
        const QTransform usual = painter.transform();
        painter.translate(centre);
        painter.rotate(degrees);
        painter.scale(size, size);
        draw();
        painter.setTransform(usual);
    }
};

// Outlined shapes, in the game's style.
void fill_with(QPainter& painter, const QColor& color, double outline = 0);
void draw_star(QPainter& painter, int points, double inner, double outer, double turn = 0);
// From 0 to 1, and the same for the same numbers.
double scatter(std::int64_t first, std::int64_t second = 0);

}  // namespace replab
