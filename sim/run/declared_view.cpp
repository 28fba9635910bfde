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
           world.server().value(actor, property) == declaration.initial;
}

PropertyView view_on_server(const World& world, ActorId actor, PropertyId property) {
    const Value& exact = world.server().net.actors.property(actor, property).exact;
    if (!server_missed_its_on_rep(world, actor, property)) return {property, exact, Standing::right, exact};
    for (ClientId client = 0; client < size_of(world.seats()); ++client) {
        const Seat& seat = world.seats()[client];
        if (seat.is_connected() && seat.game().has(actor) &&
            world.observer().is_wrong(client, world.actors().address_of(actor, property)))
            return {property, exact, Standing::wrong, seat.game().value(actor, property)};
    }
    return {property, exact, Standing::right, exact};
}

PropertyView view_on_client(const World& world, const MachineView& client, const Machine& machine,
                            ActorId actor, PropertyId property) {
    const Value& value = machine.value(actor, property);
    if (client.kick || !world.server().has(actor)) return {property, value, Standing::right, value};
    const Value& truth = world.server().net.actors.property(actor, property).exact;
    if (value == world.server().value(actor, property) || server_missed_its_on_rep(world, actor, property))
        return {property, value, Standing::right, truth};
    const bool is_wrong =
        world.observer().is_wrong(client.client, world.actors().address_of(actor, property));
    return {property, value, is_wrong ? Standing::wrong : Standing::behind, truth,
            world.trace().causes.hold_on(client.client, actor, world.actors().address_of(actor, property))};
}

}  // namespace

void add_declared_actors(MachineView& view, const World& world, const Machine& machine) {
    const Scenario& scenario = world.scenario();
    const GameServer& server = world.server();
    for (ActorId actor = 0; actor < server.net.actors.id_limit(); ++actor) {
        ActorView shown{
            .actor = actor, .type = world.actors().class_of(actor), .present = machine.has(actor)};
        if (shown.type == builtin::rocket || (!shown.present && !server.has(actor))) continue;
        for (const PropertyId property : scenario.actors[shown.type].properties) {
            if (!scenario.is_own_state(property) || !shown.present) continue;
            shown.properties.push_back(view.client == nobody
                                           ? view_on_server(world, actor, property)
                                           : view_on_client(world, view, machine, actor, property));
        }
        if (is_pawn(actor) && shown.properties.empty()) continue;
        shown.position = (shown.present ? machine : server).position_of(scenario, actor, view.time);
        view.actors.push_back(std::move(shown));
    }
}

CueMask cues_worn_by(const Scenario& scenario, const Machine& machine, ActorId pawn) {
    CueMask worn = 0;
    for (int index = 0; index < size_of(scenario.cues); ++index) {
        const CueDecl& cue = scenario.cues[index];
        if (cue.duration > 0s && cue.actor == builtin::character &&
            machine.value(pawn, cue.state).number != 0)
            worn |= CueMask{1} << index;
    }
    return worn;
}

}  // namespace replab
