#include "sim/replication/server_driver.h"

#include <fmt/core.h>

#include <algorithm>

namespace replab {

void ServerDriver::disconnect(const Tick& tick, ClientId client, const Connection& peer) {
    replicator(client).abandon_queued_calls(tick, multicasts_);
    replicator(client).connection().abandon(tick, peer);
    clients_[client].reset();
}

std::span<const Arrival> ServerDriver::receive(const Tick& tick, ClientId client, Link& incoming) {
    replicator(client).receive(tick, actors, incoming, inbox_);
    return inbox_.arrivals();
}

bool ServerDriver::accept(const Tick& tick, ClientId caller, const Message& call, bool valid) {
    Connection& connection = replicator(caller).connection();
    const RpcDecl& rpc = tick.scenario.rpcs[call.declaration];
    Fate fate = Fate::executed;
    if (connection.kick()) {
        fate = Fate::closed;
    } else if (rpc.function != nullptr && !actors.exists(call.actor, call.generation)) {
        fate = Fate::irrelevant;
    } else if (rpc.function != nullptr && actors.actor(call.actor).is_dormant) {
        fate = Fate::dormant;
    } else if (tick.actors.owner_of(call.actor) != caller) {
        fate = Fate::not_owner;
    } else if (rpc.validate && !valid) {
        fate = Fate::rejected;
        connection.close(
            {tick.now, caller, CloseReason::validation,
             fmt::format("ReceivedRPC: RPC_GetLastFailedReason: {}_Validate", member_name(rpc.name)),
             std::nullopt, Rejection{call.declaration, call.time, call.value.tag, call.payload}});
    }
    note_fate(tick, call, caller, fate, fate == Fate::irrelevant ? Reason::actor_not_there : Reason::none);
    return fate == Fate::executed;
}

bool ServerDriver::call(const Tick& tick, const Call& call) {
    const ClientId owner = tick.actors.owner_of(call.actor);
    const Route route = route_from_server(tick.scenario.rpcs[call.rpc].kind, is_connected(owner));
    Message message = begin_call(tick, call, owner);
    message.generation = actors.actor(call.actor).generation;

    if (route.runs_on_caller)
        settle_at_once(tick, message, tick.scenario.engine.listen_server ? host_player : nobody, Fate::local);
    if (route.remote == Remote::owner) replicator(owner).send_client_call(tick, actors, message);
    if (route.remote == Remote::all_clients) multicast(tick, message);
    return route.runs_on_caller;
}

void ServerDriver::multicast(const Tick& tick, const Message& call) {
    if (actors.actor(call.actor).is_dormant) actors.flush_dormancy(tick, call.actor);
    const int ordinal = multicasts_.count_call(call, actors.last_update_of(call.actor));
    const ActorId actor = call.actor;
    const int bits = call.bits;
    const int cap = tick.scenario.engine.max_rpc_per_net_update;
    const bool is_usual = !call.reliable && (cap == 0 || multicasts_.count_on(actor) < cap);
    const Relevancy relevancy = actors.actor(actor).relevancy;
    ClientSet waiting;
    for (ClientId client = 0, end = size_of(clients_); client < end; ++client) {
        std::optional<Replicator>& to = clients_[client];
        if (!to) continue;
        if (is_usual && relevancy.includes(client, actors.viewpoint_of(client)) &&
            to->queue_multicast(actor, bits)) {
            note_fate(tick, call, client, Fate::addressed);
            waiting[client] = true;
        } else if (to->send_multicast(tick, actors, multicasts_, call, ordinal)) {
            waiting[client] = true;
        }
    }
    multicasts_.add(call, waiting);
}

void ServerDriver::destroy(const Tick& tick, ActorId actor) {
    actors.destroy(actor);
    for (std::optional<Replicator>& client : clients_) {
        if (client) client->note_destroyed(tick, multicasts_, actor, actors.actor(actor).replicates);
    }
}

void ServerDriver::tear_off(const Tick& tick, ActorId actor) {
    for (std::optional<Replicator>& client : clients_) {
        if (client) client->tear_off(tick, actors, multicasts_, actor);
    }
    actors.tear_off(tick, actor);
}

void ServerDriver::apply_settings(const Tick& tick) {
    actors.apply_settings(tick);
    for (std::optional<Replicator>& client : clients_) {
        if (client) client->after_change_of_settings();
    }
}

void ServerDriver::replicate(const Tick& tick) {
    actors.take_net_updates(tick);
    shared_.begin_frame(actors);
    common_.begin_frame();
    for (std::optional<Replicator>& client : clients_) {
        if (client) client->replicate(tick, actors, multicasts_, shared_, common_);
    }
    multicasts_.end_frame();
}

Replicator& ServerDriver::replicator(ClientId client) {
    return clients_[client].value();
}

const Connection& ServerDriver::connection(ClientId client) const {
    return clients_[client].value().connection();
}

bool ServerDriver::is_forgotten(ActorId actor) const {
    return std::ranges::none_of(clients_, [&](const std::optional<Replicator>& client) {
        return client && client->connection().channels().slots_in_use(channel_of(actor)) > 0;
    });
}

}  // namespace replab
