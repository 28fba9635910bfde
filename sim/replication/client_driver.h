#pragma once

#include <array>
#include <span>
#include <type_traits>
#include <vector>

#include "sim/base/always_inline.h"
#include "sim/net/connection.h"
#include "sim/replication/dirty_list.h"
#include "sim/replication/rep_notify.h"
#include "sim/replication/rpc_routing.h"
#include "sim/scenario/property_table.h"
#include "sim/values/value_column.h"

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

    ClientDriver(const Tick& tick, ClientId client)
        : client_(client),
          connection_(client, Direction::to_server, tick.now),
          values_(tick.scenario.properties.size()),
          dirty_(tick.scenario.properties.size()) {}

    // Applies what was received, and hands over each thing that the game must act on: an actor that came
    // or went, a property whose OnRep is to run, or a call.
    // All of a bunch's values are written before any of its notifies runs. The exception is `move_pawn`, if
    // it is given: it stands in for `act` where a bunch begins with a pawn's movement, which is most of all
    // that arrives. It runs at once, so it must read no other value.
    template <class Act, class MovePawn = std::nullptr_t>
    void apply(const Tick& tick, std::span<const Arrival> arrivals, Act act, MovePawn move_pawn = nullptr) {
        std::array<Column, 2> columns;  // pawns' movement, and the latest other property
        for (const Arrival *next = arrivals.data(), *end = next + arrivals.size(); next != end;) {
            if constexpr (!std::is_null_pointer_v<MovePawn>) {
                if (is_movement(*next->message) && put_off_.empty()) {
                    if (columns[0].values == nullptr) columns[0] = column_of(tick, builtin::pawn_movement);
                    next = apply_moves(tick.now, next, end, columns[0], move_pawn);
                    if (next == end) return;
                }
            }
            const auto [message, ends_bunch] = *next++;
            bool happens = false;
            if (message->kind == Message::Kind::property) {
                Column& column = columns[message->declaration == builtin::pawn_movement ? 0 : 1];
                if (message->declaration != column.property) column = column_of(tick, message->declaration);
                happens = apply_property(tick, *message, column);
            } else if (message->is_call()) {
                happens = accept_call(tick, *message);
            } else {
                happens = apply_channel_change(tick, *message);
                columns = {};
            }

            if (ends_bunch && !put_off_.empty()) {
                for (const Message* const earlier : put_off_) act(*earlier);
                put_off_.clear();
            }
            if (happens) ends_bunch ? act(*message) : put_off_.push_back(message);
        }
    }

    // True if the function is to run here.
    bool call(const Tick& tick, const Call& call);

    // Changes this machine's copy only.
    void write(const Tick& tick, ActorId actor, PropertyId property, const Value& value,
               SharedPayload payload = {});

    [[nodiscard]] const DirtyList& dirty() const { return dirty_; }
    void clear_dirty() { dirty_.clear(); }

    [[nodiscard]] int id_limit() const { return size_of(replicas_); }
    [[nodiscard]] bool has(ActorId actor) const { return actor < id_limit() && replicas_[actor].exists; }
    [[nodiscard]] bool has(ActorId actor, std::uint8_t generation) const {
        return has(actor) && replicas_[actor].generation == generation;
    }
    [[nodiscard]] const Replica& replica(ActorId actor) const { return replicas_[actor]; }
    [[nodiscard]] Value value(ActorId actor, PropertyId property) const {
        return values_[property][replicas_[actor].instance];
    }
    [[nodiscard]] const Receipt& receipt(ActorId actor, PropertyId property) const {
        return receipts_[{property, replicas_[actor].instance}];
    }
    [[nodiscard]] const ValueColumn& values(PropertyId property) const { return values_[property]; }
    // Its copy of a datum.
    [[nodiscard]] const SharedPayload& payload(ActorId actor, PropertyId property) const {
        return payloads_[{property, replicas_[actor].instance}];
    }
    [[nodiscard]] const PropertyTable<Receipt>& receipts() const { return receipts_; }

    Connection& connection() { return connection_; }
    [[nodiscard]] const Connection& connection() const { return connection_; }

private:
    // All that a receipt of one property touches.
    struct Column {
        PropertyId property = -1;
        bool notifies_if_new = false;
        bool notifies_if_held = false;
        ValueColumn* values = nullptr;
        Receipt* receipts = nullptr;
        IndexSet* dirty = nullptr;
        PropertyCounters* counters = nullptr;
    };

    static bool is_movement(const Message& message) { return message.is({false, builtin::pawn_movement}); }

    Column column_of(const Tick& tick, PropertyId property);
    template <class MovePawn>
    const Arrival* apply_moves(Time now, const Arrival* next, const Arrival* end, const Column& column,
                               MovePawn move_pawn);
    bool apply_channel_change(const Tick& tick, const Message& message);
    bool apply_property(const Tick& tick, const Message& message, const Column& column);
    bool accept_call(const Tick& tick, const Message& call);
    void apply_payload(const Message& message, PropertyAddress address);

    ClientId client_;
    Connection connection_;
    std::vector<Replica> replicas_;
    std::vector<ValueColumn> values_;  // by property
    PropertyTable<Receipt> receipts_;
    PropertyTable<SharedPayload> payloads_;
    DirtyList dirty_;
    std::vector<const Message*> put_off_;  // until the end of the bunch being applied
};

// These run for every message, so they are here, where the game's loop can take them in.

inline ClientDriver::Column ClientDriver::column_of(const Tick& tick, PropertyId property) {
    const PropertyDecl& declaration = tick.scenario.properties[property];
    values_[property].fit(declaration.type);
    return {property,
            runs_on_rep_on_receipt(declaration, false),
            runs_on_rep_on_receipt(declaration, true),
            &values_[property],
            receipts_.cells_of(property).data(),
            &dirty_.instances_to_mark(property),
            &tick.trace.counters(client_).properties[property]};
}

REPLAB_ALWAYS_INLINE bool ClientDriver::apply_property(const Tick& tick, const Message& message,
                                                       const Column& column) {
    if (!has(message.actor, message.generation)) return false;
    const int instance = replicas_[message.actor].instance;
    const bool notifies =
        column.values->replace(instance, message.value) ? column.notifies_if_new : column.notifies_if_held;
    if (message.payload) [[unlikely]]
        apply_payload(message, {column.property, instance});
    column.receipts[instance] = {message.time, tick.now, message.serial};
    column.dirty->insert(instance);
    ++column.counters->received;
    column.counters->notifies += notifies ? 1 : 0;
    return notifies;
}

// apply_property() for as long as the arrivals are movement, with nothing looked up twice. A pawn's id is its
// instance. Gives the first arrival that is left.
template <class MovePawn>
REPLAB_ALWAYS_INLINE const Arrival* ClientDriver::apply_moves(Time now, const Arrival* next,
                                                              const Arrival* end, const Column& column,
                                                              MovePawn move_pawn) {
    const std::span<const Replica> replicas{replicas_};
    Value* const values = column.values->wide_values().data();
    Receipt* const receipts = column.receipts;
    IndexSet& dirty = *column.dirty;
    Count received = 0;
    Count notifies = 0;
    do {
        const Message& message = *next->message;
        const ActorId pawn = message.actor;
        if (pawn >= size_of(replicas) || !replicas[pawn].exists ||
            replicas[pawn].generation != message.generation)
            continue;
        const bool runs_on_rep =
            values[pawn] == message.value ? column.notifies_if_held : column.notifies_if_new;
        values[pawn] = message.value;
        receipts[pawn] = {message.time, now, message.serial};
        dirty.insert_pawn(pawn);
        ++received;
        if (!runs_on_rep) continue;
        ++notifies;
        move_pawn(message);
    } while (++next != end && is_movement(*next->message));
    column.counters->received += received;
    column.counters->notifies += notifies;
    return next;
}

REPLAB_ALWAYS_INLINE bool ClientDriver::accept_call(const Tick& tick, const Message& call) {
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
