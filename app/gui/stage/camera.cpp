#include "app/gui/stage/camera.h"

#include <algorithm>

namespace replab {
namespace {

constexpr double room_round_a_subject = 260;
constexpr double room_round_the_arena = 1.06;

struct Bounds {
    Vec2 least{1e18, 1e18};
    Vec2 most{-1e18, -1e18};

    void take_in(Vec2 centre, double reach) {
        least = {std::min(least.x, centre.x - reach), std::min(least.y, centre.y - reach)};
        most = {std::max(most.x, centre.x + reach), std::max(most.y, centre.y + reach)};
    }
    [[nodiscard]] bool is_empty() const { return least.x > most.x; }
};

std::optional<Vec2> place_of(const MachineView& machine, ActorId subject) {
    if (const PawnView* const pawn = machine.pawn(subject)) return pawn->position;
    const ActorView* const actor = machine.actor(subject);
    return actor != nullptr ? std::optional{actor->position} : std::nullopt;
}

}  // namespace

Lens Camera::lens(QSizeF size, const Frame& frame, const MachineView& machine, bool linked) const {
    const double half_arena = frame.scenario->game.arena_size / 2;
    Bounds bounds;
    Bounds centres;
    for (const ActorId subject : plan.subjects) {
        if (subject == CameraPlan::whole_arena) {
            bounds.take_in({}, room_round_the_arena * half_arena);
            centres.take_in({}, 0);
            continue;
        }
        const bool is_own = subject == CameraPlan::own_pawn;
        const ActorId own = machine.client == nobody ? frame.followed : machine.client;
        const ActorId named = subject == CameraPlan::pawn_in_focus ? frame.followed : subject;
        const std::optional<Vec2> place =
            place_of(linked && !is_own ? frame.server() : machine, is_own ? own : named);
        if (!place) continue;
        bounds.take_in(*place, room_round_a_subject);
        centres.take_in(*place, 0);
    }
    if (bounds.is_empty()) bounds.take_in({}, room_round_the_arena * half_arena);

    const Vec2 extent = bounds.most - bounds.least;
    // From afar things are drawn larger than life, and need a margin in pixels too.
    const Vec2 spread = centres.is_empty() ? Vec2{} : centres.most - centres.least;
    const double fit = std::min(size.width() / std::max({extent.x, 0.8 * plan.span, spread.x / 0.76}),
                                size.height() / std::max({extent.y, plan.span, spread.y / 0.6}));
    return {{{}, size}, (bounds.least + bounds.most) * 0.5 + pan, std::max(1e-9, fit * zoom)};
}

}  // namespace replab
