#pragma once

#include <span>
#include <vector>

#include "sim/net/connection.h"
#include "sim/replication/dirty_list.h"
#include "sim/replication/rep_notify.h"
#include "sim/replication/rpc_routing.h"
#include "sim/scenario/property_table.h"

namespace replab {

// A client's net driver: its copies of the actors that it has been told of, and nothing else.
class ClientDriver {
public:
    // Where a value came from. It is only there to be measured, and is kept apart so that this is cheap.
    struct Receipt {
        static constexpr std::int64_t own_version = 0;  // a default, or this machine's own write

        Time written{};  // on the server
        Time received{};
        std::int64_t version = own_version;
    };

    struct Replica {
        int instance = 0;
        std::int16_t type = 0;
        bool exists = false;
        std::uint8_t generation = 0;
    };

    ClientDriver(ClientId client, Time now)
        : client_(client), connection_(client, Direction::to_server, now) {}

    // Applies what was received, and hands over each thing that the game must act on: an actor that came
    // or went, a property whose OnRep is to run, or a call.
    // All of a bunch's values are written before any of its notifies runs.
    template <class Act>
    void apply(const Tick& tick, std::span<const Arrival> arrivals, Act act) {
        Counters& counters = tick.trace.counters(client_);
        for (const auto& [message, ends_bunch] : arrivals) {
            const bool happens = apply(tick, *message, counters);
            if (!ends_bunch) {
                if (happens) put_off_.push_back(message);
                continue;
            }
            for (const Message* const earlier : put_off_) act(*earlier);
            put_off_.clear();
            if (happens) act(*message);
        }
    }

    // True if the function is to run here.
    bool call(const Tick& tick, const Call& call);

    // Changes this machine's copy only.
    void write(const Tick& tick, ActorId actor, PropertyId property, const Value& value);

    [[nodiscard]] const DirtyList& dirty() const { return dirty_; }
    void clear_dirty() { dirty_.clear(); }

    [[nodiscard]] int id_limit() const { return size_of(replicas_); }
    [[nodiscard]] bool has(ActorId actor) const { return actor < id_limit() && replicas_[actor].exists; }
    [[nodiscard]] bool has(ActorId actor, std::uint8_t generation) const {
        return has(actor) && replicas_[actor].generation == generation;
    }
    [[nodiscard]] const Replica& replica(ActorId actor) const { return replicas_[actor]; }
    [[nodiscard]] const Value& value(ActorId actor, PropertyId property) const {
        return values_[{property, replicas_[actor].instance}];
    }
    [[nodiscard]] const Receipt& receipt(ActorId actor, PropertyId property) const {
        return receipts_[{property, replicas_[actor].instance}];
    }
    [[nodiscard]] const PropertyTable<Value>& values() const { return values_; }
    [[nodiscard]] const PropertyTable<Receipt>& receipts() const { return receipts_; }

    Connection& connection() { return connection_; }
    [[nodiscard]] const Connection& connection() const { return connection_; }

private:
    bool apply(const Tick& tick, const Message& message, Counters& counters);
    bool apply_channel_change(const Tick& tick, const Message& message);
    bool apply_property(const Tick& tick, const Message& message, Counters& counters);
    bool accept_call(const Tick& tick, const Message& call);

    ClientId client_;
    Connection connection_;
    std::vector<Replica> replicas_;
    PropertyTable<Value> values_;
    PropertyTable<Receipt> receipts_;
    DirtyList dirty_;
    std::vector<const Message*> put_off_;  // until the end of the bunch being applied
};

// These run for every message, so they are here, where the game's loop can take them in.

inline bool ClientDriver::apply(const Tick& tick, const Message& message, Counters& counters) {
    if (message.kind == Message::Kind::property) return apply_property(tick, message, counters);
    if (message.is_call()) return accept_call(tick, message);
    return apply_channel_change(tick, message);
}

inline bool ClientDriver::apply_property(const Tick& tick, const Message& message, Counters& counters) {
    if (!has(message.actor, message.generation)) return false;
    const PropertyAddress address{message.declaration, replicas_[message.actor].instance};
    Value& value = values_[address];
    const bool notifies =
        runs_on_rep_on_receipt(tick.scenario.properties[address.property], value, message.value);
    value = message.value;
    receipts_[address] = {message.time, tick.now, message.serial};
    dirty_.mark(address);

    PropertyCounters& counted = counters.properties[address.property];
    ++counted.received;
    if (notifies) ++counted.notifies;
    return notifies;
}

inline bool ClientDriver::accept_call(const Tick& tick, const Message& call) {
    // An unreliable call can overtake the opening of its actor's channel.
    const bool runs = call.reliable || has(call.actor, call.generation) ||
                      tick.scenario.engine.multicast_to == MulticastTo::all;
    note_fate(tick, call, client_, runs ? Fate::executed : Fate::irrelevant,
              runs ? Reason::none : Reason::actor_not_there);
    if (runs && !builtin::is_movement(call.declaration)) {
        Time& longest = tick.trace.recent(client_).longest_delay;
        longest = std::max(longest, tick.now - call.time);
    }
    return runs;
}

}  // namespace replab
