#pragma once

#include "sim/net/budget.h"
#include "sim/net/packet.h"
#include "sim/values/encode.h"

namespace replab {

enum class Remote : std::uint8_t { none, server, owner, all_clients, dropped };

struct Route {
    bool runs_on_caller = false;
    Remote remote = Remote::none;

    friend bool operator==(Route, Route) = default;
};

constexpr Route route_from_server(RpcKind kind, bool owned_by_a_client) {
    if (kind == RpcKind::multicast) return {true, Remote::all_clients};
    if (kind == RpcKind::client && owned_by_a_client) return {false, Remote::owner};
    return {true, Remote::none};
}

constexpr Route route_from_client(RpcKind kind, bool caller_is_owner) {
    if (kind != RpcKind::server) return {true, Remote::none};
    return {false, caller_is_owner ? Remote::server : Remote::dropped};
}

struct Call {
    RpcId rpc = 0;
    ActorId actor = no_actor;
    Value arguments{};
    int extra_bits = 0;                    // for a parameter whose length varies
    std::int64_t serial = 0;               // of one that has arrived from another machine
    SharedPayload payload{};               // the arguments of one in the lesson's code
    std::optional<bool> caller_owns_it{};  // as far as a client's code knows
};

Message begin_code_call(const Tick& tick, const Call& call, ClientId client);

// Encodes the call once, however many will receive it, and counts it as `client`'s.
inline Message begin_call(const Tick& tick, const Call& call, ClientId client) {
    const RpcDecl& rpc = tick.scenario.rpcs[call.rpc];
    if (rpc.function != nullptr) return begin_code_call(tick, call, client);
    const Encoded encoded = rpc.encode_arguments(call.arguments, tick.scenario.engine.vector_format);
    double& rounding = tick.trace.counters(client).rpcs[call.rpc].rounding_max;
    rounding = std::max(rounding, rounding_between(call.arguments.vector, encoded.value.vector));
    return {.reliable = rpc.reliable,
            .actor = call.actor,
            .declaration = call.rpc,
            .bits = encoded.bits + call.extra_bits,
            .serial = tick.trace.note_call(call.rpc, client),
            .time = tick.now,
            .value = encoded.value};
}

// For a call whose fate is known as it is made.
inline void settle_at_once(const Tick& tick, const Message& call, ClientId client, Fate fate,
                           Reason reason = Reason::none) {
    note_fate(tick, call, client, Fate::addressed);
    note_fate(tick, call, client, fate, reason);
}

inline void drop_for_budget(const Tick& tick, const Message& call, ClientId client, Budget& budget) {
    budget.note_dropped(tick, call);
    settle_at_once(tick, call, client, Fate::saturated, Reason::over_budget);
}

inline Call call_in(const Message& message) {
    return {message.declaration, message.actor, message.value, 0, message.serial, message.payload};
}

}  // namespace replab
