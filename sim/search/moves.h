#pragma once

#include <array>
#include <bitset>
#include <span>

#include "sim/replication/relevancy.h"
#include "sim/scenario/scenario.h"

namespace replab {

// One thing that a real network, or a real player, can do to a run.
struct NetworkMove {
    enum class Kind : std::uint8_t { lose, spike, outage, hitch, late_join, out_of_range, host };

    // In a player's terms.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool changes_the_start() const { return kind == Kind::late_join || kind == Kind::host; }
    [[nodiscard]] Time end() const { return time + length; }

    friend bool operator==(const NetworkMove&, const NetworkMove&) = default;

    Kind kind = Kind::lose;
    ClientId client = 0;  // nobody, for a hitch of the server
    Time time{};
    Time length{};
    // Of a packet to lose
    Direction direction = Direction::to_client;
    std::int64_t packet = 0;  // 0: the first that is sent from `time` on
    std::string cargo{};      // what it carried when the move was chosen
};

using NetworkMoves = std::vector<NetworkMove>;

// The lengths of moves, for the hunt and for a player alike.
inline constexpr Time brief_trouble = 400ms;
inline constexpr Time longest_trouble = 2s;
inline constexpr Time long_absence = relevancy_timeout + brief_trouble;  // so that its channels close

inline constexpr auto move_names = std::to_array<std::string_view>(
    {"lose", "spike", "outage", "hitch", "late_join", "out_of_range", "host"});
using MoveKinds = std::bitset<move_names.size()>;
inline constexpr MoveKinds all_move_kinds{(1U << move_names.size()) - 1};

// The setting that makes a late join.
Assignment join_of(const NetworkMove& move);
// The moves in a player's words, and then what went wrong.
std::string story_of(std::span<const NetworkMove> moves, const std::string& failure);
// A run's start with the moves that belong there, and the inputs for the rest, in order of time.
Scenario start_with(Scenario scenario, std::span<const NetworkMove> moves);
std::vector<Input> inputs_for(std::span<const NetworkMove> moves);
// The moves that made a recorded run out of the plain one.
NetworkMoves moves_in(const Scenario& plain, const Scenario& start, std::span<const Input> inputs);

// When moves must be over by, so that a correct design has time to settle. It leaves them half the run.
Time last_moment_for_moves(const Scenario& scenario);
// How long the slowest actor can take to repair a loss.
Time settling_time(const Scenario& scenario);

// A player whom the lesson has do something must be there to do it.
Time latest_join_of(const Scenario& scenario, ClientId client);
// Trouble that begins as a player joins puts off their arrival as a late join does.
bool keeps_a_player_away(const Scenario& scenario, std::span<const NetworkMove> moves);

}  // namespace replab
