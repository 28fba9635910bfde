#include "sim/scenario/scenario.h"

#include <fmt/core.h>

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
        default: return action.target;
    }
}

std::string Scenario::actor_name(ActorId actor) const {
    const std::string& name = declaration_of(actor).name;
    if (is_pawn(actor)) return fmt::format("{}_{}", name, client_number(actor));
    return actor < first_rocket() ? name : fmt::format("{}_{}", name, actor - first_rocket());
}

}  // namespace replab
