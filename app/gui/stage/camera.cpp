#include "app/gui/stage/camera.h"

#include <algorithm>

namespace replab {
namespace {

constexpr double room_round_a_subject = 260;
constexpr double room_round_the_arena = 1.06;
constexpr double span_of_a_player = 1900;
constexpr double farthest_shift = 1e8;

struct Bounds {
    Vec2 least{1e18, 1e18};
    Vec2 most{-1e18, -1e18};

    void take_in(Vec2 centre, double reach) {
        least = {std::min(least.x, centre.x - reach), std::min(least.y, centre.y - reach)};
        most = {std::max(most.x, centre.x + reach), std::max(most.y, centre.y + reach)};
    }
    [[nodiscard]] bool is_empty() const { return least.x > most.x; }
};

std::vector<Vec2> places_of(const Frame& frame, const MachineView& machine, CameraPlan::Subject subject) {
    using enum CameraPlan::Subject::Kind;
    std::vector<Vec2> places;
    for (const ActorView& actor : machine.actors) {
        if (subject.kind == actors && actor.type == subject.index) places.push_back(actor.position);
    }
    ClientId followed = subject.kind == player ? subject.index : frame.followed;
    if (subject.kind == own_pawn && machine.client != nobody) followed = machine.client;
    if (const PawnView* const pawn = machine.pawn(followed); pawn != nullptr && subject.kind != actors)
        places.push_back(pawn->position);
    return places;
}

}  // namespace

CameraPlan over_own_player() {
    return {{{CameraPlan::Subject::Kind::own_pawn}}, span_of_a_player};
}

Result<Camera> parse_camera(std::string_view text, const CameraPlan& of_the_step) {
    const std::vector<std::string_view> parts = split_at(text, ':');
    const std::vector<std::string_view> shift = split_at(parts.size() > 2 ? parts[2] : "0,0", ',');
    const std::string name = lowercase(parts.front());
    const double zoom = number_in(parts.size() > 1 ? parts[1] : "1").value_or(0);
    const std::optional<double> x = number_in(shift.front());
    const std::optional<double> y = number_in(shift.back());
    if ((name == "step" || name == "arena" || name == "player") && parts.size() <= 3 && shift.size() == 2 &&
        x && y && std::hypot(*x, *y) < farthest_shift && zoom >= Camera::least_zoom &&
        zoom <= Camera::most_zoom)
        return Camera{name == "step"    ? of_the_step
                      : name == "arena" ? CameraPlan{}
                                        : over_own_player(),
                      zoom,
                      {*x, *y}};
    return Diagnostic{
        in_quotes(text) +
        " is not a camera; write step, arena or player, then perhaps a zoom from 0.25 to 40 and a shift "
        "in centimetres, as in arena:2:300,-150"};
}

std::string camera_text(const Camera& camera, const CameraPlan& of_the_step) {
    std::string text = camera.plan == of_the_step ? "step" : camera.plan == CameraPlan{} ? "arena" : "player";
    const bool is_shifted = camera.pan != Vec2{};
    if (is_shifted || camera.zoom != 1) text += ":" + number_text(camera.zoom, 3);
    return is_shifted ? text + ":" + number_text(camera.pan.x, 1) + "," + number_text(camera.pan.y, 1) : text;
}

Lens Camera::lens(QSizeF size, const Frame& frame, const MachineView& machine, bool linked) const {
    const double half_arena = frame.scenario->game.arena_size / 2;
    Bounds bounds;
    Bounds centres;
    for (const CameraPlan::Subject subject : plan.subjects) {
        if (subject.kind == CameraPlan::Subject::Kind::whole_arena) {
            bounds.take_in({}, room_round_the_arena * half_arena);
            centres.take_in({}, 0);
            continue;
        }
        const bool is_own = subject.kind == CameraPlan::Subject::Kind::own_pawn;
        for (const Vec2 place : places_of(frame, linked && !is_own ? frame.server() : machine, subject)) {
            bounds.take_in(place, room_round_a_subject);
            centres.take_in(place, 0);
        }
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
