#pragma once

#include <span>
#include <vector>

#include "sim/game/game_server.h"
#include "sim/world/seat.h"
#include "sim/world/staleness_meter.h"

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
    void after_change_of_settings() { settings_changed_ = true; }

    [[nodiscard]] Gauges gauges(ClientId client) const {
        return client < size_of(clients_) ? clients_[client].gauges : Gauges{};
    }

    // It has been neither right nor updated for longer than lag could explain. Declared properties only.
    [[nodiscard]] bool is_wrong(const Scenario& scenario, ClientId client, ActorId actor,
                                PropertyId property) const;

private:
    // One client's copy of one declared property.
    struct Verdict {
        Time last_right = never;  // never until it is first judged
        bool wrong = false;
        double mark = 0;  // a value of the server's that the copy is yet to reach
        Time marked{};
    };
    struct Copy {
        ActorId actor = no_actor;
        PropertyId property = 0;
    };
    struct Watched {
        Gauges gauges{};
        std::vector<PropertyMask> meant{};     // by actor: for this client, while both sides have it
        std::vector<StalenessMeter> meters{};  // by property
        std::vector<Copy> to_judge{};
        PropertyTable<Verdict> verdicts{};
    };

    void survey(const Scenario& scenario, const ActorTable& truth, ClientId client,
                const ClientDriver& copies);
    static void watch(const Scenario& scenario, Watched& watched, const ActorTable::Update& update,
                      PropertyMask meant);
    void measure_staleness(const Tick& tick, const ActorTable& truth, ClientId client,
                           const ClientDriver& copies);
    void judge(const Tick& tick, const ActorTable& truth, ClientId client, const ClientDriver& copies);
    static bool has_gone_wrong(const Tick& tick, ClientId client, const ActorTable::Property& truth,
                               const Value& copy, Time received, Verdict& verdict);

    std::vector<Watched> clients_;
    std::vector<OutdatedCache> outdated_;  // by property
    bool settings_changed_ = false;
};

// How far, on average, a client shows the other players from where the server has them.
double position_error(const Scenario& scenario, const GameServer& server, ClientId viewer,
                      const GameClient& client, Time now);

}  // namespace replab
