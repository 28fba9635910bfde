#pragma once

#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <set>

#include "sim/search/moves.h"
#include "sim/world/world.h"

namespace replab {

// What makes a run count as broken, besides a crash, a kick and a failed ensure.
struct Standard {
    // The first claim that is false as the run ends, in words; empty if all hold.
    std::function<std::string(const World&)> false_claim{};
    bool minds_desyncs = false;
    ClientId cheater = nobody;  // whom it is right to kick
};

// A packet that carried something of the lesson's own; in a lesson with nothing of its own, a call of the
// game's.
struct Sighting {
    [[nodiscard]] NetworkMove loss() const {
        return {NetworkMove::Kind::lose, client, sent, {}, direction, packet, cargo};
    }

    ClientId client = 0;
    Direction direction = Direction::to_client;
    Time sent{};
    std::int64_t packet = 0;  // 0 for the first of its frame
    std::string cargo{};
    Traffic traffic = Traffic::property;  // of the first thing in it
    bool was_lost = false;
};

// One run with some moves made in it.
struct MoveOutcome {
    std::string failure{};  // empty if it held up
    Time failed_at{};
    std::optional<Diagnostic> limit{};
    std::vector<Sighting> sightings{};
};

// Plays a scenario with one set of moves after another. Each run starts from the last keyframe that its moves
// leave alone. Threads can share it.
class MovePlayer {
public:
    using Cancelled = std::function<bool()>;

    MovePlayer(Scenario scenario, Standard standard, Cancelled cancelled = {});

    // With sightings.
    [[nodiscard]] const MoveOutcome& plain() const { return plain_; }
    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    // Sightings are gathered from that time on, which is slower.
    [[nodiscard]] MoveOutcome play(std::span<const NetworkMove> moves, Time watch_from = never) const;

private:
    // A run with a host, or without some players.
    struct Opening {
        std::once_flag played;
        std::deque<World> keyframes;
    };

    const std::deque<World>& keyframes_after(const NetworkMoves& opening) const;
    MoveOutcome play_on(World world, std::span<const NetworkMove> moves, Time watch_from,
                        std::deque<World>* keyframes) const;
    [[nodiscard]] bool has_failed(std::span<const Incident> incidents, MoveOutcome& outcome) const;
    [[nodiscard]] std::string lasting_false_claim(World& world, std::span<const NetworkMove> moves) const;
    [[nodiscard]] std::string lasting_desync(World& world) const;

    Scenario scenario_;
    Standard standard_;
    Cancelled cancelled_;
    std::deque<World> keyframes_;  // a vector would copy them all as it grew
    MoveOutcome plain_;
    mutable std::mutex openings_mutex_;
    mutable std::map<std::set<std::pair<NetworkMove::Kind, ClientId>>, Opening> openings_;
};

}  // namespace replab
