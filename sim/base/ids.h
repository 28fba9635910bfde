#pragma once

#include <cstdint>

namespace replab {

using ClientId = int;    // from 0; people see client_number()
using ActorId = int;     // an actor in the world; a player's pawn has its client's id
using ClassId = int;     // an index into the actor declarations
using RpcId = int;       // an index into the RPC declarations
using PropertyId = int;  // an index into the property declarations

inline constexpr int max_players = 128;
inline constexpr ClientId nobody = -1;
inline constexpr ClientId host_player = 0;  // on a listen server
inline constexpr ActorId no_actor = -1;

constexpr bool is_pawn(ActorId actor) {
    return actor < max_players;
}

constexpr int client_number(ClientId client) {
    return client + 1;
}

enum class Direction : std::uint8_t { to_client, to_server };

// A container's size in the signed type that ids use.
template <class Container>
constexpr int size_of(const Container& container) {
    return static_cast<int>(container.size());
}

}  // namespace replab
