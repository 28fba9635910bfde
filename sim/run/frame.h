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
    std::optional<Vec2> truth{};  // on a client: where the server has it
};

struct ProjectileView {
    Vec2 position{};
    Vec2 heading{};
    double flown = 0;
    bool is_rocket = false;
};

struct PropertyView {
    std::string text;  // "IsOpen = 1"
    bool stale = false;
};

struct ActorView {
    ActorId actor = no_actor;
    std::string name{};
    Vec2 position{};
    bool present = false;  // false: the server has it and this client does not
    std::vector<PropertyView> properties{};
};

struct MissView {
    Time time{};
    Vec2 at{};
    RpcId rpc = 0;
    Fate fate = Fate::lost;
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
    std::vector<MissView> misses{};

    // Of its own pawn; on the server, of the first watched client's.
    double health = 0;
    double health_bar = 0;
    double ammo = 0;
    int reliable_slots = 0;
    int calls_waiting = 0;
    double bytes_per_second = 0;  // from the server
    Time silence{};
    bool steered = false;
};

struct Tile {
    Seat::Status status = Seat::Status::empty;
    int reliable_slots = 0;
};

using Watched = std::array<ClientId, 2>;

struct Frame {
    Time now{};
    std::shared_ptr<const Scenario> scenario{};
    std::array<MachineView, 3> machines{};  // the server, then the watched clients
    Recent wire{};                          // of the first watched client
    std::vector<Tile> tiles{};
    std::vector<Time> kick_times{};
};

Frame picture(const World& world, Watched watched);

std::string value_text(ValueType type, const Value& value);

}  // namespace replab
