#include "sim/scenario/builtins.h"

namespace replab::builtin {

using enum ValueType;

std::vector<ActorDecl> actors() {
    return {
        {.name = "Character", .net_priority = 3},
        {.name = "Rocket"},
    };
}

std::vector<RpcDecl> rpcs() {
    const Parameter stamp{float32, "TimeStamp"};
    const Parameter flags{uint8, "Flags"};
    const Parameter at{net_quantize, "At"};
    const Parameter heading{net_quantize_normal, "Heading"};
    const std::vector<Parameter> move{
        stamp, {net_quantize_100, "EndLocation"}, heading, {int32, "View"}, flags};
    return {
        {.name = "Server_Fire",
         .kind = RpcKind::server,
         .reliable = true,
         .params = {{net_quantize, "Muzzle"}, heading}},
        {.name = "Multicast_Fire", .params = {at}},
        {.name = "Multicast_SpawnImpactFX", .params = {at}},
        {.name = "Client_PlayHitConfirm", .kind = RpcKind::client, .params = {at}},
        {.name = "Multicast_CastAoE", .params = {at, {float32, "Radius"}}},
        {.name = "Multicast_GameplayCue", .params = {at}},
        {.name = "ServerMove", .kind = RpcKind::server, .params = move},
        {.name = "ServerMoveOld", .kind = RpcKind::server, .params = move},
        {.name = "ClientAckGoodMove", .kind = RpcKind::client, .params = {stamp}},
        {.name = "ClientAdjustPosition",
         .kind = RpcKind::client,
         .params = {stamp, {vector, "Location"}, {vector, "Velocity"}, flags}},
        {.name = "Server_SetSprinting",
         .kind = RpcKind::server,
         .reliable = true,
         .params = {{boolean, "bSprint"}}},
    };
}

std::vector<PropertyDecl> properties() {
    return {
        {.name = "ReplicatedMovement", .type = movement, .condition = Condition::skip_owner},
        {.name = "Health", .type = float32, .initial = {.number = full_health}},
        {.name = "Ammo", .type = uint8, .initial = {.number = magazine}, .condition = Condition::owner_only},
        {.name = "bIsSprinting", .type = boolean, .notify = Notify::none, .condition = Condition::owner_only},
        {.name = "RocketMovement", .actor = rocket, .type = movement},
    };
}

}  // namespace replab::builtin
