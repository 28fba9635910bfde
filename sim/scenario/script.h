#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/scenario/field.h"
#include "sim/scenario/input.h"
#include "sim/scenario/value.h"

// A lesson's rules and events: a closed list of triggers and actions, not a language.
namespace replab {

enum class Trigger : std::uint8_t { at, every, fire, hit, aoe, death, join, rpc, notify, cue };

// A call or a property, as something that a packet can carry.
struct Cargo {
    bool is_call = true;
    int declaration = 0;

    friend bool operator==(Cargo, Cargo) = default;
};

struct Action {
    enum class Kind : std::uint8_t { call, set, add, flush, force_net_update, cue };

    Kind kind = Kind::call;
    int target = 0;  // an RPC, a property, an actor's class or a cue, by kind
    int times = 1;
    Value value{};
    bool invalid = false;  // the call's arguments would fail its _Validate
};

// Which machines something applies to.
struct Machines {
    bool server = false;
    bool clients = false;
    ClientId only = nobody;  // narrows `clients` to one

    [[nodiscard]] bool has_client(ClientId client) const {
        return clients && (only == nobody || only == client);
    }
};

struct Rule {
    std::string name{};
    int line = 0;
    bool enabled = true;
    Trigger trigger = Trigger::at;
    int subject = 0;  // the RPC, property or cue that sets it off
    Machines by{.server = true};
    Time at{};
    Time every{};  // zero: each frame
    std::optional<Time> from{};
    int count = 0;  // zero: no end
    std::vector<Action> actions{};
    bool scope = false;              // its cues are raised inside a send context
    std::optional<double> length{};  // stretches the vectors that it sets

    [[nodiscard]] bool has(Action::Kind kind) const;
    [[nodiscard]] bool sets_vector() const;
    [[nodiscard]] Value value_of(const Action& action) const;
};

struct Event {
    std::string name{};
    bool enabled = true;
    Time at{};
    Time every{};  // zero: once
    Machines on{.clients = true};
    Time outage{};
    Time spike{};
    Time hitch{};
    std::optional<Direction> drop{};
    std::optional<Cargo> lose{};  // the next packet that carries it
    std::vector<Assignment> assignments{};

    // Its first occurrence at or after `time`; never, if there is none.
    [[nodiscard]] Time next_from(Time time) const;
};

Table<Rule> rule_table();
Table<Rule> at_rule_table();
Table<Rule> every_rule_table();
Table<Rule> call_rule_table();
Table<Rule> cue_rule_table();
Table<Rule> vector_rule_table();
Table<Event> event_table();

}  // namespace replab
