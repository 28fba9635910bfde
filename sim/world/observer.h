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
        int wrong_copies = 0;
        Time longest_delay{};  // of the game's calls that ran on the client in the latest server frame
        Time stalest{};        // the longest that it has held a value which the server has replaced
    };

    void after_server_frame(const Tick& tick, const GameServer& server, std::span<const Seat> seats);

    [[nodiscard]] Gauges gauges(ClientId client) const {
        return client < size_of(clients_) ? clients_[client].gauges : Gauges{};
    }

    // It has been neither right nor updated for longer than lag could explain. Declared properties only.
    [[nodiscard]] bool is_wrong(const Scenario& scenario, ClientId client, ActorId actor,
                                PropertyId property) const;

private:
    // One client's copy of one property.
    struct Watch {
        Time received = long_ago;  // long_ago while the client lacks the actor
        Time outdated_since = never;
        Time last_right = never;  // never while the client lacks the actor
        bool wrong = false;
    };
    struct Watched {
        Gauges gauges{};
        std::vector<Watch> copies{};
    };

    void measure_staleness(const Tick& tick, const ActorTable& truth, ClientId client,
                           const ClientDriver& copies);
    static bool has_gone_wrong(const Tick& tick, ClientId client, const ActorTable::Property& truth,
                               const ClientDriver::Property& copy, Watch& watch);
    static Time staleness(Time now, const ActorTable::Property& truth, const ClientDriver::Property& copy,
                          Watch& watch);

    std::vector<Watched> clients_;
};

// How far, on average, a client shows the other players from where the server has them.
double position_error(const Scenario& scenario, const GameServer& server, ClientId viewer,
                      const GameClient& client, Time now);

}  // namespace replab
