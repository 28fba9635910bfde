#include "sim/replication/client_driver.h"

#include <fmt/core.h>

#include "sim/replication/actor_table.h"

namespace replab {

void ClientDriver::receive(const Tick& tick, Link& incoming) {
    connection_.receive(tick, incoming, inbox_);
    applied_ = 0;
}

void ClientDriver::receive_in_advance(std::vector<Message> messages) {
    inbox_.messages = std::move(messages);
    applied_ = 0;
}

const Message* ClientDriver::next_happening(const Tick& tick) {
    while (happenings_.empty() && applied_ < size_of(inbox_.messages)) apply_next_bunch(tick);
    return happenings_.empty() ? nullptr : &inbox_.messages[happenings_.pop_front()];
}

// All of a bunch's values are written before any of its notifies runs.
void ClientDriver::apply_next_bunch(const Tick& tick) {
    for (bool ended = false; !ended; ++applied_) {
        const Message& message = inbox_.messages[applied_];
        if (apply(tick, message)) happenings_.push_back(applied_);
        ended = message.ends_bunch;
    }
}

bool ClientDriver::apply(const Tick& tick, const Message& message) {
    switch (message.kind) {
        case Message::Kind::call: return accept_call(tick, message);
        case Message::Kind::property: return apply_property(tick, message);
        case Message::Kind::close: replicas_[message.actor].exists = false; return true;
        case Message::Kind::open: break;
    }
    grown_to(replicas_, message.actor) = {true, message.generation};
    for (const PropertyId property : tick.scenario.declaration_of(message.actor).properties) {
        grown_to(properties_, tick.scenario.value_index(message.actor, property)) = {
            initial_value(tick.scenario, property).value, message.time, tick.now};
    }
    return true;
}

bool ClientDriver::apply_property(const Tick& tick, const Message& message) {
    if (!has(message.actor, message.generation)) return false;
    Property& property = properties_[tick.scenario.value_index(message.actor, message.declaration)];
    const PropertyDecl& declaration = tick.scenario.properties[message.declaration];
    const bool notifies =
        declaration.has_on_rep() && (declaration.notify == Notify::always || property.value != message.value);
    property = {message.value, message.time, tick.now};

    PropertyCounters& counters = tick.trace.counters(client_).properties[message.declaration];
    ++counters.received;
    if (notifies) ++counters.notifies;
    return notifies;
}

bool ClientDriver::accept_call(const Tick& tick, const Message& call) {
    // An unreliable call can overtake the opening of its actor's channel.
    const bool runs = call.reliable || has(call.actor, call.generation) ||
                      tick.scenario.engine.multicast_to == MulticastTo::all;
    note_fate(tick, call, client_, runs ? Fate::executed : Fate::irrelevant);
    if (runs && !builtin::is_movement(call.declaration)) {
        Time& longest = tick.trace.recent(client_).longest_delay;
        longest = std::max(longest, tick.now - call.time);
    }
    return runs;
}

bool ClientDriver::call(const Tick& tick, const Call& call) {
    const RpcDecl& rpc = tick.scenario.rpcs[call.rpc];
    const Route route = route_from_client(rpc.kind, tick.scenario.owner_of(call.actor) == client_);
    const Message message = begin_call(tick, call, client_);
    if (route.runs_on_caller) {
        settle_at_once(tick, message, client_, Fate::local);
    } else if (route.remote == Remote::dropped) {
        settle_at_once(tick, message, client_, Fate::not_owner);
        if (tick.trace.log.has_room_for(tick.now, Topic::not_owner, client_)) {
            tick.trace.log.write(
                tick.now, Topic::not_owner, client_,
                fmt::format("UNetDriver::ProcessRemoteFunction: No owning connection for actor {}. "
                            "Function {} will not be processed.",
                            tick.scenario.actor_name(call.actor), rpc.name));
        }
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
    properties_[scenario.value_index(actor, property)].value =
        encode_property(scenario.properties[property].type, value, scenario.engine.vector_format).value;
}

}  // namespace replab
