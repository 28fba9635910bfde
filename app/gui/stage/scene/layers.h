#pragma once

#include <map>

#include "app/gui/stage/scene/canvas.h"

// The layers of the game, as a player would see it, from the floor up.
namespace replab {

void paint_floor(const Canvas& canvas);
void paint_blast_areas(const Canvas& canvas);
void paint_props(const Canvas& canvas);
void paint_characters(const Canvas& canvas);
void paint_combat(const Canvas& canvas);
// What the lesson's own calls and cues, and the area ability's cues, look like.
void paint_cues_and_calls(const Canvas& canvas);
void paint_nameplates(const Canvas& canvas);

// Where the HUD's parts went, so that notes can point at them and keep off them.
struct HudLayout {
    std::vector<QRectF> taken{};
    QRectF health{};
    QRectF stamina{};
    std::map<PropertyId, QRectF> values{};
};

HudLayout paint_hud(const Canvas& canvas, const QStringList& debug_lines);
// In place of the game, for a client that has been kicked or has not joined.
void paint_absence(const Canvas& canvas);

// The value that an actor's look shows on this machine. Null if it has none.
const PropertyView* shown_state(const Scenario& scenario, const ActorView& actor);

}  // namespace replab
