#pragma once

#include <optional>

#include "sim/game/game_client.h"

namespace replab {

// One player's place in the match: a machine, and the two links to it.
struct Seat {
    enum class Status : std::uint8_t { empty, connected, kicked };

    explicit Seat(ClientId id) : down(id, Direction::to_client), up(id, Direction::to_server) {}

    [[nodiscard]] bool is_connected() const { return status == Status::connected; }

    // A seat that is not empty has a game; after a kick, frozen as it was.
    GameClient& game() { return *machine; }
    [[nodiscard]] const GameClient& game() const { return *machine; }

    Status status = Status::empty;
    std::optional<GameClient> machine;
    Link down;
    Link up;
    Time last_frame{};
    Time hitch_end{};
};

}  // namespace replab
