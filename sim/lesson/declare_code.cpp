#include "sim/lesson/declare_code.h"

#include <fmt/format.h>

#include "sim/runtime/class_defaults.h"

namespace replab {

namespace {

// Beyond this many properties on one actor, a member that is not replicated gets no declaration.
constexpr int most_with_plain_members = 128;

// Without the letter that says what kind of class it is, as the editor shows it.
std::string plain_name(const code::Record& record) {
    const std::string& name = record.name;
    return name.size() > 2 && (name[0] == 'A' || name[0] == 'U') && name[1] < 'a' ? name.substr(1) : name;
}

void warn_of_defaults(CodePart& part, const ClassDefaults::Part& defaults, bool is_actor) {
    const code::Record& record = *part.record;
    const auto warn = [&](code::Span span, std::string text) {
        part.notes.push_back({code::Note::Kind::warning, span, std::move(text)});
    };
    const code::Function* const tick = record.method(is_actor ? "Tick" : "TickComponent");
    if (tick != nullptr && tick->row == nullptr && !defaults.can_tick && !record.is_blueprint) {
        warn(tick->declaration->name_span,
             fmt::format("this never runs unless the constructor sets {}.bCanEverTick = true",
                         is_actor ? "PrimaryActorTick" : "PrimaryComponentTick"));
    }
    const bool has_replicated = std::ranges::any_of(record.fields, [](const code::Variable& field) {
        return field.is_replicated && !field.owner->is_engines;
    });
    if (has_replicated && !defaults.replicates)
        warn(record.syntax->name_span,
             "its properties are not sent, since no constructor calls SetIsReplicatedByDefault(true)");
}

class Declarer {
public:
    explicit Declarer(Scenario& scenario) : scenario_(scenario) {}

    ClassId add_class(const code::Record& record, std::string name, ActorDecl actor);
    void bind(ClassId type, const code::Record& record);
    void settle_names();

    Diagnostics errors;

private:
    // A property or an RPC, on one of the lesson's classes.
    struct Occurrence {
        int id = 0;
        ClassId type = 0;
        const CodePart* part = nullptr;
        const code::Record* owner = nullptr;  // the class that declares it
    };
    using Occurrences = std::map<std::string, std::vector<Occurrence>>;  // by the member's name

    void add_properties(ClassId type, int index, CodePart& part, const ClassDefaults::Part& defaults,
                        bool replicated);
    void add_rpcs(ClassId type, int index, CodePart& part);
    template <class Decl>
    void name_all(const std::string& kind, std::vector<Decl>& list, int builtins, const Occurrences& all);
    void add_alias(const std::string& alias, int id);

    Scenario& scenario_;
    Occurrences properties_;
    Occurrences rpcs_;
    std::map<std::string, std::vector<int>, std::less<>> aliases_;
};

ClassId Declarer::add_class(const code::Record& record, std::string name, ActorDecl actor) {
    while (std::ranges::count(scenario_.actors, name, &ActorDecl::name) > 0) name += "_";
    actor.name = std::move(name);
    actor.is_automatic = true;
    scenario_.actors.push_back(std::move(actor));
    bind(size_of(scenario_.actors) - 1, record);
    return size_of(scenario_.actors) - 1;
}

void Declarer::bind(ClassId type, const code::Record& record) {
    const Result<ClassDefaults> defaults = class_defaults(scenario_, record, scenario_.actors[type]);
    if (!defaults) return errors.push_back(defaults.errors().front());
    auto parts = std::make_shared<CodeParts>();
    for (const ClassDefaults::Part& each : defaults->parts)
        parts->push_back({each.record, each.name, each.record == &record && !parts->empty(),
                          std::vector(each.record->fields.size(), CodePart::undeclared)});
    // Replicated ones first, so that they share as few groups as can be.
    for (const bool replicated : {true, false}) {
        for (int index = 0; index < size_of(*parts); ++index)
            add_properties(type, index, (*parts)[index], defaults->parts[index], replicated);
        ActorDecl& actor = scenario_.actors[type];
        if (!replicated || actor.movement || type == builtin::character ||
            actor.join_stage != JoinStage::the_rest)
            continue;
        actor.movement = size_of(scenario_.properties);
        scenario_.declare(
            {.name = actor.name + ".ReplicatedMovement", .actor = type, .type = ValueType::movement});
    }
    for (int index = 0; index < size_of(*parts); ++index) {
        add_rpcs(type, index, (*parts)[index]);
        warn_of_defaults((*parts)[index], defaults->parts[index], index == 0);
    }
    if (size_of(scenario_.actors[type].properties) > max_properties_per_actor ||
        size_of(scenario_.properties) + size_of(scenario_.rpcs) > max_code_declarations) {
        errors.push_back(scenario_.program->sources.locate(
            record.syntax->name_span,
            fmt::format(
                "with {}, there are over {} properties on one actor, or over {} properties and RPCs in all",
                record.name, max_properties_per_actor, count_text(max_code_declarations))));
    }
    scenario_.actors[type].parts = std::move(parts);
    for (const std::string& name : {record.name, plain_name(record)}) {
        if (std::ranges::count(scenario_.actors, name, &ActorDecl::name) == 0)
            aliases_.emplace("actor." + name, std::vector{type});
    }
}

void Declarer::add_properties(ClassId type, int index, CodePart& part, const ClassDefaults::Part& defaults,
                              bool replicated) {
    const code::Record& record = *part.record;
    for (int at = 0; at < size_of(record.fields); ++at) {
        const code::Variable& field = record.fields[at];
        const Type& held = *field.type;
        const bool is_delegate = held.is(Type::Kind::structure) && held.record < 0;
        const bool is_left_out =
            !replicated && (field.owner->is_engines ||
                            size_of(scenario_.actors[type].properties) >= most_with_plain_members);
        if (field.is_replicated != replicated || held.is(Type::Kind::unknown) || is_delegate || is_left_out)
            continue;
        const auto listed = record.lifetimes.find(at);
        const code::Lifetime lifetime = listed != record.lifetimes.end() ? listed->second : code::Lifetime{};
        const SharedPayload initial = payload_of(held, defaults.values[at], {});
        PropertyDecl property{.name = scenario_.actors[type].name + "." + field.name,
                              .actor = type,
                              .type = value_type_of(held),
                              .initial = summary_of(held, initial->datum),
                              .notify = lifetime.notifies_always ? Notify::always : Notify::on_change,
                              .condition = condition_named(lifetime.condition),
                              .replicated = replicated && defaults.replicates,
                              .blueprint = field.owner->is_blueprint,
                              .component = index > 0,
                              .code_type = &held,
                              .part = index,
                              .field = at,
                              .on_rep = record.method(field.on_rep),
                              .initial_payload = value_type_of(held) == ValueType::datum ? initial : nullptr,
                              .is_engines = field.owner->is_engines,
                              .is_registered = listed != record.lifetimes.end() || !replicated,
                              .is_push_based = lifetime.is_push_based};
        if (field.on_rep.empty()) property.notify = Notify::none;
        part.properties[at] = size_of(scenario_.properties);
        if (!property.is_engines)
            properties_[field.name].push_back({part.properties[at], type, &part, field.owner});
        scenario_.declare(std::move(property));
    }
}

void Declarer::add_rpcs(ClassId type, int index, CodePart& part) {
    for (const code::Record* const owner : part.record->lineage) {
        for (const auto& [name, function] : owner->methods) {
            if (function->remote == code::Remote::no) continue;
            RpcDecl rpc{.name = "",
                        .actor = type,
                        .kind = static_cast<RpcKind>(static_cast<int>(function->remote) - 1),
                        .reliable = function->is_reliable,
                        .validate = function->validates,
                        .function = function,
                        .part = index};
            for (const code::Variable& parameter : function->parameters)
                rpc.params.push_back({value_type_of(*parameter.type), parameter.name});
            rpcs_[name].push_back({part.rpcs[function] = size_of(scenario_.rpcs), type, &part, owner});
            scenario_.rpcs.push_back(std::move(rpc));
        }
    }
}

void Declarer::add_alias(const std::string& alias, int id) {
    std::vector<int>& ids = aliases_[alias];
    if (std::ranges::count(ids, id) == 0) ids.push_back(id);
}

// The short name where it is unique. It also stands for all of one class's member, wherever that is placed.
template <class Decl>
void Declarer::name_all(const std::string& kind, std::vector<Decl>& list, int builtins,
                        const Occurrences& all) {
    for (const auto& [member, found] : all) {
        const bool is_one_member =
            std::ranges::count(found, found.front().owner, &Occurrence::owner) == size_of(found);
        for (Decl& builtin : std::span{list}.first(builtins)) {
            const bool shares_its_class = std::ranges::count(found, builtin.actor, &Occurrence::type) > 0;
            if (builtin.name == member)
                builtin.name =
                    (shares_its_class ? "Game" : scenario_.actors[builtin.actor].name) + "." + member;
        }
        for (const Occurrence& each : found) {
            const std::string& actor = scenario_.actors[each.type].name;
            const bool shares_its_actor = std::ranges::count(found, each.type, &Occurrence::type) > 1;
            const std::string holder = each.part->name.empty() || each.owner != each.part->record
                                           ? each.owner->name
                                           : each.part->name;
            std::string& name = list[each.id].name;
            name = found.size() == 1 ? member
                                     : (shares_its_actor ? fmt::format("{}.{}.{}", actor, holder, member)
                                                         : fmt::format("{}.{}", actor, member));
            std::vector<std::string> others{fmt::format("{}.{}", actor, member)};
            if (is_one_member) others.push_back(member);
            for (const code::Record* record = each.part->record; record != each.owner->base;
                 record = record->base)
                others.insert(others.end(), {fmt::format("{}.{}", record->name, member),
                                             fmt::format("{}.{}", plain_name(*record), member)});
            for (const std::string& other : others) add_alias(kind + other, each.id);
        }
    }
    for (const Decl& each : list) aliases_.erase(kind + each.name);
}

void Declarer::settle_names() {
    name_all("property.", scenario_.properties, builtin::property_count, properties_);
    name_all("rpc.", scenario_.rpcs, builtin::rpc_count, rpcs_);
    scenario_.aliases = std::make_shared<const decltype(aliases_)>(std::move(aliases_));
}

}  // namespace

Diagnostics declare_code(Scenario& scenario, std::span<const code::Record* const> placed) {
    const code::Program& program = *scenario.program;
    Declarer declarer{scenario};
    for (int index = 0; index < size_of(placed) && declarer.errors.empty(); ++index) {
        if (placed[index] != nullptr) declarer.bind(builtin::class_count + index, *placed[index]);
    }
    declarer.bind(builtin::character, *program.role_classes[0]);
    ActorDecl& pawn = scenario.actors[builtin::character];
    std::tie(pawn.replicates, pawn.dormancy) = std::pair{true, Dormancy::awake};
    constexpr std::array<std::string_view, 5> names{"", "Controller", "PlayerState", "GameState", "GameMode"};
    for (std::size_t role = 1; role < names.size(); ++role) {
        const auto own = static_cast<Framework>(role);
        scenario.framework.at(role) = declarer.add_class(
            *program.role_classes.at(role), std::string{names.at(role)},
            {.name = "",
             .count = own >= Framework::game_state ? 1 : 0,
             .look = {Look::none},
             .join_stage = own == Framework::controller ? JoinStage::controller : JoinStage::states});
    }
    for (const code::Record& record : program.records) {
        const bool needs_a_class =
            record.is_spawned && record.is_a("AActor") && std::ranges::count(placed, &record) == 0;
        if (needs_a_class && declarer.errors.empty())
            declarer.add_class(record, plain_name(record), {.name = "", .count = 0});
    }
    if (declarer.errors.empty()) declarer.settle_names();
    return declarer.errors;
}

}  // namespace replab
