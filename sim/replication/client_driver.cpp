#include "sim/replication/client_driver.h"

#include <fmt/core.h>

#include "sim/replication/actor_table.h"
#include "sim/scenario/level.h"

namespace replab {

// False where the client has a placed actor both before and after, so that nothing comes or goes.
bool ClientDriver::apply_channel_change(const Tick& tick, const Message& message) {
    const bool closes = message.kind == Message::Kind::close;
    if (closes ? message.stays : has(message.actor, message.generation)) return false;
    dirty_.mark_actor(message.actor);
    const ActorIdentity& identity = tick.actors[message.actor];
    grown_to(replicas_, message.actor) = {identity.instance, static_cast<std::int16_t>(identity.type),
                                          !closes, message.generation};
    if (closes) return true;

    CauseLog::Record& record = tick.trace.causes.of(client_);
    for (const PropertyId property : tick.scenario.actors[identity.type].properties) {
        const PropertyAddress address{property, identity.instance};
        values_[property].fit(tick.scenario.properties[property].type);
        values_[property].make_room_for(identity.instance);
        values_[property].set(identity.instance, initial_value(tick.scenario, address).value);
        receipts_.add(address) = {message.time, tick.now};
        if (const SharedPayload& initial = tick.scenario.properties[property].initial_payload)
            payloads_.add(address) = initial;
        if (record.writes.has(address)) record.writes[address] = {};
    }
    return true;
}

void ClientDriver::apply_payload(const Message& message, PropertyAddress address) {
    const std::optional<Patch>& patch = message.payload->patch;
    if (!patch) return void(payloads_[address] = message.payload);
    auto patched = std::make_shared<Payload>(*payloads_[address]);
    replab::apply(*patch, *patched->type, patched->datum);
    values_[address.property].set(address.instance, summary_of(*patched->type, patched->datum));
    payloads_[address] = std::move(patched);
}

bool ClientDriver::call(const Tick& tick, const Call& call) {
    const RpcDecl& rpc = tick.scenario.rpcs[call.rpc];
    const Route route = route_from_client(
        rpc.kind, call.caller_owns_it.value_or(tick.actors.owner_of(call.actor) == client_));
    Message message = begin_call(tick, call, client_);
    if (rpc.function != nullptr) message.generation = replicas_[call.actor].generation;
    if (route.runs_on_caller) {
        settle_at_once(tick, message, client_, Fate::local);
    } else if (route.remote == Remote::dropped) {
        settle_at_once(tick, message, client_, Fate::not_owner);
        tick.trace.log.write_seldom(tick.now, Topic::not_owner, client_, [&] {
            return fmt::format(
                "UNetDriver::ProcessRemoteFunction: No owning connection for actor {}. "
                "Function {} will not be processed.",
                tick.name_of(call.actor), rpc.name);
        });
    } else if (rpc.function == nullptr && tick.declaration_of(call.actor).dormancy != Dormancy::awake) {
        settle_at_once(tick, message, client_, Fate::dormant);
    } else if (!rpc.reliable && connection_.budget().in_debt()) {
        drop_for_budget(tick, message, client_, connection_.budget());
    } else {
        note_fate(tick, message, client_, Fate::addressed);
        connection_.send_call(tick, message);
    }
    return route.runs_on_caller;
}

void ClientDriver::write(const Tick& tick, ActorId actor, PropertyId property, const Value& value,
                         SharedPayload payload) {
    const Scenario& scenario = tick.scenario;
    const PropertyAddress address = tick.actors.address_of(actor, property);
    const ValueType type = scenario.properties[property].type;
    values_[property].fit(type);
    values_[property].set(address.instance, encode(type, value, scenario.engine.vector_format).value);
    if (payload) payloads_[address] = std::move(payload);
    receipts_[address].version = Receipt::own_version;
    dirty_.mark(address);
}

}  // namespace replab
