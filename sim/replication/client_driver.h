#pragma once

#include <span>
#include <utility>
#include <vector>

#include "sim/net/connection.h"
#include "sim/replication/property_table.h"
#include "sim/replication/routing.h"
#include "sim/replication/touches.h"

namespace replab {

// A client's net driver: its copies of the actors that it has been told of, and nothing else.
class ClientDriver {
public:
    // Where a value came from. It is only there to be measured.
    struct Receipt {
        static constexpr std::int64_t own_version = 0;  // a default, or this machine's own write

        Time written{};  // on the server
        Time received{};
        std::int64_t version = own_version;
    };

    struct Replica {
        bool exists = false;
        std::uint8_t generation = 0;
    };

    ClientDriver(ClientId client, Time now)
        : client_(client), connection_(client, Direction::to_server, now) {}

    // Applies what was received, and hands over each thing that the game must act on: an actor that came
    // or went, a property whose OnRep is to run, or a call.
    // All of a bunch's values are written before any of its notifies runs.
    template <class Act>
    void apply(const Tick& tick, Inbox& inbox, Act act) {
        inbox.happenings.resize(inbox.messages.size());
        const std::span<int> happenings{inbox.happenings};
        const std::span<const Message> messages{inbox.messages};
        int count = 0;
        for (int index = 0; index < size_of(messages); ++index) {
            if (apply(tick, messages[index])) happenings[count++] = index;
            if (!messages[index].ends_bunch) continue;
            for (const int happening : happenings.first(std::exchange(count, 0))) act(messages[happening]);
        }
    }

    // True if the function is to run here.
    bool call(const Tick& tick, const Call& call);

    // Changes this machine's copy only.
    void write(const Tick& tick, ActorId actor, PropertyId property, const Value& value);

    [[nodiscard]] const Touches& touches() const { return touches_; }
    void forget_touches() { touches_.clear(); }

    [[nodiscard]] int id_limit() const { return size_of(replicas_); }
    [[nodiscard]] bool has(ActorId actor) const { return actor < id_limit() && replicas_[actor].exists; }
    [[nodiscard]] bool has(ActorId actor, std::uint8_t generation) const {
        return has(actor) && replicas_[actor].generation == generation;
    }
    [[nodiscard]] const Value& value(const Scenario& scenario, ActorId actor, PropertyId property) const {
        return values_.at(scenario, actor, property);
    }
    [[nodiscard]] const Receipt& receipt(const Scenario& scenario, ActorId actor, PropertyId property) const {
        return receipts_.at(scenario, actor, property);
    }
    [[nodiscard]] const PropertyTable<Value>& values() const { return values_; }
    [[nodiscard]] const PropertyTable<Receipt>& receipts() const { return receipts_; }

    Connection& connection() { return connection_; }
    [[nodiscard]] const Connection& connection() const { return connection_; }

private:
    bool apply(const Tick& tick, const Message& message);
    void apply_channel_change(const Tick& tick, const Message& message);
    bool apply_property(const Tick& tick, const Message& message);
    bool accept_call(const Tick& tick, const Message& call);

    ClientId client_;
    Connection connection_;
    std::vector<Replica> replicas_;
    PropertyTable<Value> values_;
    PropertyTable<Receipt> receipts_;
    Touches touches_;
};

// These run for every message, so they are here, where the game's loop can take them in.

inline bool ClientDriver::apply(const Tick& tick, const Message& message) {
    if (message.kind == Message::Kind::property) return apply_property(tick, message);
    if (message.is_call()) return accept_call(tick, message);
    apply_channel_change(tick, message);
    return true;
}

inline bool ClientDriver::apply_property(const Tick& tick, const Message& message) {
    if (!has(message.actor, message.generation)) return false;
    const Scenario& scenario = tick.scenario;
    const PropertyDecl& declaration = scenario.properties[message.declaration];
    Value& value = values_.at(scenario, message.actor, message.declaration);
    const bool notifies =
        declaration.has_on_rep() && (value != message.value || declaration.notify == Notify::always);
    value = message.value;
    receipts_.at(scenario, message.actor, message.declaration) = {message.time, tick.now, message.serial};
    touches_.touch_property(scenario, message.actor, message.declaration);

    PropertyCounters& counters = tick.trace.counters(client_).properties[message.declaration];
    ++counters.received;
    if (notifies) ++counters.notifies;
    return notifies;
}

inline bool ClientDriver::accept_call(const Tick& tick, const Message& call) {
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

}  // namespace replab
