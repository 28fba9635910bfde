#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "sim/base/random.h"
#include "sim/scenario/builtins.h"
#include "sim/scenario/engine_settings.h"
#include "sim/scenario/game_settings.h"
#include "sim/scenario/link_settings.h"
#include "sim/scenario/script.h"

namespace replab {

// Where every machine keeps one property of one actor.
struct PropertyAddress {
    PropertyId property = 0;
    int instance = 0;  // the actor's, within its class
};

// Everything that is to be simulated. A new one is the built-in game, written correctly, on a clean network.
struct Scenario {
    Scenario();

    // Also enters the property in its actor's list.
    void declare(PropertyDecl property);

    // Actor ids run: one pawn for each possible client, the lesson's actors, then rockets.
    [[nodiscard]] ActorId first_rocket() const {
        return max_players + size_of(actors) - builtin::class_count;
    }
    [[nodiscard]] static bool is_pawn(ActorId actor) { return actor < max_players; }
    [[nodiscard]] static ActorId placed_actor(ClassId type) {
        return max_players + type - builtin::class_count;
    }
    [[nodiscard]] ClassId class_of(ActorId actor) const {
        if (is_pawn(actor)) return builtin::character;
        return actor < first_rocket() ? actor - max_players + builtin::class_count : builtin::rocket;
    }
    [[nodiscard]] const ActorDecl& declaration_of(ActorId actor) const { return actors[class_of(actor)]; }
    [[nodiscard]] ClientId owner_of(ActorId actor) const {
        return is_pawn(actor) ? actor : declaration_of(actor).owner_number - 1;
    }
    [[nodiscard]] ClassId class_acted_on(const Action& action) const;
    [[nodiscard]] const std::string& name_of(NetField field) const {
        return field.is_call ? rpcs[field.declaration].name : properties[field.declaration].name;
    }
    [[nodiscard]] std::string actor_name(ActorId actor) const;

    [[nodiscard]] PropertyAddress place_of(ActorId actor, PropertyId property) const {
        return {property, is_pawn(actor) ? actor : std::max(0, actor - first_rocket())};
    }

    Seed seed = 1;
    Time duration = 30s;

    EngineSettings engine;
    GameSettings game;
    NetSettings net;  // what was set for all; each client's own is in `clients`
    std::array<ClientSettings, max_players> clients{};

    std::vector<ActorDecl> actors = builtin::actors();
    std::vector<RpcDecl> rpcs = builtin::rpcs();
    std::vector<PropertyDecl> properties;
    std::vector<CueDecl> cues;
    std::vector<Rule> rules;
    std::vector<Event> events;
    std::map<std::string, std::string> labels;  // a lesson's own words for settings, by path

    // Settings that outlast a broader one set later: a rule set's rows, and one client's network.
    std::vector<Assignment> pinned;
};

}  // namespace replab
