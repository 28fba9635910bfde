#include "sim/replication/client_driver.h"

#include <fmt/core.h>

#include "sim/replication/actor_table.h"

namespace replab {

void ClientDriver::apply_channel_change(const Tick& tick, const Message& message) {
    dirty_.touch_roster(tick.scenario, message.actor);
    if (message.kind == Message::Kind::close) {
        replicas_[message.actor].exists = false;
        return;
    }
    grown_to(replicas_, message.actor) = {true, message.generation};
    for (const PropertyId property : tick.scenario.declaration_of(message.actor).properties) {
        const PropertyAddress place = tick.scenario.place_of(message.actor, property);
        values_.add(place) = initial_value(tick.scenario, property).value;
        receipts_.add(place) = {message.time, tick.now};
    }
}

bool ClientDriver::call(const Tick& tick, const Call& call) {
    const RpcDecl& rpc = tick.scenario.rpcs[call.rpc];
    const Route route = route_from_client(rpc.kind, tick.scenario.owner_of(call.actor) == client_);
    const Message message = begin_call(tick, call, client_);
    if (route.runs_on_caller) {
        settle_at_once(tick, message, client_, Fate::local);
    } else if (route.remote == Remote::dropped) {
        settle_at_once(tick, message, client_, Fate::not_owner);
        tick.trace.log.write_seldom(tick.now, Topic::not_owner, client_, [&] {
            return fmt::format(
                "UNetDriver::ProcessRemoteFunction: No owning connection for actor {}. "
                "Function {} will not be processed.",
                tick.scenario.actor_name(call.actor), rpc.name);
        });
    } else if (!rpc.reliable && connection_.in_debt()) {
        settle_at_once(tick, message, client_, Fate::saturated);
    } else {
        note_fate(tick, message, client_, Fate::addressed);
        connection_.send_call(tick, message);
    }
    return route.runs_on_caller;
}

void ClientDriver::write(const Tick& tick, ActorId actor, PropertyId property, const Value& value) {
    const Scenario& scenario = tick.scenario;
    const PropertyAddress place = scenario.place_of(actor, property);
    values_[place] = encode(scenario.properties[property].type, value, scenario.engine.vector_format).value;
    receipts_[place].version = Receipt::own_version;
    dirty_.touch(place);
}

}  // namespace replab
