#pragma once

#include <string>
#include <vector>

#include "sim/net/connection.h"
#include "sim/net/link.h"
#include "tests/support/played.h"

namespace replab {

using Calls = std::vector<std::string>;

// Two ends of one connection and a clock, with no game. The server sends; the client only acks.
class LinkedPair {
public:
    explicit LinkedPair(const Settings& settings = {});

    void send_reliable(ActorId actor, const std::string& name, int bytes = 4) {
        send(actor, name, bytes, true);
    }
    void send_unreliable(ActorId actor, const std::string& name, int bytes = 4) {
        send(actor, name, bytes, false);
    }
    void drop_next_packet(Direction direction) {
        (direction == Direction::to_client ? down_ : up_).drop_next_packet();
    }
    void black_out(Time length);

    void advance_one_tick();
    void advance(Time length);
    void settle() { advance(3s); }

    [[nodiscard]] const Calls& received() const { return received_; }
    [[nodiscard]] const Connection& server() const { return server_; }
    [[nodiscard]] Time now() const { return now_; }
    [[nodiscard]] Counters counters() const { return trace_.totals(); }
    [[nodiscard]] Count calls_that(Fate fate) const { return counters().rpcs.front().of(fate); }

private:
    void send(ActorId actor, const std::string& name, int bytes, bool reliable);
    Tick tick() { return {scenario_, actors_, trace_, now_, previous_}; }

    Scenario scenario_;
    ActorDirectory actors_;
    Trace trace_{scenario_};
    Time now_{};
    Time previous_{-1};
    Connection server_{0, Direction::to_client, 0s};
    Connection client_{0, Direction::to_server, 0s};
    Link down_{0, Direction::to_client};
    Link up_{0, Direction::to_server};
    Calls sent_;
    Calls received_;
};

}  // namespace replab
