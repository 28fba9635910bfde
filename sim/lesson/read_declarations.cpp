#include <algorithm>

#include "sim/lesson/sections.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr std::size_t longest_name = 64;
constexpr int max_parameters = 32;

constexpr Field component_field{
    .key = "component", .label = "", .unit = Unit::number, .min = -1e12, .max = 1e12};
constexpr Field parameter_field{.key = "params",
                                .label = "",
                                .unit = Unit::choice,
                                .choices = std::span{value_type_names}.first(declarable_type_count)};

constexpr Field look_field{.key = "look", .label = "", .unit = Unit::choice, .choices = look_names};
constexpr Field full_field{.key = "full", .label = "", .unit = Unit::number, .min = 0.001, .max = 1e15};
constexpr Field effect_field{
    .key = "effect", .label = "", .unit = Unit::choice, .choices = effect_look_names};

Field scalar_field(std::string_view key, ValueType type) {
    switch (type) {
        case ValueType::boolean: return {.key = key, .label = ""};
        case ValueType::uint8:
            return {.key = key,
                    .label = "",
                    .unit = Unit::count,
                    .min = key == "amount" ? -255.0 : 0,
                    .max = 255};
        case ValueType::int32:
            return {.key = key, .label = "", .unit = Unit::count, .min = -0x1p31, .max = 0x1p31 - 1};
        default: return {.key = key, .label = "", .unit = Unit::number, .min = -1e15, .max = 1e15};
    }
}

// Rockets come and go on their own, so a lesson cannot add to them.
std::optional<ClassId> read_owner_actor(TableReader& table, const Scenario& scenario) {
    const Node* node = table.require("actor");
    if (node == nullptr) return std::nullopt;
    const std::optional<ClassId> actor =
        look_up(table, *node, table.text_of(*node), "actor", scenario.actors);
    if (actor != builtin::rocket) return actor;
    table.fail(*node, "nothing can be declared on Rocket; use Character or an [[actor]] of your own");
    return std::nullopt;
}

// Two classes may each have a Health, and each then goes by its class's name too: Door.Health. Where the
// other is the built-in game's, the lesson's keeps the short name.
template <class Decl>
void settle_name(TableReader& table, const Scenario& scenario, std::string_view kind,
                 std::vector<Decl>& siblings, int builtins, Decl& declared) {
    const std::string name = declared.name;
    const auto full_name = [&](const Decl& member) {
        return scenario.actors[member.actor].name + "." + name;
    };
    for (int id = 0; id < size_of(siblings) && !name.empty(); ++id) {
        Decl& existing = siblings[id];
        if (member_name(existing.name) != name) continue;
        if (existing.actor == declared.actor) {
            return table.fail(
                *table.find("name"),
                fmt::format("{} already has {}; choose another name{}", scenario.actors[existing.actor].name,
                            in_quotes(name), id < builtins ? ", or change it under [settings]" : ""));
        }
        existing.name = full_name(existing);
        if (id >= builtins) declared.name = full_name(declared);
    }
    table.mistakes().full_names[fmt::format("{} {}", kind, full_name(declared))] = size_of(siblings);
}

std::string read_member_name(TableReader& table) {
    return read_new_name(table, table.require("name"), std::vector<CueDecl>{});
}

void read_actor(TableReader table, Scenario& scenario) {
    ActorDecl actor{.name = read_new_name(table, table.require("name"), scenario.actors)};
    if (const Node* position = table.find("position")) {
        actor.position = read_value(table, *position, ValueType::vector).vector.flat();
    }
    table.read_rows(actor_table(), actor);
    table.read_rows(own_actor_table(), actor);
    actor.look = {.kind = from_setting<Look>(table.quantity(look_field).value_or(0)),
                  .full = table.quantity(full_field)};
    table.find("shows");  // read once the properties are known
    if (table.find("class") != nullptr) table.find("replicates");
    const bool roams = table.quantity({.key = "roams", .label = ""}).value_or(0) != 0;
    table.finish();

    actor.roams = roams;
    if (roams) actor.movement = size_of(scenario.properties);
    scenario.actors.push_back(std::move(actor));
    if (!roams) return;
    scenario.declare({.name = scenario.actors.back().name + ".ReplicatedMovement",
                      .actor = size_of(scenario.actors) - 1,
                      .type = ValueType::movement});
}

void read_shown_property(TableReader table, Scenario& scenario, ClassId actor) {
    const Node* const node = table.find("shows");
    if (node == nullptr) return;
    const std::string name = table.text_of(*node);
    const std::string own = scenario.actors[actor].name + "." + name;
    const std::optional<PropertyId> shown =
        look_up(table, *node, table.mistakes().full_names.contains("property " + own) ? own : name,
                "property", scenario.properties);
    if (shown && scenario.properties[*shown].actor != actor && !table.mistakes().is_doubtful(node->text))
        table.fail(*node, fmt::format("{} is not a property of {}; a look shows one of its actor's own",
                                      node->text, scenario.actors[actor].name));
    scenario.actors[actor].look.shows = shown;
}

// Unless it says otherwise, an actor with a class shows its first replicated member. With a look of its own
// and no such member, it shows its first.
void settle_look(Scenario& scenario, ClassId type) {
    ActorDecl& actor = scenario.actors[type];
    if (!actor.parts) return;
    for (const PropertyId id : actor.properties) {
        const PropertyDecl& property = scenario.properties[id];
        const bool is_plain = property.code_type == nullptr || property.code_type->is_number() ||
                              property.code_type->is(Type::Kind::array);
        if (!actor.look.shows && scenario.is_own_state(id) && is_plain &&
            (property.replicated || actor.look.kind > Look::none))
            actor.look.shows = id;
    }
    if (actor.look.shows) scenario.properties[*actor.look.shows].is_shown = true;
}

// A type, and after it a name if it has one: "uint8 Shooter".
void read_parameter(TableReader& table, const Node& node, RpcDecl& rpc) {
    const std::string text = table.text_of(node);
    const std::size_t space = std::min(text.find(' '), text.size());
    const std::string name{trimmed(text.substr(space))};
    if (text.starts_with("TArray") || text.starts_with("FHitResult") || text.starts_with("FString") ||
        text.starts_with("FName"))
        return table.fail(
            node,
            in_quotes(text) + " has no fixed size; leave it out of 'params', and give its size as 'bytes'");
    const Result<double> type = parse_quantity(parameter_field, text.substr(0, space));
    if (!type) table.fail(node, "params: " + type.message());
    if (!name.empty() && !is_name(name))
        table.fail(node,
                   in_quotes(name) + " is not a name; write a type and one word, as in \"uint8 Shooter\"");
    rpc.params.push_back({from_setting<ValueType>(type ? *type : 0),
                          name.empty() ? fmt::format("Arg{}", rpc.params.size() + 1) : name});
}

void read_rpc(TableReader table, Scenario& scenario) {
    RpcDecl rpc{.name = read_member_name(table)};
    const std::optional<ClassId> actor = read_owner_actor(table, scenario);
    rpc.actor = actor.value_or(builtin::character);
    table.require("kind");
    for (const Table<RpcDecl> rows : {rpc_table(), own_rpc_table(), server_rpc_table()})
        table.read_rows(rows, rpc);
    rpc.hidden = table.quantity({.key = "hidden", .label = ""}).value_or(0) != 0;
    rpc.effect = from_setting<EffectLook>(table.quantity(effect_field).value_or(0));
    for (const Node& node : table.list("params", max_parameters)) read_parameter(table, node, rpc);
    table.finish();
    if (actor) settle_name(table, scenario, "rpc", scenario.rpcs, builtin::rpc_count, rpc);
    scenario.rpcs.push_back(std::move(rpc));
}

// One whose actor is unknown stands on Character, which is not to blame for it.
void declare(TableReader& table, Scenario& scenario, PropertyDecl property) {
    if (const ActorDecl& owner = scenario.actors[property.actor];
        size_of(owner.properties) == max_properties_per_actor &&
        (property.actor != builtin::character || table.error_count() == 0)) {
        table.fail(table.node(), fmt::format("{} has over {} properties; move some to another actor",
                                             owner.name, max_properties_per_actor));
    }
    scenario.declare(std::move(property));
}

void read_property(TableReader table, Scenario& scenario) {
    PropertyDecl property{.name = read_member_name(table)};
    const std::optional<ClassId> actor = read_owner_actor(table, scenario);
    property.actor = actor.value_or(builtin::character);
    table.read_rows(property_table(), property);
    const int errors_before_type = table.error_count();
    table.read_rows(own_property_table(), property);
    if (const Node* initial = table.find("default");
        initial != nullptr && table.error_count() == errors_before_type)
        property.initial = read_value(table, *initial, property.type);
    table.finish();

    if (actor)
        settle_name(table, scenario, "property", scenario.properties, builtin::property_count, property);

    ActorDecl& owner = scenario.actors[property.actor];
    if (property.actor != builtin::character && member_name(property.name) == "Location" &&
        is_vector(property.type)) {
        if (owner.movement)
            table.fail(table.node(),
                       owner.name + " roams, so a Location cannot move it as well; keep one of the two");
        owner.location = size_of(scenario.properties);
    }
    declare(table, scenario, std::move(property));
}

void read_cue(TableReader table, Scenario& scenario) {
    const Node* const name = table.require("name");
    CueDecl cue{read_new_name(table, name, scenario.cues),
                read_owner_actor(table, scenario).value_or(builtin::character),
                from_seconds(table.quantity(moment_field("duration")).value_or(0)),
                size_of(scenario.properties),
                from_setting<EffectLook>(table.quantity(effect_field).value_or(0))};
    table.finish();
    if (cue.duration > 0s)
        declare(table, scenario,
                {.name = read_new_name(table, name, scenario.properties),
                 .actor = cue.actor,
                 .type = ValueType::boolean});
    scenario.cues.push_back(std::move(cue));
}

}  // namespace

bool read_declarations(TableReader& file, Lesson& lesson, const CodeSupply& supply) {
    Scenario& scenario = lesson.scenario;
    std::set<std::string, std::less<>>& names = file.mistakes().declared_names;
    for (const ActorDecl& actor : scenario.actors) names.insert(actor.name);
    for (const RpcDecl& rpc : scenario.rpcs) names.insert(rpc.name);
    for (const PropertyDecl& property : scenario.properties) names.insert(property.name);

    std::vector<TableReader> actors;
    read_each(file, "actor", "an [[actor]]", max_declared_actors, scenario.actors,
              [&](const TableReader& table) { read_actor(actors.emplace_back(table), scenario); });
    if (!read_code(file, actors, lesson, supply)) return false;
    read_each(file, "rpc", "an [[rpc]]", max_declarations, scenario.rpcs,
              [&](const TableReader& table) { read_rpc(table, scenario); });
    read_each(file, "property", "a [[property]]", max_declared_properties, scenario.properties,
              [&](const TableReader& table) { read_property(table, scenario); });
    read_each(file, "cue", "a [[cue]]", max_declared_cues, scenario.cues,
              [&](const TableReader& table) { read_cue(table, scenario); });
    file.mistakes().forgives = !supply.edits.empty();
    for (int index = 0; index < size_of(actors); ++index) {
        read_shown_property(actors[index], scenario, builtin::class_count + index);
        settle_look(scenario, builtin::class_count + index);
    }
    file.mistakes().forgives = false;
    return true;
}

Value read_value(TableReader& owner, const Node& node, ValueType type) {
    if (!has_three_components(type))
        return {.number = owner.quantity_of(node, scalar_field(node.key, type)).value_or(0)};
    if (node.kind == Node::Kind::scalar && node.text == "0") return {};
    if (node.kind != Node::Kind::list || node.children.size() < 2 || node.children.size() > 3) {
        owner.fail(node, in_quotes(node.key) + " needs two or three numbers, as in [500, 0]");
        return {};
    }
    const auto component = [&](std::size_t index) {
        return index < node.children.size()
                   ? owner.quantity_of(node.children[index], component_field).value_or(0)
                   : 0;
    };
    return {.vector = {component(0), component(1), component(2)}};
}

// Anything beyond ASCII counts as a letter.
bool is_name(std::string_view text) {
    const auto is_letter = [](unsigned char c) {
        return c >= 0x80 || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    };
    return !text.empty() && text.size() <= longest_name && is_letter(text.front()) &&
           std::ranges::all_of(text,
                               [&](char c) { return is_letter(c) || c == '-' || (c >= '0' && c <= '9'); });
}

}  // namespace replab
