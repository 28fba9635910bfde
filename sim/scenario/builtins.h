#pragma once

#include <vector>

#include "sim/scenario/declarations.h"

// The arena game's own declarations. They come first in a scenario, so these ids are their indices.
namespace replab::builtin {

enum Class : ClassId { character, rocket, class_count };

enum Rpc : RpcId {
    server_fire,
    multicast_fire,
    multicast_impact,
    client_hit_confirm,
    multicast_cast_aoe,
    multicast_cue,
    server_move,
    server_move_old,
    client_ack_move,
    client_adjust_position,
    server_set_sprinting,
    rpc_count,
};

enum Property : PropertyId { pawn_movement, health, ammo, sprinting, rocket_movement, property_count };

inline constexpr double full_health = 100;
inline constexpr int magazine = 60;

std::vector<ActorDecl> actors();
std::vector<RpcDecl> rpcs();
std::vector<PropertyDecl> properties();

// Character movement's own traffic, as against the calls that a game's code makes.
constexpr bool is_movement(RpcId rpc) {
    return rpc >= server_move && rpc <= client_adjust_position;
}

}  // namespace replab::builtin
