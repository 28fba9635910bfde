#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/scenario/field.h"
#include "sim/scenario/input.h"
#include "sim/values/value.h"

// A lesson's rules and events: a closed list of triggers and actions, not a language.
namespace replab {

enum class Trigger : std::uint8_t { at, every, fire, hit, aoe, death, join, rpc, notify, cue };

// A call or a property, as something that a packet can carry.
struct NetField {
    bool is_call = true;
    int declaration = 0;

    friend bool operator==(NetField, NetField) = default;
};

struct Action {
    enum class Kind : std::uint8_t { call, set, add, flush, force_net_update, cue, run };

    Kind kind = Kind::call;
    int target = 0;  // an RPC, a property, an actor's class, a cue or a snippet, by kind
    int times = 1;
    Value value{};
    std::optional<PropertyId> from{};  // sets this machine's copy of that in place of `value`
    bool invalid = false;              // the call's arguments would fail its _Validate

    [[nodiscard]] bool writes(PropertyId property) const {
        return (kind == Kind::set || kind == Kind::add) && target == property;
    }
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

// A test of one machine's own copy of a property.
struct Precondition {
    PropertyId property = 0;
    double number = 0;
    bool equal = true;
};

// What a rule does with calls that it cannot, or should not, make all at once.
enum class Pacing : std::uint8_t { none, buffer, frame, both };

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
    Time after{};   // its trigger
    int count = 0;  // zero: no end
    int pick = 0;   // of a population, how many each run is for; zero: all
    std::vector<Precondition> preconditions{};
    std::vector<Action> actions{};
    Pacing pacing = Pacing::none;
    int per_frame = 1;
    bool scope = false;              // its cues are raised inside a send context
    std::optional<double> length{};  // stretches the vectors that it sets

    [[nodiscard]] bool keeps_to(Pacing limit) const { return pacing == limit || pacing == Pacing::both; }
    [[nodiscard]] bool has(Action::Kind kind) const;
    [[nodiscard]] bool writes(PropertyId property) const;
    [[nodiscard]] bool flushes(ClassId actor) const;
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
    std::optional<NetField> lose{};  // the next packet that carries it
    std::optional<Vec2> walk_to{};
    std::vector<Assignment> assignments{};

    // Its first occurrence at or after `time`; never, if there is none.
    [[nodiscard]] Time next_from(Time time) const;
};

Table<Rule> rule_table();
Table<Rule> at_rule_table();
Table<Rule> every_rule_table();
Table<Rule> on_rule_table();
Table<Rule> call_rule_table();
Table<Rule> pacing_rule_table();
Table<Rule> cue_rule_table();
Table<Rule> vector_rule_table();
Table<Rule> population_rule_table();
Table<Event> event_table();

}  // namespace replab
