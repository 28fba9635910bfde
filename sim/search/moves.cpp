#include "sim/search/moves.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/base/text.h"
#include "sim/scenario/catalog.h"

namespace replab {

std::string NetworkMove::text() const {
    const std::string player = fmt::format("Player {}", client_number(client));
    const std::string at = number_text(seconds(time), 2) + " s";
    const std::string span = fmt::format("for {} s, from {}", number_text(seconds(length), 2), at);
    switch (kind) {
        case Kind::lose:
            return fmt::format("A packet {} player {} is lost at {}{}.",
                               direction == Direction::to_client ? "to" : "from", client_number(client), at,
                               cargo.empty() ? "" : ", with " + cargo + " in it");
        case Kind::spike: return fmt::format("{} has a lag spike {}.", player, span);
        case Kind::outage: return fmt::format("{}'s connection drops out {}.", player, span);
        case Kind::hitch:
            return fmt::format("{} freezes {}.", client == nobody ? "The server" : player + "'s game", span);
        case Kind::late_join: return fmt::format("{} joins late, at {}.", player, at);
        case Kind::out_of_range: return fmt::format("{} is out of range {}.", player, span);
        case Kind::host: break;
    }
    return player + " hosts the match.";
}

Assignment join_of(const NetworkMove& move) {
    return {client_prefix(move.client) + "join_at", seconds(move.time)};
}

std::string story_of(std::span<const NetworkMove> moves, const std::string& failure) {
    std::string story;
    for (const NetworkMove& move : moves) story += move.text() + ' ';
    return story + failure;
}

Scenario start_with(Scenario scenario, std::span<const NetworkMove> moves) {
    for (const NetworkMove& move : moves) {
        if (move.kind == NetworkMove::Kind::host) assign(scenario, {"engine.listen_server", 1});
        if (move.kind == NetworkMove::Kind::late_join) assign(scenario, join_of(move));
    }
    return scenario;
}

std::vector<Input> inputs_for(std::span<const NetworkMove> moves) {
    using Kind = NetworkMove::Kind;
    std::vector<Input> inputs;
    for (const NetworkMove& move : moves) {
        if (move.changes_the_start()) continue;
        Trouble trouble{Trouble::Kind::away, std::max(move.client, 0), move.length, move.packet};
        if (move.kind == Kind::lose)
            trouble.kind =
                move.direction == Direction::to_client ? Trouble::Kind::drop_down : Trouble::Kind::drop_up;
        if (move.kind == Kind::spike) trouble.kind = Trouble::Kind::spike;
        if (move.kind == Kind::outage) trouble.kind = Trouble::Kind::outage;
        if (move.kind == Kind::hitch)
            trouble.kind = move.client == nobody ? Trouble::Kind::server_hitch : Trouble::Kind::hitch;
        inputs.push_back({move.time, trouble});
    }
    std::ranges::stable_sort(inputs, {}, &Input::time);
    return inputs;
}

NetworkMoves moves_in(const Scenario& plain, const Scenario& start, std::span<const Input> inputs) {
    using enum NetworkMove::Kind;
    constexpr std::array by_trouble{lose, lose, outage, spike, hitch, hitch, out_of_range};
    NetworkMoves moves;
    if (start.engine.listen_server && !plain.engine.listen_server) moves.push_back({host, host_player});
    for (ClientId client = 0; client < std::min(plain.game.players, start.game.players); ++client) {
        if (const Time join = start.clients.at(client).join_at; join != plain.clients.at(client).join_at)
            moves.push_back({late_join, client, join});
    }
    for (const Input& input : inputs) {
        const Trouble* const trouble = std::get_if<Trouble>(&input.change);
        if (trouble == nullptr) continue;
        moves.push_back(
            {by_trouble.at(static_cast<std::size_t>(trouble->kind)),
             trouble->kind == Trouble::Kind::server_hitch ? nobody : trouble->client, input.time,
             trouble->length,
             trouble->kind == Trouble::Kind::drop_up ? Direction::to_server : Direction::to_client,
             trouble->packet});
    }
    std::ranges::stable_sort(moves, {}, &NetworkMove::time);
    return moves;
}

Time settling_time(const Scenario& scenario) {
    constexpr Time for_a_join_and_a_lag_spike = 1s;
    Time round_trip{};
    for (ClientId client = 0; client < scenario.game.players; ++client)
        round_trip = std::max(round_trip, scenario.clients.at(client).net.latency());
    const double slowest =
        std::ranges::min(scenario.actors, {}, &ActorDecl::net_update_frequency).net_update_frequency;
    return for_a_join_and_a_lag_spike + 3 * round_trip + from_seconds(1 / slowest);
}

Time last_moment_for_moves(const Scenario& scenario) {
    return std::max(scenario.duration - settling_time(scenario), scenario.duration / 2);
}

Time latest_join_of(const Scenario& scenario, ClientId client) {
    constexpr Time joining_takes = 1500ms;
    Time needed = never;
    for (const Rule& rule : scenario.rules) {
        if (!rule.enabled || rule.by.only != client || !rule.by.clients) continue;
        if (rule.trigger == Trigger::at) needed = std::min(needed, rule.at);
        if (rule.trigger == Trigger::every && rule.count > 0)
            needed = std::min(needed, rule.from.value_or(rule.every));
    }
    for (const Event& event : scenario.events) {
        if (event.enabled && event.walk_to && event.on.only == client) needed = std::min(needed, event.at);
    }
    return needed == never ? never : needed - joining_takes;
}

bool keeps_a_player_away(const Scenario& scenario, std::span<const NetworkMove> moves) {
    constexpr Time arriving = 500ms;
    return std::ranges::any_of(moves, [&](const NetworkMove& move) {
        if (move.client == nobody || move.length == 0s || move.kind == NetworkMove::Kind::out_of_range)
            return false;
        Time join = scenario.clients.at(move.client).join_at;
        for (const NetworkMove& other : moves) {
            if (other.kind == NetworkMove::Kind::late_join && other.client == move.client) join = other.time;
        }
        return move.time < join + arriving && move.end() > latest_join_of(scenario, move.client);
    });
}

}  // namespace replab
