#include <algorithm>

#include "sim/lesson/sections.h"

namespace replab {
namespace {

using namespace std::string_view_literals;

constexpr int max_actions = 256;
constexpr std::array direction_names{"down"sv, "up"sv};  // in the order of Direction
constexpr Field drop_field{.key = "drop", .label = "", .unit = Unit::choice, .choices = direction_names};
constexpr Field times_field{.key = "times", .label = "", .unit = Unit::count, .max = 10'000};
constexpr Field invalid_field{.key = "invalid", .label = ""};

std::optional<Machines> read_machines(TableReader& table, std::string_view key) {
    const Node* node = table.find(key);
    if (node == nullptr) return std::nullopt;
    const std::string word = lowercase(table.text_of(*node));
    if (word == "server") return Machines{.server = true};
    if (word == "clients" || word == "all") return Machines{.clients = true};
    const double number = number_in(word).value_or(0);
    if (number >= 1 && number <= max_players && number == std::floor(number)) {
        return Machines{.clients = true, .only = static_cast<int>(number) - 1};
    }
    table.fail(
        *node,
        fmt::format(R"({}: {} is not a machine; write "server", "clients" or a client's number from 1 to {})",
                    key, in_quotes(word), max_players));
    return std::nullopt;
}

// Exactly one of the keys must be there. Gives its place among them.
std::optional<int> choose_one(TableReader& table, std::string_view what,
                              const std::vector<std::string>& keys) {
    std::vector<int> present;
    for (int index = 0; index < size_of(keys); ++index) {
        if (table.find(keys[index]) != nullptr) present.push_back(index);
    }
    if (present.size() == 1) return present.front();
    table.fail(table.node(), fmt::format("{} needs exactly one of {}", what, one_of(keys)));
    return std::nullopt;
}

void read_on(TableReader& table, const Scenario& scenario, Rule& rule) {
    const Node& node = *table.find("on");
    const std::string on = table.text_of(node);
    const std::vector<std::string> names{"fire", "hit",      "aoe",         "death",
                                         "join", "rpc.NAME", "notify.NAME", "cue.NAME"};
    const std::string subject = on.substr(on.find('.') + 1);
    if (on.starts_with("rpc.")) {
        rule.trigger = Trigger::rpc;
        rule.subject = look_up(table, node, subject, "rpc", scenario.rpcs).value_or(0);
    } else if (on.starts_with("notify.")) {
        rule.trigger = Trigger::notify;
        rule.subject = look_up(table, node, subject, "property", scenario.properties).value_or(0);
    } else if (on.starts_with("cue.")) {
        rule.trigger = Trigger::cue;
        rule.subject = look_up(table, node, subject, "cue", scenario.cues).value_or(0);
    } else if (const auto name = std::ranges::find(names, lowercase(on)); name != names.end()) {
        rule.trigger = static_cast<Trigger>(static_cast<int>(Trigger::fire) + (name - names.begin()));
    } else {
        table.fail(node,
                   in_quotes(on) + " is not a trigger" + suggestion(on, names, "write " + one_of(names)));
    }
    if (rule.trigger >= Trigger::rpc) rule.by = {.server = true, .clients = true};  // wherever it runs
}

// Its type may be what was wrong with it.
bool is_doubtful(const TableReader& table, const PropertyDecl& property) {
    return table.mistakes().is_doubtful(property.name);
}

bool can_copy(const PropertyDecl& source, const PropertyDecl& target) {
    return source.actor != builtin::rocket && source.type != ValueType::movement &&
           has_three_components(source.type) == has_three_components(target.type);
}

void read_preconditions(TableReader& table, std::string_view key, const Scenario& scenario, Rule& rule) {
    const Node* const tests = table.find(key);
    if (tests == nullptr) return;
    if (tests->kind != Node::Kind::table)
        return table.fail(*tests,
                          fmt::format("'{}' must be a table of properties, as in {{ IsOpen = false }}", key));
    for (const auto& [name, leaf] : leaves_under(*tests)) {
        const Node& test = *leaf;
        const std::optional<PropertyId> id = look_up(table, test, name, "property", scenario.properties);
        if (!id || is_doubtful(table, scenario.properties[*id])) continue;
        const PropertyDecl& property = scenario.properties[*id];
        if (can_copy(property, PropertyDecl{})) {
            rule.preconditions.push_back({*id, read_value(table, test, property.type).number, key == "if"});
        } else {
            table.fail(test, property.name + " cannot be tested; use a bool or a number");
        }
    }
}

void read_write(TableReader& table, const Node& verb, const Scenario& scenario, Action& action) {
    const Node* const from =
        action.kind == Action::Kind::set && table.find("to") == nullptr ? table.find("from") : nullptr;
    const Node* const value =
        from != nullptr ? nullptr : table.require(action.kind == Action::Kind::set ? "to" : "amount");
    const std::optional<PropertyId> id =
        look_up(table, verb, table.text_of(verb), "property", scenario.properties);
    if (!id || is_doubtful(table, scenario.properties[*id])) return;
    action.target = *id;
    const PropertyDecl& property = scenario.properties[*id];
    if (property.type == ValueType::datum) {
        table.fail(verb, property.name + " is no plain number or vector; change it in code, with 'run'");
    } else if (property.type == ValueType::movement) {
        table.fail(verb, property.name + " is written by movement alone; declare a [[property]] of your own");
    } else if (value != nullptr) {
        action.value = read_value(table, *value, property.type);
    } else if (from != nullptr) {
        action.from = look_up(table, *from, table.text_of(*from), "property", scenario.properties);
        if (action.from && !is_doubtful(table, scenario.properties[*action.from]) &&
            !can_copy(scenario.properties[*action.from], property))
            table.fail(*from, fmt::format("{} cannot be set from {}; both must be numbers, or both vectors",
                                          property.name, from->text));
    }
}

Action read_action(TableReader table, const Scenario& scenario) {
    const std::vector<std::string> verbs{"call", "set", "add", "flush", "force_net_update",
                                         "cue",  "run"};  // as Action::Kind
    const std::optional<int> verb = choose_one(table, "an action", verbs);
    if (!verb) return {};
    Action action{.kind = static_cast<Action::Kind>(*verb)};
    const Node& node = *table.find(verbs[*verb]);
    if (action.kind == Action::Kind::run) {
        table.text_of(node);
        action.target = snippet_at(scenario, node);
    } else if (action.kind == Action::Kind::call) {
        const std::optional<RpcId> rpc = look_up(table, node, table.text_of(node), "rpc", scenario.rpcs);
        action.target = rpc.value_or(0);
        action.times = from_setting<int>(table.quantity(times_field).value_or(1));
        action.invalid = table.quantity(invalid_field).value_or(0) != 0;
        if (builtin::is_movement(action.target))
            table.fail(node, node.text + " is called by movement alone; declare an [[rpc]] of your own");
    } else if (action.kind == Action::Kind::cue) {
        action.target = look_up(table, node, table.text_of(node), "cue", scenario.cues).value_or(0);
        action.times = from_setting<int>(table.quantity(times_field).value_or(1));
    } else if (action.kind == Action::Kind::set || action.kind == Action::Kind::add) {
        read_write(table, node, scenario, action);
    } else {
        action.target = look_up(table, node, table.text_of(node), "actor", scenario.actors).value_or(0);
        if (action.target == builtin::rocket)
            table.fail(node, "a rule cannot act on Rocket; name Character or an [[actor]]");
    }
    table.finish();
    return action;
}

Rule read_rule(TableReader table, const Scenario& scenario) {
    Rule rule{.name = read_new_name(table, table.find("name"), scenario.rules), .line = table.node().line};
    table.read_rows(rule_table(), rule);
    table.read_rows(cue_rule_table(), rule);
    table.read_rows(pacing_rule_table(), rule);
    table.read_rows(population_rule_table(), rule);
    for (const std::string_view key : {"if", "unless"}) read_preconditions(table, key, scenario, rule);
    const std::optional<int> trigger = choose_one(table, "a [[rule]]", {"at", "every", "on"});
    if (trigger == 0 || !trigger) table.read_rows(at_rule_table(), rule);
    if (trigger == 1) rule.trigger = Trigger::every;
    if (trigger == 1 || !trigger) table.read_rows(every_rule_table(), rule);
    if (trigger == 2) read_on(table, scenario, rule);
    if (trigger == 2 || !trigger) table.read_rows(on_rule_table(), rule);
    rule.by = read_machines(table, "by").value_or(rule.by);

    table.require("do");
    for (const Node& node : table.list("do", max_actions))
        rule.actions.push_back(read_action(table.nested(node, "an action"), scenario));
    table.finish();
    return rule;
}

Event read_event(TableReader table, const Scenario& scenario) {
    Event event{.name = read_new_name(table, table.find("name"), scenario.events)};
    table.require("at");
    table.read_rows(event_table(), event);
    event.on = read_machines(table, "client").value_or(event.on);
    if (const std::optional<double> drop = table.quantity(drop_field))
        event.drop = from_setting<Direction>(*drop);

    if (const Node* const lose = table.find("lose")) event.lose = read_net_field(table, *lose, scenario);
    if (const Node* const place = table.find("walk_to"))
        event.walk_to = read_value(table, *place, ValueType::vector).vector.flat();
    const auto has = [&](std::string_view key) { return table.find(key) != nullptr; };
    if (!has("set") && !has("outage") && !has("drop") && !has("lose") && !has("spike") && !has("hitch") &&
        !has("walk_to")) {
        table.fail(table.node(), "an [[event]] needs outage, drop, lose, spike, hitch, walk_to or set");
    }
    if (event.on.server && (has("outage") || has("drop") || has("lose") || has("spike") || has("walk_to"))) {
        table.fail(table.node(),
                   "only a hitch or a setting can be the server's; leave 'client' out to mean every client");
    }
    table.finish();
    return event;
}

}  // namespace

void read_script(TableReader& file, Scenario& scenario) {
    read_each(file, "rule", "a [[rule]]", max_declarations, scenario.rules,
              [&](const TableReader& table) { scenario.rules.push_back(read_rule(table, scenario)); });
    std::vector<const Node*> events;
    read_each(file, "event", "an [[event]]", max_declarations, scenario.events,
              [&](const TableReader& table) {
                  events.push_back(&table.node());
                  scenario.events.push_back(read_event(table, scenario));
              });

    // Only now do all the paths exist that an event may set.
    for (int index = 0; index < size_of(events); ++index) {
        if (events[index]->kind != Node::Kind::table) continue;
        TableReader table = file.nested(*events[index], "an [[event]]");
        scenario.events[index].assignments =
            read_assignments(table, "set", scenario, scenario.events[index].on.only);
    }
}

}  // namespace replab
