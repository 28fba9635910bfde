#include "sim/run/declared_view.h"

#include <algorithm>

namespace replab {
namespace {

using Standing = PropertyView::Standing;

// Each machine keeps this value for itself from an OnRep, and that never ran on the server. The two disagree,
// but it is the server that has been left out.
bool server_missed_its_on_rep(const World& world, ActorId actor, PropertyId property) {
    const Scenario& scenario = world.scenario();
    const PropertyDecl& declaration = scenario.properties[property];
    const auto writes_it = [&](const Rule& rule) { return rule.enabled && rule.writes(property); };
    const auto is_other_writer = [&](const Rule& rule) {
        return writes_it(rule) && rule.trigger != Trigger::notify;
    };
    return !declaration.replicated && std::ranges::any_of(scenario.rules, writes_it) &&
           std::ranges::none_of(scenario.rules, is_other_writer) &&
           world.server().value(scenario, actor, property) == declaration.initial;
}

PropertyView view_on_server(const World& world, ActorId actor, PropertyId property) {
    const Scenario& scenario = world.scenario();
    const Value& exact = world.server().net.actors.property(scenario, actor, property).exact;
    if (!server_missed_its_on_rep(world, actor, property)) return {property, exact, Standing::right, exact};
    for (ClientId client = 0; client < size_of(world.seats()); ++client) {
        const Seat& seat = world.seats()[client];
        if (seat.is_connected() && seat.game().has(actor) &&
            world.observer().is_wrong(scenario, client, actor, property))
            return {property, exact, Standing::wrong, seat.game().value(scenario, actor, property)};
    }
    return {property, exact, Standing::right, exact};
}

PropertyView view_on_client(const World& world, const MachineView& client, const Machine& machine,
                            ActorId actor, PropertyId property) {
    const Scenario& scenario = world.scenario();
    const Value& value = machine.value(scenario, actor, property);
    if (client.kick || !world.server().has(actor)) return {property, value, Standing::right, value};
    const Value& truth = world.server().net.actors.property(scenario, actor, property).exact;
    if (value == world.server().value(scenario, actor, property) ||
        server_missed_its_on_rep(world, actor, property))
        return {property, value, Standing::right, truth};
    const bool is_wrong = world.observer().is_wrong(scenario, client.client, actor, property);
    return {property, value, is_wrong ? Standing::wrong : Standing::behind, truth};
}

}  // namespace

void add_declared_actors(MachineView& view, const World& world, const Machine& machine) {
    const Scenario& scenario = world.scenario();
    for (ActorId actor = 0; actor < scenario.first_rocket(); ++actor) {
        const bool is_pawn = Scenario::is_pawn(actor);
        ActorView shown{.actor = actor, .present = machine.has(actor)};
        for (const PropertyId property : scenario.declaration_of(actor).properties) {
            if (property < builtin::property_count || !shown.present) continue;
            shown.properties.push_back(view.client == nobody
                                           ? view_on_server(world, actor, property)
                                           : view_on_client(world, view, machine, actor, property));
        }
        if (is_pawn && shown.properties.empty()) continue;
        shown.name = is_pawn ? "" : scenario.actor_name(actor);
        shown.position = is_pawn ? machine.position_of(scenario, actor, view.time)
                                 : scenario.declaration_of(actor).position;
        for (const PropertyView& property : shown.properties) {
            const PropertyDecl& declaration = scenario.properties[property.property];
            if (!is_pawn && declaration.name == "Location" && is_vector(declaration.type))
                shown.position = property.value.vector.flat();
        }
        view.actors.push_back(std::move(shown));
    }
}

CueMask cues_worn_by(const Scenario& scenario, const Machine& machine, ActorId pawn) {
    CueMask worn = 0;
    for (int index = 0; index < size_of(scenario.cues); ++index) {
        const CueDecl& cue = scenario.cues[index];
        if (cue.duration > 0s && cue.actor == builtin::character &&
            machine.value(scenario, pawn, cue.state).number != 0)
            worn |= CueMask{1} << index;
    }
    return worn;
}

}  // namespace replab
