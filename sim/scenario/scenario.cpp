#include "sim/scenario/scenario.h"

#include <fmt/core.h>

#include "sim/base/text.h"

namespace replab {

Scenario::Scenario() {
    for (PropertyDecl& property : builtin::properties()) declare(std::move(property));
}

void Scenario::declare(PropertyDecl property) {
    std::vector<PropertyId>& siblings = actors[property.actor].properties;
    property.slot = size_of(siblings);
    siblings.push_back(size_of(properties));
    properties.push_back(std::move(property));
}

ClassId Scenario::class_acted_on(const Action& action) const {
    switch (action.kind) {
        case Action::Kind::call: return rpcs[action.target].actor;
        case Action::Kind::set:
        case Action::Kind::add: return properties[action.target].actor;
        case Action::Kind::cue: return cues[action.target].actor;
        case Action::Kind::run: return builtin::character;
        default: return action.target;
    }
}

std::optional<ClassId> Scenario::own_class_of(const Rule& rule) const {
    std::optional<ClassId> found;
    const auto meet = [&](ClassId type) {
        if (type >= builtin::class_count && (!found || (actors[*found].count <= 1 && actors[type].count > 1)))
            found = type;
    };
    for (const Precondition& test : rule.preconditions) meet(properties[test.property].actor);
    for (const Action& action : rule.actions) {
        if (action.kind != Action::Kind::run) meet(class_acted_on(action));
        if (action.kind != Action::Kind::run) continue;
        for (const int named : program->snippets[action.target].actors) meet(builtin::class_count + named);
    }
    return found;
}

std::string Scenario::population_name(ClassId type) const {
    const int count = type == builtin::character ? game.players : actors[type].count;
    return count > 1 ? fmt::format("{} × {}", actors[type].name, count_text(count)) : actors[type].name;
}

std::string Scenario::actor_name(ClassId type, int instance) const {
    const ActorDecl& actor = actors[type];
    if (type >= builtin::class_count && actor.count <= 1 && instance == 0 &&
        (actor.count == 1 || !actor.is_automatic))
        return actor.name;
    return fmt::format("{}_{}", actor.name, type == builtin::rocket ? instance : instance + 1);
}

std::span<const int> Scenario::alias(std::string_view name) const {
    if (!aliases) return {};
    const auto found = aliases->find(name);
    return found == aliases->end() ? std::span<const int>{} : found->second;
}

std::vector<std::string> Scenario::names_behind(std::string_view name) const {
    const std::string kind{name.substr(0, name.find('.') + 1)};
    std::vector<std::string> names;
    for (const int id : alias(name))
        names.push_back(kind + (kind == "actor." ? actors[id].name : name_of({kind == "rpc.", id})));
    return names;
}

std::optional<NetField> Scenario::counterpart_of(NetField field, const Scenario& other) const {
    for (NetField own{field.is_call}; own.declaration < (field.is_call ? size_of(rpcs) : size_of(properties));
         ++own.declaration) {
        if (name_of(own) == other.name_of(field)) return own;
    }
    return std::nullopt;
}

}  // namespace replab
