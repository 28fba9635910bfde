#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/world/world.h"

// The picture of one instant. Views draw from it alone.
namespace replab {

struct PawnView {
    ClientId player = nobody;
    Vec2 position{};
    Vec2 facing{};
    double health = 0;
    bool wears_cue = false;       // one with a duration is active on it
    std::optional<Vec2> truth{};  // on a client: where the server has it
};

struct ProjectileView {
    // The last four are the viewer's own shots.
    enum class Kind : std::uint8_t { round, rocket, replicated, predicted, stray, vanished };

    Vec2 position{};
    Vec2 heading{};
    double flown = 0;
    Kind kind = Kind::round;
    double faded = 0;  // from 0 to 1, for the mark that a vanished rocket leaves
};

struct PropertyView {
    enum class Standing : std::uint8_t { right, behind, wrong };

    PropertyId property = 0;
    Value value{};  // on the server, before the wire rounds it
    Standing standing = Standing::right;
};

struct ActorView {
    ActorId actor = no_actor;
    std::string name{};
    Vec2 position{};
    bool present = false;  // false: the server has it and this client does not
    std::vector<PropertyView> properties{};
};

struct MissView {
    Vec2 at{};
    CallEvent event{};
};

// Over the last second, in one direction.
struct LinkStats {
    int packets = 0;
    int lost = 0;
    int bytes = 0;
};

struct MachineView {
    ClientId client = nobody;  // nobody for the server
    Seat::Status status = Seat::Status::empty;
    std::optional<Kick> kick{};
    Time time{};  // a kicked client's picture stands still

    std::vector<PawnView> pawns{};
    std::vector<ProjectileView> projectiles{};
    std::vector<ActorView> actors{};  // the lesson's own, and pawns with properties that it declares
    std::vector<Effect> effects{};
    Ring<Flashes> flashes{};
    std::vector<MissView> misses{};

    // Of its own pawn; on the server, of the followed client's.
    double health = 0;
    double stamina = 0;
    double true_stamina = 0;  // the server's
    Attributes::Widgets widgets{};
    double ammo = 0;
    int reliable_slots = 0;
    int calls_waiting = 0;
    LinkStats down{};
    LinkStats up{};
    Time silence{};
    bool steered = false;

    [[nodiscard]] bool is_in_play() const {
        return status == Seat::Status::connected || status == Seat::Status::hosting;
    }
};

struct Tile {
    Seat::Status status = Seat::Status::empty;
    int reliable_slots = 0;

    [[nodiscard]] bool is_kicked() const { return status == Seat::Status::kicked; }
};

using Watched = std::array<ClientId, 2>;

struct Frame {
    Time now{};
    std::shared_ptr<const Scenario> scenario{};
    std::array<MachineView, 3> machines{};  // the server, then the watched clients
    ClientId followed = 0;                  // by the wire and the server's gauges
    Recent wire{};
    std::vector<Tile> tiles{};

    CueSteps cue_steps{};
};

// `followed` is one of the two places in `watched`.
Frame picture(const World& world, Watched watched, int followed = 0);

}  // namespace replab
