#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/scenario/field.h"
#include "sim/scenario/input.h"
#include "sim/scenario/value.h"

// A lesson's rules and events: a closed list of triggers and actions, not a language.
namespace replab {

enum class Trigger : std::uint8_t { at, every, fire, hit, aoe, death, join, rpc, notify };

struct Action {
    enum class Kind : std::uint8_t { call, set, add, flush, force_net_update };

    Kind kind = Kind::call;
    int target = 0;  // an RPC, a property or an actor's class, by kind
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
    int subject = 0;  // the RPC or property of an `rpc` or `notify` trigger
    Machines by{.server = true};
    Time at{};
    Time every{};  // zero: each frame
    std::optional<Time> from{};
    int count = 0;  // zero: no end
    std::vector<Action> actions{};

    [[nodiscard]] bool has_call() const;
};

struct Event {
    std::string name{};
    bool enabled = true;
    Time at{};
    Machines on{.clients = true};
    Time outage{};
    Time hitch{};
    std::optional<Direction> drop{};
    std::vector<Assignment> assignments{};
};

Table<Rule> rule_table();
Table<Rule> at_rule_table();
Table<Rule> every_rule_table();
Table<Rule> call_rule_table();
Table<Event> event_table();

}  // namespace replab
