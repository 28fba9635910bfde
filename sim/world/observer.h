#pragma once

#include <span>
#include <vector>

#include "sim/game/game_server.h"
#include "sim/world/seat.h"

namespace replab {

// The only code that sees both sides. It measures, and changes nothing.
class Observer {
public:
    struct Gauges {
        int reliable_slots = 0;  // in the connection's fullest buffer, either way
        Time longest_delay{};    // of the game's calls that ran on the client in the latest server frame
    };

    void after_server_frame(const Tick& tick, const GameServer& server, std::span<const Seat> seats);

    [[nodiscard]] Gauges gauges(ClientId client) const {
        return client < size_of(clients_) ? clients_[client].gauges : Gauges{};
    }

private:
    // One client's copy of one property.
    struct Watch {
        Time received = long_ago;  // long_ago while the client lacks the actor
        Time outdated_since = never;
    };
    struct Watched {
        Gauges gauges{};
        std::vector<Watch> copies{};
    };

    void measure_staleness(const Tick& tick, const ActorTable& truth, ClientId client,
                           const ClientDriver& copies);
    static Time staleness(Time now, const ActorTable::Property& truth, const ClientDriver::Property& copy,
                          Watch& watch);

    std::vector<Watched> clients_;
};

// How far, on average, a client shows the other players from where the server has them.
double position_error(const Scenario& scenario, const GameServer& server, ClientId viewer,
                      const GameClient& client, Time now);

}  // namespace replab
