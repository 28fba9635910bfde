#include "tests/support/invariants.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>

namespace replab {
namespace {

[[noreturn]] void fail(const World& world, const CallEvent& event, std::string_view complaint) {
    throw std::logic_error{fmt::format("{} on {} for client {}, called at {} s and '{}' at {} s, {}",
                                       world.scenario().rpcs[event.call.rpc].name,
                                       world.actors().name_of(world.scenario(), event.call.actor),
                                       client_number(event.client), seconds(event.call.called_at),
                                       name_of(event.fate).key, seconds(event.time), complaint)};
}

bool was_kicked_then(const World& world, const CallEvent& event) {
    return std::ranges::any_of(world.trace().kicks(), [&](const Kick& kick) {
        return kick.client == event.client && kick.time == event.time;
    });
}

// A GameMode goes to nobody, and a controller to its owner alone unless it is made always relevant.
bool is_meant_for(const World& world, ClientId client, ActorId actor) {
    const ActorDecl& declared = world.scenario().actors[world.actors().class_of(actor)];
    return declared.replicates &&
           (!declared.only_for_owner || declared.always_relevant || world.actors().owner_of(actor) == client);
}

void check_copy(const World& world, ClientId client, ActorId actor) {
    const Scenario& scenario = world.scenario();
    const GameClient& game = world.seats()[client].game();
    const auto fail_on = [&](std::string_view part) {
        throw std::logic_error{fmt::format("client {} and the server differ on {} of {}",
                                           client_number(client), part,
                                           world.actors().name_of(scenario, actor))};
    };
    if (game.has(actor) != (world.server().has(actor) && is_meant_for(world, client, actor)))
        fail_on("the existence");
    if (!game.has(actor)) return;
    for (const PropertyId property : scenario.actors[world.actors().class_of(actor)].properties) {
        if (!is_sent_to(scenario, scenario.properties[property], world.actors().owner_of(actor) == client))
            continue;

        // These never stand still, so their copies are always on the way.
        if (scenario.actors[world.actors().class_of(actor)].movement == property ||
            scenario.properties[property].name.ends_with("ReplicatedWorldTimeSeconds"))
            continue;

        // An owner that has predicted its stamina holds its own sum, by design.
        if (property == builtin::stamina && actor == client && world.trace().counters(client).predictions > 0)
            continue;

        // A client's own write stands until the server changes the value.
        const PropertyAddress address = world.actors().address_of(actor, property);
        if (world.trace().causes.of(client).writes.or_blank(address).times > 0 &&
            world.server().net.actors.property(actor, property).changes.empty())
            continue;
        if (game.value(actor, property) != world.server().value(actor, property))
            fail_on(scenario.properties[property].name);
    }
}

}  // namespace

void check_each_call_has_one_fate(const World& world, const Circumstances& run) {
    const auto journey_of = [](const CallEvent* event) {
        return std::pair{event->call.serial, event->client};
    };
    std::vector<const CallEvent*> events;
    for (const CallEvent& event : world.trace().calls()) {
        if (event.call.called_at <= run.judged_until) events.push_back(&event);
    }
    std::ranges::stable_sort(events, {}, journey_of);

    int addressed = 0;
    int ended = 0;
    for (std::size_t at = 0; at < events.size(); ++at) {
        addressed += events[at]->fate == Fate::addressed ? 1 : 0;
        ended += is_final(events[at]->fate) ? 1 : 0;
        if (at + 1 < events.size() && journey_of(events[at + 1]) == journey_of(events[at])) continue;
        if (addressed != 1 || ended != 1)
            fail(world, *events[at],
                 fmt::format("was addressed {} times and ended {} times", addressed, ended));
        addressed = ended = 0;
    }
}

void check_reliable_calls_run_in_order(const World& world, const Circumstances& run) {
    std::map<std::tuple<ClientId, ChannelId, bool>, std::int64_t> latest;  // by channel and direction
    for (const CallEvent& event : world.trace().calls()) {
        if (!is_final(event.fate) || event.fate == Fate::local) continue;
        const Scenario& scenario = run.in_force_at(event.call.called_at);
        const RpcDecl& rpc = scenario.rpcs[event.call.rpc];
        if (!rpc.reliable || run.refusals.contains(event.fate)) continue;
        if (event.fate == Fate::closed && (run.players_leave || was_kicked_then(world, event))) continue;
        if (event.fate != Fate::executed) fail(world, event, "is reliable, and its connection was open");

        std::int64_t& before = latest[{event.client, reliable_channel_of(scenario, event.call.actor),
                                       rpc.kind == RpcKind::server}];
        if (std::exchange(before, event.call.serial) >= event.call.serial)
            fail(world, event, "ran out of order");
    }
}

void check_properties_have_converged(const World& world) {
    for (ClientId client = 0; client < size_of(world.seats()); ++client) {
        if (!world.seats()[client].is_connected()) continue;
        for (ActorId actor = 0; actor < world.server().net.actors.id_limit(); ++actor)
            check_copy(world, client, actor);
    }
}

}  // namespace replab
