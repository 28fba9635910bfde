#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "sim/base/ring.h"
#include "sim/scenario/property_table.h"
#include "sim/trace/cause.h"

namespace replab {

// The latest causes for one thing, oldest first.
class Journal {
public:
    // For a state, such as being out of range. It ends the one before; Reason::none only does that.
    void begin(Cause state);
    // For an event. One like the latest is counted with it.
    void add(const Cause& event);
    // Ends all that still last.
    void end(Time now);

    [[nodiscard]] Reason present_state() const {
        return !causes_.empty() && causes_.back().to == never ? causes_.back().reason : Reason::none;
    }
    [[nodiscard]] std::span<const Cause> causes() const { return causes_; }

private:
    void push(const Cause& cause);

    std::vector<Cause> causes_;
};

// Why things did not get through, written down by the code that stopped them. An incident takes its causes
// from here.
class CauseLog {
public:
    // About one client.
    struct Record {
        Time joined{};
        std::array<Ring<Cause>, 2> losses{};  // by Direction: unbroken stretches of lost packets
        Ring<Cause> stalls{};
        Ring<Cause> move_faults{};
        Time moves_dropped = long_ago;    // when its budget last dropped one
        std::vector<Journal> channels{};  // by actor
        PropertyTable<Journal> updates{};
        PropertyTable<Journal> calls{};  // by RPC, and the instance that it is called on
        PropertyTable<Write> writes{};
    };

    // About the server's own properties.
    PropertyTable<Journal> holds;
    PropertyTable<Write> writes;

    Record& of(ClientId client) { return grown_to(records_, client); }
    [[nodiscard]] const Record& of(ClientId client) const;

    void note_loss(ClientId client, const Cause& loss);
    void note_stall(ClientId client, const Cause& stall);
    void note_move_fault(ClientId client, const Cause& fault);
    // `machine` is nobody for the server.
    void note_write(ClientId machine, PropertyAddress address, Time now, const Writer& by);

    // What keeps the server from sending that client the property at present.
    [[nodiscard]] Reason hold_on(ClientId client, ActorId actor, PropertyAddress address) const;
    // The latest stretch with a packet that was sent between those times.
    [[nodiscard]] std::optional<Cause> loss_between(ClientId client, Direction direction, Time first,
                                                    Time last) const;
    // The losses, both ways, and the stalls.
    [[nodiscard]] std::vector<Cause> troubles_between(ClientId client, Time first, Time last) const;

    [[nodiscard]] std::size_t approximate_bytes() const;

private:
    std::vector<Record> records_;
};

}  // namespace replab
